// The measures that look only at a word's neighbours.
#include <algorithm>
#include <set>

#include "analysis/measure.hpp"

namespace wordgraph::detail {
namespace {

// `measure` takes a row and its neighbours in `within`.
template <class Measure>
MeasureValues from_neighbors(const Subjects& subjects, const GraphData& within, Measure measure) {
  return [&subjects, &within, measure, neighbors = std::vector<WordId>()](std::size_t row) mutable {
    return subjects.neighbors(row, within, neighbors) ? Cell(measure(row, neighbors)) : Cell();
  };
}

struct SubstitutionGraph {
  Lazy<WordGraph> graph;
};

// `measure` takes, for each word one substitution away, the position of that substitution.
template <class Measure>
MeasureValues from_substitutions(const Subjects& subjects, Measure measure) {
  const GraphData& data = subjects.data;
  const auto build = [&] {
    return build_graph(data.list, {data.options.begin, {Move::substitute}, data.options.max_edges});
  };
  const bool has_them = std::find(data.options.moves.begin(), data.options.moves.end(), Move::substitute) !=
                        data.options.moves.end();
  const GraphData& within = has_them ? data : Access::data(data.kept<SubstitutionGraph>().graph.get(build));
  return from_neighbors(subjects, within,
                        [&subjects, &data, measure, alphabet = Alphabet(data.segmenter())](
                            std::size_t row, const std::vector<WordId>& neighbors) mutable {
                          std::vector<std::size_t> positions;
                          const std::vector<std::uint32_t> own = neighbors.empty()
                                                                     ? std::vector<std::uint32_t>()
                                                                     : alphabet.spell(subjects.spelling(row));
                          std::vector<std::uint32_t> other(own.size());
                          for (const WordId id : neighbors) {
                            if (data.words.length(id) != own.size()) continue;
                            alphabet.spell(data.words.spelling(id), other.size(), other.data());
                            if (!rule_of(Move::substitute).joins(own, other)) continue;
                            positions.push_back(static_cast<std::size_t>(
                                std::mismatch(own.begin(), own.end(), other.begin()).first - own.begin()));
                          }
                          return measure(positions);
                        });
}

}  // namespace

MeasureValues measure_degree(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return [&subjects, neighbors = std::vector<WordId>()](std::size_t row) mutable {
    if (subjects.id(row) != no_vertex) return Cell(subjects.data.degree(subjects.id(row)));
    return subjects.neighbors(row, subjects.data, neighbors) ? Cell(neighbors.size()) : Cell();
  };
}

MeasureValues measure_n(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return from_substitutions(subjects,
                            [](const std::vector<std::size_t>& positions) { return positions.size(); });
}

MeasureValues measure_spread(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return from_substitutions(subjects, [](const std::vector<std::size_t>& positions) {
    return std::set(positions.begin(), positions.end()).size();
  });
}

MeasureValues measure_neighbor_frequency(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return from_neighbors(
      subjects, subjects.data,
      [&words = subjects.data.words](std::size_t /*row*/, const std::vector<WordId>& neighbors) {
        double sum = 0;
        double count = 0;
        for (const WordId id : neighbors) {
          if (std::isnan(words.frequency(id))) continue;
          sum += words.frequency(id);
          ++count;
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
      });
}

MeasureValues measure_higher_neighbors(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return from_neighbors(
      subjects, subjects.data, [&subjects](std::size_t row, const std::vector<WordId>& neighbors) {
        const VertexWords& words = subjects.data.words;
        const double own = subjects.id(row) == no_vertex ? no_frequency : words.frequency(subjects.id(row));
        const auto higher = std::count_if(neighbors.begin(), neighbors.end(),
                                          [&](WordId id) { return words.frequency(id) > own; });
        return std::isnan(own) ? std::nullopt : std::optional(higher);
      });
}

}  // namespace wordgraph::detail
