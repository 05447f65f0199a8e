#include <algorithm>
#include <numeric>
#include <tuple>

#include <wordgraph/analysis.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

const Names& summary_names() {
  static const Names names{"length",     "words",    "edges", "components", "isolated", "largest_component",
                           "max_degree", "diameter", "radius"};
  return names;
}

std::vector<Cell> summary_cells(const Summary& s) {
  return {s.length,     s.words,    s.edges, s.components, s.isolated, s.largest_component,
          s.max_degree, s.diameter, s.radius};
}

std::string json_fields(const Summary& summary, bool with_length) {
  const std::ptrdiff_t first = with_length ? 0 : 1;
  const std::vector<Cell> cells = summary_cells(summary);
  std::string text;
  append_json_fields(text, {summary_names().begin() + first, summary_names().end()},
                     {cells.begin() + first, cells.end()});
  std::vector<std::string> counts;
  for (const std::size_t count : summary.eccentricities) counts.push_back(std::to_string(count));
  return text + ",\"eccentricities\":[" + joined(counts, ",") + "]";
}

void write_json(Session& session, const Statistics& statistics) {
  std::vector<std::string> groups;
  for (const Summary& group : statistics.by_length) groups.push_back("\n{" + json_fields(group, true) + "}");
  session.out << "{" << json_fields(statistics.total, false) << ",\n\"by_length\":[" << joined(groups, ",")
              << "\n]}\n";
}

// The lengths with the largest components, since a screen has no room for all.
void write_lengths(Session& session, std::vector<Summary> groups) {
  constexpr std::size_t most_rows = 8;
  const std::size_t hidden = groups.size() - std::min(groups.size(), most_rows);
  std::sort(groups.begin(), groups.end(), [](const Summary& a, const Summary& b) {
    return std::tie(b.largest_component, a.length) < std::tie(a.largest_component, b.length);
  });
  groups.resize(groups.size() - hidden);
  std::sort(groups.begin(), groups.end(),
            [](const Summary& a, const Summary& b) { return a.length < b.length; });
  Table table(session, {"length", "words", "edges", "components", "largest", "diameter", "radius"});
  for (const Summary& s : groups)
    table.add({s.length, s.words, s.edges, s.components, s.largest_component, s.diameter, s.radius});
  table.finish();
  if (hidden > 0)
    session.out << session.style.dim("and " + amount(hidden, "more length") + "; --format tsv lists all")
                << "\n";
  session.out << "\n";
}

// Isolated words have a row of their own and no bar, or they would dwarf the rest.
void write_distribution(Session& session, const std::vector<std::size_t>& counts, std::size_t most_rows) {
  const auto first = static_cast<std::size_t>(
      std::find_if(counts.begin() + 1, counts.end(), [](std::size_t count) { return count > 0; }) -
      counts.begin());
  const std::size_t span = std::max<std::size_t>(1, (counts.size() - first + most_rows - 1) / most_rows);
  std::vector<std::pair<std::string, std::size_t>> bins;
  std::size_t fullest = 0;
  for (std::size_t low = first; low < counts.size(); low += span) {
    const std::size_t high = std::min(low + span, counts.size()) - 1;
    bins.emplace_back(std::to_string(low) + (high > low ? "-" + std::to_string(high) : ""),
                      std::accumulate(&counts[low], &counts[high] + 1, std::size_t{0}));
    fullest = std::max(fullest, bins.back().second);
  }
  Table table(session, {"eccentricity", "words", ""});
  if (counts[0] > 0) table.add({std::string_view("0 (isolated)"), counts[0], {}});
  for (const auto& [name, words] : bins) table.add({name, words, bar(words, fullest, 40)});
  table.finish();
}

void write_text(Session& session, const Statistics& statistics) {
  const Summary& total = statistics.total;
  session.out << session.style.bold(amount(total.words, "word") + ", " + amount(total.edges, "edge") + ", " +
                                    amount(total.components, "component"))
              << "\nlargest component " << amount(total.largest_component, "word") << ", radius "
              << std::to_string(total.radius) << "; diameter " << std::to_string(total.diameter)
              << "; max degree " << grouped(total.max_degree) << "\n\n";
  const bool several_lengths = statistics.by_length.size() > 1;
  if (several_lengths) write_lengths(session, statistics.by_length);
  write_distribution(session, total.eccentricities, several_lengths ? 7 : 18);
}

ExitStatus run(Session& session) {
  const WordGraph& graph = session.whole_graph();
  const Statistics found = statistics(graph, session.progress("eccentricities"));
  if (session.format() == Format::text) {
    write_text(session, found);
  } else if (session.format() == Format::json) {
    write_json(session, found);
  } else {
    Table table(session, summary_names());
    for (const Summary& group : found.by_length) table.add(summary_cells(group));
    table.finish();
  }
  return answered;
}

}  // namespace

Command stats_command() {
  return {
      "stats",
      "",
      0,
      0,
      "Summarise the whole graph.",
      "Counts words, edges and components, and finds the exact eccentricity of every word: the steps to the "
      "farthest word of its component. The diameter is the greatest of all; the radius is the least in the "
      "largest component.",
      "wordgraph stats --length 3-6",
      {begin_option(), format_option()},
      run};
}

}  // namespace wordgraph::cli
