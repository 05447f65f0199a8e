// Eccentricities, and the summaries that rest on them.
#include "analysis/summary.hpp"

#include <algorithm>
#include <mutex>
#include <tuple>

#include "graph/builder.hpp"
#include "search/eccentricity.hpp"
#include "search/known_eccentricities.hpp"

namespace wordgraph {
namespace detail {
namespace {

// A summary, with what decides between equally large components.
struct Tally : Summary {
  WordId first_of_largest = 0;

  void add_isolated(std::size_t count) {
    if (count == 0) return;
    words += count;
    components += count;
    isolated += count;
    largest_component = std::max<std::size_t>(largest_component, 1);
    count_words(0, count);
  }

  // `eccentricity` is by rank.
  void add_component(const CompactGraph& graph, WordId first, std::span<const int> eccentricity) {
    words += graph.size();
    edges += graph.arc_count() / 2;
    ++components;
    for (std::uint32_t rank = 0; rank < graph.size(); ++rank) {
      max_degree = std::max(max_degree, graph[rank].size());
      count_words(static_cast<std::size_t>(eccentricity[rank]), 1);
    }
    offer_largest(graph.size(), first, *std::min_element(eccentricity.begin(), eccentricity.end()));
  }

  void add(const Tally& other) {
    for (const auto sum : {&Summary::words, &Summary::edges, &Summary::components, &Summary::isolated})
      this->*sum += other.*sum;
    max_degree = std::max(max_degree, other.max_degree);
    for (std::size_t steps = 0; steps < other.eccentricities.size(); ++steps)
      count_words(steps, other.eccentricities[steps]);
    offer_largest(other.largest_component, other.first_of_largest, other.radius);
  }

 private:
  void count_words(std::size_t eccentricity, std::size_t count) {
    if (eccentricities.size() <= eccentricity) {
      eccentricities.resize(eccentricity + 1);
      diameter = static_cast<int>(eccentricity);
    }
    eccentricities[eccentricity] += count;
  }

  void offer_largest(std::size_t size, WordId first, int its_radius) {
    if (std::tie(size, first_of_largest) <= std::tie(largest_component, first)) return;
    largest_component = size;
    first_of_largest = first;
    radius = its_radius;
  }
};

// `groups` are by length; the one at 0 has none.
Statistics sum_up(const std::vector<Tally>& groups) {
  Statistics result;
  Tally total;
  for (std::size_t length = 0; length < groups.size(); ++length) {
    if (groups[length].words == 0) continue;
    total.add(groups[length]);
    result.by_length.push_back(groups[length]);
    if (length > 0) result.by_length.back().length = length;
  }
  result.total = total;
  return result;
}

}  // namespace

Statistics planned_statistics(const GraphPlan& plan, const Progress& progress) {
  if (plan.moves.changes_length()) return statistics(build_graph(plan.list, plan.options), progress);
  std::vector<Tally> groups(max_letters + 1);
  ProgressMeter meter(progress, plan.words.size());
  for_each_length_graph(plan, [&](LengthGraph part) {
    const Components all = find_components(*part.adjacency);
    part.adjacency.reset();
    const std::vector<std::uint32_t> joined = all.at_least(2);
    Tally& tally = groups[part.length];
    tally.add_isolated(all.size() - joined.size());
    double heard = 0;
    const Progress share = [&](double done) {
      meter.add((done - std::exchange(heard, done)) * static_cast<double>(part.words.size()));
    };
    std::mutex mutex;
    find_eccentricities(all, joined, share, [&](const ComponentJob& job, std::span<const int> found) {
      const std::lock_guard lock(mutex);
      tally.add_component(job.graph, part.words[job.members[0]], found);
    });
  });
  return sum_up(groups);
}

}  // namespace detail

Statistics statistics(const WordList& words, const BuildOptions& options, const Progress& progress) {
  return planned_statistics(detail::GraphPlan(words, options), progress);
}

std::vector<int> eccentricities(const WordGraph& graph, std::span<const WordId> words,
                                const Progress& progress) {
  detail::KnownEccentricities known(detail::Access::data(graph));
  known.learn_words(words, progress);
  std::vector<int> found(words.size());
  std::transform(words.begin(), words.end(), found.begin(), [&](WordId id) { return known[id]; });
  return found;
}

std::vector<Component> components(const WordGraph& graph, std::size_t min_size, const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  detail::KnownEccentricities known(data);
  known.learn_components(min_size, progress);
  const std::vector<std::uint32_t> chosen = data.components().at_least(min_size);
  std::vector<Component> found;
  found.reserve(chosen.size());
  for (const std::uint32_t index : chosen) {
    const std::span<const WordId> members = data.components()[index];
    const auto [central, remote] = std::minmax_element(
        members.begin(), members.end(), [&](WordId a, WordId b) { return known[a] < known[b]; });
    found.push_back({.number = index + std::size_t{1},
                     .length = data.group_of(members[0]),
                     .size = members.size(),
                     .edges = data.components().edge_count(index),
                     .radius = known[*central],
                     .diameter = known[*remote],
                     .first_word = members[0]});
  }
  return found;
}

Statistics statistics(const WordGraph& graph, const Progress& progress) {
  const detail::GraphData& data = detail::Access::data(graph);
  const detail::Components& all = data.components();
  detail::KnownEccentricities known(data);
  known.learn_components(2, progress);
  std::vector<detail::Tally> groups(detail::max_letters + 1);
  std::vector<int> found;
  for (std::uint32_t index = 0; index < all.size(); ++index) {
    detail::Tally& tally = groups[data.group_of(all[index][0]).value_or(0)];
    if (all[index].size() == 1) {
      tally.add_isolated(1);
      continue;
    }
    found.clear();
    for (const WordId id : all[index]) found.push_back(known[id]);
    tally.add_component(detail::CompactGraph::of(all, index), all[index][0], found);
  }
  return sum_up(groups);
}

}  // namespace wordgraph
