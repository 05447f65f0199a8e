#include "commands/results/measure_rows.hpp"

#include "search/component_jobs.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {

Columns measure_columns() {
  Columns columns;
  for (const Measure& measure : measures()) columns.push_back({measure.name, measure.type, measure.meaning});
  return columns;
}

std::vector<std::string> added_columns(const WordList& list) {
  if (!Access::data(list).sounds) return {};
  return {"sounds", "homophones"};
}

void announce_sampling(FrontEnd& front, const Components& all, std::span<const std::uint32_t> components,
                       std::string_view figure, double exact_cost, std::size_t sample) {
  double seconds = 0;
  std::size_t sampled = 0;
  for (const std::uint32_t index : components) {
    seconds += exact_cost * 2e-9 *
               static_cast<double>(std::uint64_t{all[index].size()} * all.edge_count(index)) /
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

void tabulate_measures(FrontEnd& front, const Subjects& subjects, std::vector<std::string> names,
                       bool were_asked_for, MeasureOptions options, Sink& sink) {
  if (!were_asked_for) std::ranges::copy(added_columns(subjects.data.list), std::back_inserter(names));
  Columns columns;
  std::vector<MeasureValues> values;
  for (const std::string& name : names) {
    const Measure* const measure = &measure_named(name);
    // Closeness, unlike betweenness, takes one search for each of a few words.
    if (measure->exact_cost > 0 &&
        (options.sample != 0 || measure->name != "closeness" || subjects.size() > 1000)) {
      const Components& all = subjects.data.components();
      announce_sampling(front, all, AskedWords(all, subjects.vertices()).components(), measure->name,
                        measure->exact_cost, options.sample);
    }
    columns.push_back({measure->name, measure->type, measure->meaning});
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

}  // namespace wordgraph::detail
