#include "search/known_eccentricities.hpp"

#include <algorithm>

#include "search/eccentricity.hpp"

namespace wordgraph::detail {
namespace {

struct Store {
  Lazy<std::vector<std::atomic<int>>> values;
};

}  // namespace

KnownEccentricities::KnownEccentricities(const GraphData& graph)
    : components_(graph.components()), values_(graph.kept<Store>().values.get([&] {
        return std::vector<std::atomic<int>>(graph.words.size());
      })) {}

void KnownEccentricities::learn_components(std::size_t min_size, const Progress& progress) {
  std::vector<std::uint32_t> chosen = components_.at_least(std::max<std::size_t>(min_size, 2));
  std::erase_if(chosen, [&](std::uint32_t index) {
    const std::span<const WordId> members = components_[index];
    return std::none_of(members.begin(), members.end(), [&](WordId id) { return (*this)[id] == 0; });
  });
  find_eccentricities(components_, chosen, progress,
                      [&](const ComponentJob& job, std::span<const int> found) {
                        for (std::size_t rank = 0; rank < found.size(); ++rank)
                          values_[job.members[rank]].store(found[rank], std::memory_order_relaxed);
                      });
}

void KnownEccentricities::learn_words(std::span<const WordId> words, const Progress& progress) {
  if (words.size() >= values_.size()) return learn_components(2, progress);
  std::vector<WordId> unknown;
  std::copy_if(words.begin(), words.end(), std::back_inserter(unknown),
               [&](WordId id) { return (*this)[id] == 0; });
  std::sort(unknown.begin(), unknown.end());
  unknown.erase(std::unique(unknown.begin(), unknown.end()), unknown.end());
  const AskedWords asked(components_, unknown);
  ProgressMeter meter(progress, squared_sizes(components_, asked.components()));
  for_each_component(components_, asked.components(), [&](const ComponentJob& job) {
    std::vector<std::uint32_t> ranks;
    for (std::uint32_t rank = 0; rank < job.members.size(); ++rank) {
      if ((*this)[job.members[rank]] == 0) ranks.push_back(rank);
    }
    // All of a component costs at worst a search for every 64 words. Once as many were asked for one by
    // one, the rest are worth it.
    if (ranks.size() > lane_count && (job.members.size() - ranks.size()) * 64 < job.members.size()) {
      ranks.clear();
      for (const AskedWords::Word& word : asked.in(job)) ranks.push_back(word.rank);
    }
    const std::vector<int> found = some_eccentricities(job, ranks, meter);
    for (std::size_t at = 0; at < ranks.size(); ++at)
      values_[job.members[ranks[at]]].store(found[at], std::memory_order_relaxed);
  });
  if (progress) progress(1);
}

}  // namespace wordgraph::detail
