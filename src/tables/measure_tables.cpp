#include "tables/measure_tables.hpp"

#include <algorithm>

#include "analysis/measures.hpp"
#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

// Says that a figure is an estimate, or that it could be one where the exact one would take minutes.
void announce_sampling(FrontEnd& front, const Components& all, std::span<const std::uint32_t> components,
                       std::string_view figure, double exact_cost, std::size_t sample) {
  double seconds = 0;
  std::size_t sampled = 0;
  for (const std::uint32_t index : components) {
    seconds += exact_cost * 2e-9 * static_cast<double>(all[index].size() * all.edge_count(index)) /
               static_cast<double>(thread_count());
    sampled += sample != 0 && all[index].size() > sample ? 1U : 0U;
  }
  if (sampled > 0) {
    front.notice(std::string(figure) + " is an estimate in " + counted(sampled, "component") + ", from " +
                 counted(sample, "source") + " in each");
  } else if (seconds > 120) {
    front.notice("exact " + std::string(figure) + " may take " +
                 counted(static_cast<std::uint64_t>(seconds / 60), "minute") + "; " +
                 option("sample", "512") + " estimates it");
  }
}

std::vector<const Measure*> chosen_measures(const std::vector<std::string>& asked,
                                            std::vector<std::string> names, const WordList& list) {
  if (Access::data(list).sounds) names.insert(names.end(), {"sounds", "homophones"});
  std::vector<const Measure*> chosen;
  for (const std::string& name : asked.empty() ? names : asked) chosen.push_back(&measure_named(name));
  return chosen;
}

void tabulate(FrontEnd& front, const Subjects& subjects, const std::vector<const Measure*>& chosen,
              MeasureOptions options, Sink& sink) {
  Columns columns;
  std::vector<MeasureValues> values;
  for (const Measure* measure : chosen) {
    // Closeness, unlike betweenness, takes one search for each of a few words.
    if (measure->exact_cost > 0 &&
        (options.sample != 0 || measure->name != "closeness" || subjects.size() > 1000)) {
      const Components& all = subjects.data.components();
      announce_sampling(front, all, AskedWords(all, subjects.vertices()).components(), measure->name,
                        measure->exact_cost, options.sample);
    }
    columns.push_back({measure->name, measure->type});
    options.progress = front.progress(std::string(measure->name));
    values.push_back(measure->compute(subjects, options));
    options.progress = {};
  }
  sink.start({.columns = columns, .expected_rows = subjects.size()}, {});
  std::vector<Cell> cells(values.size());
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    for (std::size_t column = 0; column < values.size(); ++column) cells[column] = values[column](row);
    sink.add(cells);
  }
  sink.finish();
}

// The way to save a list, which must work even where its graph would have too many edges.
Outcome list_words(const GraphPlan& plan, Sink& sink) {
  sink.start_table({{"word", CellType::text}});
  for (WordId id = 0; id < plan.words.size(); ++id) sink.add({plan.words[id]});
  sink.finish();
  return {};
}

void announce_unmeasured(FrontEnd& front, const Subjects& subjects) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    if (subjects.id(row) == no_vertex) front.explain_if_removed(subjects.data.list, subjects.name(row));
    if (!subjects.length(row)) rows.push_back(row);
  }
  if (rows.empty()) return;
  const bool sounds = Access::data(subjects.data.list).sounds.has_value();
  front.notice(counted(rows.size(), "row") + " could not be measured, first row " + with_commas(rows[0] + 1) +
               ", " + in_quotes(subjects.name(rows[0])) +
               (sounds ? "; a word that the dictionary lacks needs its phonemes between slashes"
                       : "; a word has 1 to 1,000 letters, and no broken bytes"));
}

}  // namespace

Outcome words_table(FrontEnd& front, const WordsRequest& request, Sink& sink) {
  if (!request.words.is_given() && request.columns == std::vector<std::string>{"word"})
    return list_words(front.plan(), sink);
  const WordGraph& graph = front.graph();
  const auto chosen = chosen_measures(
      request.columns, {"word", "length", "degree", "component", "component_size", "eccentricity"},
      graph.list());
  std::vector<std::string> named = request.words.read(front, graph.list());
  for (const std::string& word : named) required_word(graph, word);
  std::sort(named.begin(), named.end());
  named.erase(std::unique(named.begin(), named.end()), named.end());
  tabulate(front, request.words.is_given() ? Subjects(graph, named) : Subjects(graph, graph.ids()), chosen,
           request.options, sink);
  return {};
}

Outcome norms_table(FrontEnd& front, const WordsRequest& request, Sink& sink) {
  const WordGraph& graph = front.graph();
  const auto chosen = chosen_measures(request.columns,
                                      {"word", "listed", "length", "frequency", "degree", "n", "spread",
                                       "old20", "neighbor_frequency", "higher_neighbors", "clustering"},
                                      graph.list());
  const Subjects subjects = request.words.is_given()
                                ? Subjects(graph, request.words.read(front, graph.list(), true))
                                : Subjects(graph, graph.ids());
  announce_unmeasured(front, subjects);
  tabulate(front, subjects, chosen, request.options, sink);
  return {};
}

Outcome network_table(FrontEnd& front, const MeasureOptions& options, Sink& sink) {
  using enum CellType;
  const WordGraph& graph = front.graph();
  const Components& all = Access::data(graph).components();
  announce_sampling(front, all, all.at_least(2), "mean_steps", measure_named("closeness").exact_cost,
                    options.sample);
  const Networks found =
      network(graph, {options.seed, options.resolution, options.sample, front.progress("network")});
  sink.start_table({{"scope", text},
                    {"words", integer},
                    {"edges", integer},
                    {"components", integer},
                    {"isolated", integer},
                    {"mean_degree", real},
                    {"mean_steps", real},
                    {"transitivity", real},
                    {"clustering", real},
                    {"assortativity", real},
                    {"communities", integer},
                    {"modularity", real}});
  for (const auto& [scope, n] : {std::pair("all", found.all), {"largest", found.largest}}) {
    sink.add({scope, n.words, n.edges, n.components, n.isolated, n.mean_degree, n.mean_steps, n.transitivity,
              n.clustering, n.assortativity, n.communities, n.modularity});
  }
  sink.finish();
  return {};
}

}  // namespace wordgraph::detail
