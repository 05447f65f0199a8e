// Phonotactic probability, after Vitevitch and Luce (2004).
#include <cmath>
#include <unordered_map>

#include "analysis/measure.hpp"

namespace wordgraph::detail {
namespace {

// The weight of the list's words with each run of so many letters at each position.
template <std::size_t run_size>
class RunWeights {
 public:
  explicit RunWeights(const GraphData& graph) : alphabet_(graph.segmenter()) {
    const ListData& list = Access::data(graph.list);
    std::vector<std::uint32_t> letters;
    for (std::uint32_t index = 0; index < list.words.size(); ++index) {
      const double weight =
          !has_frequencies(list) ? 1 : std::log10(1 + weight_of(frequency_at(list, index), list.scale));
      letters.resize(list.words.lengths[index]);
      alphabet_.spell(spelling_of(list, list.words[index]), letters.size(), letters.data());
      for (std::size_t at = 0; at + run_size <= letters.size(); ++at) {
        if (at == positions_.size()) positions_.emplace_back();
        positions_[at].total += weight;
        positions_[at].by_run[key_of(letters, at)] += weight;
      }
    }
  }

  [[nodiscard]] double summed_shares(std::string_view spelling) const {
    const std::vector<std::uint32_t> letters = Alphabet(&alphabet_).spell(spelling);
    double sum = 0;
    for (std::size_t at = 0; at + run_size <= letters.size() && at < positions_.size(); ++at) {
      const auto found = positions_[at].by_run.find(key_of(letters, at));
      if (found != positions_[at].by_run.end() && found->second > 0)
        sum += found->second / positions_[at].total;
    }
    return sum;
  }

 private:
  struct Position {
    double total = 0;
    std::unordered_map<std::uint64_t, double> by_run;
  };

  static std::uint64_t key_of(Spelling letters, std::size_t at) {
    return std::uint64_t{letters[at]} << 32U | letters[at + run_size - 1];
  }

  Alphabet alphabet_;
  std::vector<Position> positions_;
};

template <std::size_t run_size>
MeasureValues run_probability(const Subjects& subjects) {
  const auto& weights = subjects.data.kept<Lazy<RunWeights<run_size>>>().get(
      [&] { return RunWeights<run_size>(subjects.data); });
  return [&subjects, &weights](std::size_t row) {
    return subjects.length(row) ? Cell(weights.summed_shares(subjects.spelling(row))) : Cell();
  };
}

}  // namespace

MeasureValues measure_segment_probability(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return run_probability<1>(subjects);
}

MeasureValues measure_biphone_probability(const Subjects& subjects, const MeasureOptions& /*options*/) {
  return run_probability<2>(subjects);
}

}  // namespace wordgraph::detail
