// The measures that look only at a word's neighbours.
#include <algorithm>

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

// `measure` takes, for each word one substitution away, the position of that substitution.
template <class Measure>
MeasureValues from_substitutions(const Subjects& subjects, Measure measure) {
  const auto of_row = [&subjects, measure, positions = std::vector<std::size_t>()](
                          std::size_t row, const std::vector<WordId>& neighbors) mutable {
    positions.clear();
    const Spelling own = neighbors.empty() ? Spelling() : subjects.letters(row);
    for (const WordId id : neighbors) {
      if (subjects.data.words.length(id) != own.size()) continue;
      const Spelling other = subjects.letters_of(id);
      if (!rule_of(Move::substitute).joins(own, other)) continue;
      positions.push_back(static_cast<std::size_t>(std::ranges::mismatch(own, other).in1 - own.begin()));
    }
    return measure(positions);
  };
  return from_neighbors(subjects, with_move(subjects.data, Move::substitute), of_row);
}

// The listed words that one move gives, and that are so many letters longer.
MeasureValues count_by_move(const Subjects& subjects, Move move, int growth) {
  const auto of_row = [&subjects, move, growth](std::size_t row, const std::vector<WordId>& neighbors) {
    const VertexWords& words = subjects.data.words;
    const Spelling own = subjects.letters(row);
    return std::ranges::count_if(neighbors, [&](WordId id) {
      return id != words.unlisted_begin() && static_cast<int>(words.length(id)) == std::ssize(own) + growth &&
             rule_of(move).joins(own, subjects.letters_of(id));
    });
  };
  return from_neighbors(subjects, with_move(subjects.data, move), of_row);
}

// `value_of` turns a neighbour's frequency into what is averaged, or into NaN to leave it out.
template <class ValueOf>
MeasureValues mean_over_neighbors(const Subjects& subjects, ValueOf value_of) {
  return from_neighbors(
      subjects, subjects.data,
      [&words = subjects.data.words, value_of](std::size_t /*row*/, const std::vector<WordId>& neighbors) {
        double sum = 0;
        double count = 0;
        for (const WordId id : neighbors) {
          const double value = value_of(words.frequency(id));
          if (std::isnan(value)) continue;
          sum += value;
          ++count;
        }
        return count == 0 ? std::nullopt : std::optional(sum / count);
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
  return from_substitutions(subjects, [](std::vector<std::size_t>& positions) {
    std::ranges::sort(positions);
    return std::unique(positions.begin(), positions.end()) - positions.begin();
  });
}

MeasureValues measure_additions(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return count_by_move(subjects, Move::insert_delete, 1);
}

MeasureValues measure_deletions(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return count_by_move(subjects, Move::insert_delete, -1);
}

MeasureValues measure_swaps(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return count_by_move(subjects, Move::swap, 0);
}

MeasureValues measure_neighbors(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return from_neighbors(subjects, subjects.data,
                        [&words = subjects.data.words, names = std::vector<std::string>()](
                            std::size_t /*row*/, const std::vector<WordId>& neighbors) mutable {
                          names.clear();
                          for (const WordId id : neighbors) names.emplace_back(words[id]);
                          return Cell(names);
                        });
}

MeasureValues measure_neighbor_frequency(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return mean_over_neighbors(subjects, std::identity());
}

MeasureValues measure_log_neighbor_frequency(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return mean_over_neighbors(subjects, [scale = Access::data(subjects.data.list).scale](double frequency) {
    return scale == FrequencyScale::logarithmic ? frequency
           : frequency > 0                      ? std::log10(frequency)
                                                : no_frequency;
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
