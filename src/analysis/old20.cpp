#include "analysis/old20.hpp"

#include <algorithm>

#include "analysis/measure.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

struct KeptIndex {
  Lazy<LetterIndex> index;
};

}  // namespace

Old20::Old20(const GraphData& graph)
    : search_(graph.kept<KeptIndex>().index.get([&] { return LetterIndex(graph); })) {}

std::optional<double> Old20::of(std::string_view spelling) {
  constexpr std::size_t nearest = 20;
  const std::optional<std::size_t> sum = search_.sum_of_least(spelling, nearest);
  return sum ? std::optional(static_cast<double>(*sum) / nearest) : std::nullopt;
}

MeasureValues measure_old20(const Subjects& subjects, const MeasureOptions& options) {
  // Words of one length search the same part of the index, which then stays in the cache.
  std::vector<std::tuple<std::size_t, std::size_t, std::string_view>> rows;
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    if (const auto length = subjects.length(row)) rows.emplace_back(*length, row, subjects.spelling(row));
  }
  std::ranges::sort(rows);
  // Very long words take so long that the progress would stand still.
  const std::size_t share = !rows.empty() && std::get<0>(rows.back()) > 64 ? 1 : 256;
  std::vector<std::optional<double>> means(subjects.size());
  ProgressMeter meter(options.progress, static_cast<double>(rows.size()));
  parallel_tasks((rows.size() + share - 1) / share, [&](std::size_t task) {
    Old20 old20(subjects.data);
    const auto own = std::span(rows).subspan(task * share, std::min(share, rows.size() - task * share));
    for (const auto& [length, row, spelling] : own) means[row] = old20.of(spelling);
    meter.add(static_cast<double>(own.size()));
  });
  return [means = std::move(means)](std::size_t row) { return Cell(means[row]); };
}

}  // namespace wordgraph::detail
