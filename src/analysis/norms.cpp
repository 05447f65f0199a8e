#include <wordgraph/analysis.hpp>
#include <wordgraph/research.hpp>

#include "analysis/measures.hpp"

namespace wordgraph {
namespace {

// Gives a function that fills one field of all the rows from the measure of that name.
template <class Row>
auto filler(const detail::Subjects& subjects, std::vector<Row>& rows, const Progress& progress) {
  return [&]<class Number>(std::string_view name, std::optional<Number> Row::*field) {
    using Held = std::conditional_t<std::is_integral_v<Number>, detail::Cell::Integer, double>;
    const detail::MeasureValues values =
        detail::measure_named(name).compute(subjects, {.progress = name == "old20" ? progress : Progress()});
    for (std::size_t row = 0; row < rows.size(); ++row) {
      if (const detail::Cell cell = values(row); !cell.is_missing()) rows[row].*field = *cell.as<Held>();
    }
  };
}

}  // namespace

std::vector<MoreNorms> more_norms(const WordGraph& graph, std::span<const std::string> words) {
  const detail::Subjects subjects(detail::with_all_lengths(graph), words);
  std::vector<MoreNorms> found(words.size());
  const Progress unheard;
  const auto fill = filler(subjects, found, unheard);
  fill("additions", &MoreNorms::additions);
  fill("deletions", &MoreNorms::deletions);
  fill("swaps", &MoreNorms::swaps);
  fill("log_neighbor_frequency", &MoreNorms::log_neighbor_frequency);
  fill("segment_probability", &MoreNorms::segment_probability);
  fill("biphone_probability", &MoreNorms::biphone_probability);
  fill("syllables", &MoreNorms::syllables);
  const detail::MeasureValues shapes = detail::measure_named("shape").compute(subjects, {});
  for (std::size_t row = 0; row < found.size(); ++row) {
    if (const detail::Cell shape = shapes(row); !shape.is_missing()) found[row].shape = shape.text();
  }
  return found;
}

std::vector<Norms> norms(const WordGraph& graph, std::span<const std::string> words,
                         const Progress& progress) {
  const detail::Subjects subjects(detail::with_all_lengths(graph), words);
  std::vector<Norms> found(words.size());
  const auto fill = filler(subjects, found, progress);
  fill("length", &Norms::length);
  fill("frequency", &Norms::frequency);
  fill("degree", &Norms::degree);
  fill("n", &Norms::n);
  fill("spread", &Norms::spread);
  fill("old20", &Norms::old20);
  fill("neighbor_frequency", &Norms::neighbor_frequency);
  fill("higher_neighbors", &Norms::higher_neighbors);
  fill("clustering", &Norms::clustering);
  fill("own_frequency", &Norms::own_frequency);
  for (std::size_t row = 0; row < found.size(); ++row) {
    found[row].word = subjects.name(row);
    found[row].listed = subjects.data.list.contains(found[row].word);
  }
  return found;
}

}  // namespace wordgraph
