#include "analysis/measures.hpp"

#include <type_traits>

#include <wordgraph/analysis.hpp>

#include "support/message.hpp"
#include "support/named.hpp"
#include "support/phrases.hpp"
#include "words/filters.hpp"

namespace wordgraph::detail {
namespace {

// A measure that the graph knows of its vertices.
template <auto getter>
MeasureValues looked_up(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return [&subjects](std::size_t row) {
    return subjects.id(row) == no_vertex ? Cell() : Cell((subjects.graph.*getter)(subjects.id(row)));
  };
}

// One from a public function that gives a value for each vertex.
template <auto function>
MeasureValues computed(const Subjects& subjects, const MeasureOptions& options) {
  const auto stored = [&](auto values) -> MeasureValues {
    return [&subjects, values = std::move(values)](std::size_t row) {
      return subjects.id(row) == no_vertex ? Cell() : Cell(values[subjects.place(row)]);
    };
  };
  if constexpr (std::is_invocable_v<decltype(function), WordGraph, std::span<const WordId>, Progress>) {
    return stored(function(subjects.graph, subjects.vertices(), options.progress));
  } else if constexpr (std::is_invocable_v<decltype(function), WordGraph, std::span<const WordId>,
                                           MeasureOptions>) {
    return stored(function(subjects.graph, subjects.vertices(), options));
  } else {
    return stored(function(subjects.graph, subjects.vertices()));
  }
}

// One that any subject has.
template <auto getter>
MeasureValues own(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return [&subjects](std::size_t row) { return Cell(std::invoke(getter, subjects, row)); };
}

bool is_listed(const Subjects& subjects, std::size_t row) {
  return subjects.id(row) != no_vertex && subjects.id(row) != subjects.data.words.unlisted_begin();
}

std::optional<std::string_view> phonemes(const Subjects& subjects, std::size_t row) {
  return Access::data(subjects.data.list).sounds && subjects.length(row)
             ? std::optional(subjects.spelling(row))
             : std::nullopt;
}

std::optional<double> own_frequency(const Subjects& subjects, std::size_t row) {
  if (!is_listed(subjects, row)) return std::nullopt;
  const double frequency = own_frequency_of(Access::data(subjects.data.list), subjects.name(row));
  return std::isnan(frequency) ? std::nullopt : std::optional(frequency);
}

MeasureValues homophones(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return [&subjects, names = std::vector<std::string>()](std::size_t row) mutable {
    return phonemes(subjects, row) ? Cell(names = subjects.data.list.homophones_of(subjects.name(row)))
                                   : Cell();
  };
}

MeasureValues shape(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return [&subjects, shapes = Shapes(Access::data(subjects.data.list)),
          text = std::string()](std::size_t row) mutable {
    text = subjects.length(row) ? shapes.shape_of(subjects.spelling(row)) : "";
    return Cell::unless_empty(text);
  };
}

MeasureValues syllables(const Subjects& subjects, const MeasureOptions& options) {
  return [&subjects, shapes = shape(subjects, options)](std::size_t row) {
    const Cell own = phonemes(subjects, row) ? shapes(row) : Cell();
    return own.is_missing() ? own : Cell(std::ranges::count(own.text(), 'V'));
  };
}

}  // namespace

MeasureValues Measure::compute(const Subjects& subjects, const MeasureOptions& options) const {
  if (spans_lengths)
    require_all_lengths(Access::data(subjects.data.list),
                        std::string(name) + " is measured against the words");
  const WordGraph& whole = spans_lengths ? with_all_lengths(subjects.graph) : subjects.graph;
  if (&whole == &subjects.graph) return function(subjects, options);
  const auto among_all = std::make_shared<Subjects>(subjects.within(whole));
  return [among_all, values = function(*among_all, options)](std::size_t row) { return values(row); };
}

bool span_lengths(const std::vector<std::string>& names) {
  return std::ranges::any_of(measures(), [&](const Measure& measure) {
    return measure.spans_lengths && std::ranges::count(names, measure.name) > 0;
  });
}

const std::vector<Measure>& measures() {
  using enum CellType;
  static const std::vector<Measure> all = {
      {"word", text, "word", "The word, as the list spells it.", own<&Subjects::name>},
      {"length", integer, "letters", "Its letters or phonemes.", own<&Subjects::length>},
      {"degree", integer, "neighbours", "Its neighbours by the allowed moves.", measure_degree},
      {"component", integer, "component", "The number of its component, from 1 for the largest.",
       looked_up<&WordGraph::component>},
      {"component_size", integer, "words in the component", "The words in that component.",
       looked_up<&WordGraph::component_size>},
      {"eccentricity", integer, "steps to the farthest word",
       "The steps to the farthest word of its component.", computed<eccentricities>},
      {"frequency", real, "frequency", "From the list; missing if that gives none.",
       looked_up<&WordGraph::frequency>},
      {"clustering", real, "clustering",
       "The share of pairs of its neighbours that are joined; missing below degree 2.", measure_clustering},
      {"closeness", real, "closeness", "1 / the mean steps to the other words of its component.",
       computed<sampled_closeness>, 0.25},
      {"betweenness", real, "betweenness",
       "Over all pairs of other words, the summed share of their shortest ladders through it.",
       computed<sampled_betweenness>, 3.5},
      {"core", integer, "core number",
       "The greatest k for which it is in a subgraph where all have k neighbours or more.",
       computed<core_numbers>},
      {"listed", boolean, "listed", "Whether the list has it.", own<is_listed>},
      {"n", integer, "neighbours by substitution",
       "Coltheart's N: the words one substitution away, whatever the moves.", measure_n},
      {"spread", integer, "positions with a neighbour", "The positions at which those differ from it.",
       measure_spread},
      {"old20", real, "OLD20", "The mean Levenshtein distance to the 20 nearest other words.", measure_old20,
       0, true},
      {"neighbor_frequency", real, "mean frequency of the neighbours",
       "The mean frequency of the neighbours that have one.", measure_neighbor_frequency},
      {"higher_neighbors", integer, "commoner neighbours", "The neighbours of strictly greater frequency.",
       measure_higher_neighbors},
      {"community", integer, "community",
       "The number of its community by the Leiden method, from 1 for the largest.", computed<communities>},
      {"sounds", text, "phonemes", "Its phonemes.", own<phonemes>},
      {"homophones", words, "homophones", "The list's other names for those phonemes.", homophones},
      {"own_frequency", real, "own frequency", "That of the spelling asked for, without its homophones'.",
       own<own_frequency>},
      {"additions", integer, "neighbours by addition",
       "The words that adding a letter gives, whatever the moves.", measure_additions, 0, true},
      {"deletions", integer, "neighbours by deletion",
       "The words that dropping a letter gives, whatever the moves.", measure_deletions, 0, true},
      {"swaps", integer, "neighbours by a swap",
       "The words that swapping two adjacent letters gives, whatever the moves.", measure_swaps},
      {"neighbors", words, "neighbours' names", "Its neighbours by the allowed moves, by name.",
       measure_neighbors},
      {"log_neighbor_frequency", real, "mean log frequency of the neighbours",
       "The mean base-10 logarithm of the neighbours' frequencies above 0.", measure_log_neighbor_frequency},
      {"segment_probability", real, "segment probability",
       "Summed over its positions, the weighted share of words with the same letter there.",
       measure_segment_probability, 0, true},
      {"biphone_probability", real, "biphone probability", "The same for each two adjacent letters.",
       measure_biphone_probability, 0, true},
      {"shape", text, "shape", "C or V for each phoneme, or each Latin, Greek or Cyrillic letter.", shape},
      {"syllables", integer, "syllables", "The vowels of its pronunciation.", syllables},
  };
  return all;
}

const Measure& measure_named(std::string_view name) {
  for (const Measure& measure : measures()) {
    if (measure.name == name) return measure;
  }
  throw Failure("there is no measure " + in_quotes(name) + "; use " + alternatives(names_in(measures())));
}

}  // namespace wordgraph::detail
