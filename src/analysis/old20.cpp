// Yarkoni, Balota and Yap (2008). Among sounds it is called PLD20.
#include "analysis/measure.hpp"
#include "search/nearest_words.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

struct KeptIndex {
  Lazy<LetterIndex> index;
};

}  // namespace

MeasureValues measure_old20(const Subjects& subjects, const MeasureOptions& options) {
  constexpr std::size_t nearest = 20;
  constexpr std::size_t share = 256;
  const LetterIndex& index =
      subjects.data.kept<KeptIndex>().index.get([&] { return LetterIndex(subjects.data); });
  std::vector<std::optional<double>> means(subjects.size());
  ProgressMeter meter(options.progress, static_cast<double>(subjects.size()));
  parallel_tasks((subjects.size() + share - 1) / share, [&](std::size_t task) {
    NearestWords search(index);
    const std::size_t end = std::min(subjects.size(), (task + 1) * share);
    for (std::size_t row = task * share; row < end; ++row) {
      const auto sum =
          subjects.length(row) ? search.sum_of_least(subjects.spelling(row), nearest) : std::nullopt;
      if (sum) means[row] = static_cast<double>(*sum) / nearest;
    }
    meter.add(static_cast<double>(end - task * share));
  });
  return [means = std::move(means)](std::size_t row) { return Cell(means[row]); };
}

}  // namespace wordgraph::detail
