#include <algorithm>

#include <wordgraph/analysis.hpp>
#include <wordgraph/error.hpp>

#include "table.hpp"

namespace wordgraph::cli {
namespace {

enum class Measure {
  word,
  length,
  degree,
  component,
  component_size,
  eccentricity,
  frequency,
  clustering,
  closeness,
  betweenness,
  core
};
constexpr std::size_t default_count = 6;

const Names& measure_names() {
  static const Names names{"word",           "length",       "degree",    "component",
                           "component_size", "eccentricity", "frequency", "clustering",
                           "closeness",      "betweenness",  "core"};
  return names;
}

// Gives the cell for a row.
using Column = std::function<Cell(std::size_t)>;

template <class Value>
Column stored(std::vector<Value> values) {
  return [values = std::move(values)](std::size_t row) { return Cell(values[row]); };
}

Column measure(Measure which, Session& session, const WordGraph& graph, const std::vector<WordId>& ids) {
  const auto read = [&](auto getter) -> Column {
    return [&graph, &ids, getter](std::size_t row) { return Cell((graph.*getter)(ids[row])); };
  };
  switch (which) {
    case Measure::word:
      return read(&WordGraph::word);
    case Measure::length:
      return read(&WordGraph::length);
    case Measure::degree:
      return read(&WordGraph::degree);
    case Measure::component:
      return read(&WordGraph::component);
    case Measure::component_size:
      return read(&WordGraph::component_size);
    case Measure::frequency:
      return read(&WordGraph::frequency);
    case Measure::eccentricity:
      return stored(eccentricities(graph, ids, session.progress("eccentricities")));
    case Measure::clustering:
      return stored(clustering(graph, ids, session.progress("clustering")));
    case Measure::closeness:
      return stored(closeness(graph, ids, session.progress("closeness")));
    case Measure::betweenness:
      return stored(betweenness(graph, ids, session.progress("betweenness")));
    case Measure::core:
      break;
  }
  return stored(core_numbers(graph, ids));
}

std::vector<WordId> chosen_words(const WordGraph& graph, const std::vector<std::string>& words) {
  if (words.empty()) return graph.ids();
  std::vector<WordId> ids;
  for (const std::string& word : words) {
    const std::optional<WordId> id = graph.find(word);
    if (!id) throw Error(graph.list().why_missing(word) + " (--begin adds a word)");
    ids.push_back(*id);
  }
  std::sort(ids.begin(), ids.end(), [&](WordId a, WordId b) { return graph.word(a) < graph.word(b); });
  ids.erase(std::unique(ids.begin(), ids.end()), ids.end());
  return ids;
}

ExitStatus run(Session& session) {
  std::vector<std::size_t> chosen = session.arguments.choices("columns");
  for (std::size_t index = 0; index < default_count && !session.arguments.has("columns"); ++index)
    chosen.push_back(index);
  const WordGraph& graph = session.whole_graph();
  const std::vector<WordId> ids = chosen_words(graph, session.arguments.operands());

  Names names;
  std::vector<Column> columns;
  for (const std::size_t index : chosen) {
    names.push_back(measure_names()[index]);
    columns.push_back(measure(static_cast<Measure>(index), session, graph, ids));
  }
  Table table(session, names);
  std::vector<Cell> cells(columns.size());
  for (std::size_t row = 0; row < ids.size(); ++row) {
    for (std::size_t column = 0; column < columns.size(); ++column) cells[column] = columns[column](row);
    table.add(cells);
  }
  table.finish();
  return answered;
}

}  // namespace

Command words_command() {
  return {
      "words",
      "[WORD]...",
      0,
      any_number,
      "Tabulate measures for each word.",
      "Gives a row for each WORD, or for every word, alphabetically. Only the columns that are asked for are "
      "computed, and only on the components of those words.",
      "wordgraph words cold warm --columns word,degree,closeness,betweenness",
      {{"columns", "LIST", "The columns, joined by commas; the first six by default.", measure_names()},
       begin_option(),
       format_option()},
      run};
}

}  // namespace wordgraph::cli
