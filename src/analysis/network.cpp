// The figures by which papers describe a network, and its distributions of degree and component size.
#include "analysis/network.hpp"

#include <algorithm>
#include <numeric>

#include "analysis/step_sums.hpp"
#include "graph/graph_data.hpp"
#include "support/draw.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::optional<double> ratio(long double above, long double below) {
  return below > 0 ? std::optional(static_cast<double>(above / below)) : std::nullopt;
}

// Adds up components in their order, so that the sums have the same bits on any number of threads.
class NetworkSums {
 public:
  NetworkSums(std::span<const std::optional<double>> clustering, std::span<const std::size_t> community)
      : clustering_(clustering),
        community_(community),
        community_ends_(community.size() + 1),
        is_met_(community.size() + 1) {}

  void add(const CompactGraph& graph, std::span<const WordId> members, double steps) {
    ++counts_.components;
    counts_.isolated += members.size() == 1 ? 1U : 0U;
    counts_.words += members.size();
    counts_.edges += graph.arc_count() / 2;
    steps_ += steps;
    pairs_ += static_cast<long double>(members.size()) * static_cast<long double>(members.size() - 1);
    for (std::uint32_t rank = 0; rank < graph.size(); ++rank) {
      const auto degree = static_cast<long double>(graph[rank].size());
      const std::size_t own = community_[members[rank]];
      if (!is_met_[own]) ++counts_.communities;
      is_met_[own] = true;
      community_ends_[own] += graph[rank].size();
      std::size_t neighbor_degrees = 0;
      for (const std::uint32_t other : graph[rank]) {
        neighbor_degrees += graph[other].size();
        inner_ends_ += community_[members[other]] == own ? 1U : 0U;
      }
      products_ += degree * static_cast<long double>(neighbor_degrees);
      squares_ += degree * degree;
      cubes_ += degree * degree * degree;
      if (degree > 0) least_degree_ = std::min(least_degree_, graph[rank].size());
      most_degree_ = std::max(most_degree_, graph[rank].size());
      if (const std::optional<double> share = clustering_[members[rank]]) {
        ++clustered_;
        shares_ += *share;
        closed_ += *share * degree * (degree - 1);
      }
    }
  }

  [[nodiscard]] Network result(double resolution) const {
    Network network = counts_;
    const auto ends = static_cast<long double>(2 * network.edges);
    network.mean_degree = ratio(ends, static_cast<long double>(network.words));
    network.mean_steps = ratio(steps_, pairs_);
    network.transitivity = ratio(closed_, squares_ - ends);
    network.clustering = ratio(shares_, clustered_);
    // Where all degrees are alike, rounding could leave a variance that is not there.
    const long double variance = least_degree_ < most_degree_ ? ends * cubes_ - squares_ * squares_ : 0;
    network.assortativity = ratio(ends * products_ - squares_ * squares_, variance);
    long double expected = 0;
    for (const std::uint64_t own : community_ends_) expected += static_cast<long double>(own * own);
    network.modularity =
        ratio(ends * static_cast<long double>(inner_ends_) - resolution * expected, ends * ends);
    return network;
  }

 private:
  std::span<const std::optional<double>> clustering_;
  std::span<const std::size_t> community_;
  Network counts_;
  long double steps_ = 0;  // Over ordered pairs,
  long double pairs_ = 0;
  long double products_ = 0;  // and over the ends of edges.
  long double squares_ = 0;
  long double cubes_ = 0;
  long double clustered_ = 0;
  long double shares_ = 0;
  long double closed_ = 0;
  std::size_t least_degree_ = ~std::size_t{0};
  std::size_t most_degree_ = 0;
  std::size_t inner_ends_ = 0;
  std::vector<std::size_t> community_ends_;
  std::vector<bool> is_met_;
};

// For each component, the steps between all its ordered pairs.
std::vector<double> total_steps(const Components& all, const MeasureOptions& options,
                                const Progress& progress) {
  const std::vector<std::uint32_t> joined = all.at_least(2);
  std::vector<double> totals(all.size());
  ProgressMeter meter(progress, squared_sizes(all, joined));
  for_each_component(all, joined, [&](const ComponentJob& job) {
    const std::vector<std::uint32_t> sources = Draw(options.seed).sample(job.graph.size(), options.sample);
    const std::vector<std::uint64_t> sums = step_sums(job, sources, meter);
    totals[job.place] = static_cast<double>(std::accumulate(sums.begin(), sums.end(), std::uint64_t{0})) *
                        (static_cast<double>(sums.size()) / static_cast<double>(sources.size()));
  });
  return totals;
}

void count_at(std::vector<std::size_t>& counts, std::size_t value) {
  counts.resize(std::max(counts.size(), value + 1));
  ++counts[value];
}

Networks network_with(const WordGraph& graph, std::span<const std::size_t> community,
                      const MeasureOptions& options, const Progress& progress) {
  const Components& all = Access::data(graph).components();
  const std::vector<std::optional<double>> shares =
      clustering(graph, graph.ids(), part_of(progress, 0, 0.02));
  const std::vector<double> steps = total_steps(all, options, part_of(progress, 0.02, 1));
  NetworkSums sums(shares, community);
  Networks found;
  for (std::uint32_t index = 0; index < all.size(); ++index) {
    sums.add(CompactGraph::of(all, index), all[index], steps[index]);
    if (index == 0) found.largest = sums.result(options.resolution);
  }
  found.all = sums.result(options.resolution);
  return found;
}

}  // namespace

Networks network_without_communities(const WordGraph& graph, const MeasureOptions& options) {
  return network_with(graph, std::vector<std::size_t>(graph.size()), options, options.progress);
}

}  // namespace detail

Networks network(const WordGraph& graph, const MeasureOptions& options) {
  // The communities take about as long as the searches from this many words.
  constexpr double like_searches = 2000;
  const detail::Components& all = detail::Access::data(graph).components();
  const std::size_t largest = all.size() == 0 ? 0 : all[0].size();
  const std::size_t searches = options.sample == 0 ? largest : std::min(options.sample, largest);
  const double first_share = like_searches / (like_searches + static_cast<double>(searches));
  const std::vector<std::size_t> community =
      communities(graph, graph.ids(),
                  {.seed = options.seed,
                   .resolution = options.resolution,
                   .progress = detail::part_of(options.progress, 0, first_share)});
  return detail::network_with(graph, community, options, detail::part_of(options.progress, first_share, 1));
}

std::vector<std::size_t> degree_histogram(const WordGraph& graph) {
  std::vector<std::size_t> counts;
  for (WordId id = 0; id < graph.size(); ++id) detail::count_at(counts, graph.degree(id));
  return counts;
}

std::vector<std::size_t> component_size_histogram(const WordGraph& graph) {
  std::vector<std::size_t> counts;
  for (const auto& extent : detail::Access::data(graph).components().extents)
    detail::count_at(counts, extent.size);
  return counts;
}

}  // namespace wordgraph
