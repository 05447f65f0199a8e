// Every eccentricity of a component without a search from every word.
//
// A few plain searches, from central words (hubs) and from the words farthest from them, bound all
// the others, after Takes and Kosters (2013). Bounds alone stall on word graphs, so bit-parallel
// batches of two kinds finish the job:
//  - The rim: the words farthest from a hub. Once all words more than r from the hub have been
//    sources, a word's farthest is either one of those, and then its lower bound is exact, or at
//    most r + its own distance from the hub away. Word graphs are a dense core with thin tails,
//    so one such batch settles most words.
//  - The open words themselves, lowest bound first, which also bound their neighbours.
// A dense graph without tails has no such bounds. Its words are all searched from, through its cliques.
#include "search/eccentricity.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <mutex>
#include <numeric>
#include <tuple>

#include "search/cliques.hpp"

namespace wordgraph::detail {
namespace {

// A source's eccentricity is the last step that takes it further; `arrive` hears of every step.
template <class Arrive, class Finish>
void run_batch(BitSearch& search, Arrive arrive, Finish finish) {
  Lanes before{};
  for (bool more = true; more; before = search.moving()) {
    more = search.advance();
    arrive();
    for (std::uint32_t word = 0; word < before.bits.size(); ++word) {
      for (auto stopped = before.bits[word] & ~search.moving().bits[word]; stopped != 0;
           stopped &= stopped - 1) {
        finish(word * 64 + static_cast<std::uint32_t>(std::countr_zero(stopped)), search.steps() - 1);
      }
    }
  }
}

// Most components are this small: one machine word holds all that a vertex reaches.
std::array<int, 64> tiny_eccentricities(const CompactGraph& graph) {
  const std::uint32_t size = graph.size();
  const std::uint64_t everything = ~std::uint64_t{0} >> (64 - size);
  std::array<int, 64> steps{};
  std::array<std::array<std::uint64_t, 64>, 2> reach;
  for (std::uint32_t vertex = 0; vertex < size; ++vertex) reach[0][vertex] = std::uint64_t{1} << vertex;
  for (std::size_t turn = 0, open = size; open > 0; turn ^= 1U) {
    open = 0;
    for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
      std::uint64_t reached = reach[turn][vertex];
      steps[vertex] += reached != everything ? 1 : 0;
      for (const std::uint32_t other : graph[vertex]) reached |= reach[turn][other];
      reach[turn ^ 1U][vertex] = reached;
      open += reached != everything ? 1 : 0;
    }
  }
  return steps;
}

class Bounds {
 public:
  Bounds(const ComponentJob& job, std::vector<std::uint32_t> asked)
      : graph_(job.graph),
        scratch_(job.search),
        lower_(graph_.size(), 0),
        upper_(graph_.size(), std::numeric_limits<int>::max() - 1),
        was_source_(graph_.size()),
        open_(std::move(asked)) {}

  std::vector<int> solve(ProgressMeter& meter) {
    std::size_t reported = open_.size();
    const auto report = [&] {
      meter.add(static_cast<double>(reported - open_.size()) * graph_.size());
      reported = open_.size();
    };
    constexpr std::size_t hub_count = 3;
    add_hub();
    const bool has_tails = *std::ranges::max_element(lower_) > 4;
    if (!has_tails && search_through_cliques(meter)) return std::move(lower_);
    for (tighten(); hubs_.size() < hub_count && open_.size() > lane_count; tighten()) add_hub();
    // What each kind of batch settled when it last ran; the better one runs next.
    std::size_t rim_yield = graph_.size();
    std::size_t open_yield = 0;
    for (std::size_t round = 0; !open_.empty(); ++round) {
      if (round == 3 && has_tails && search_through_cliques(meter)) return std::move(lower_);
      const std::size_t before = open_.size();
      const std::size_t count = lane_count * (round > 1 && graph_.size() > 100'000 ? thread_count() : 1);
      const bool from_rim = open_.size() > count && rim_yield > std::max(open_yield, count);
      search_from(from_rim ? rim(hubs_[round % hubs_.size()], count) : lowest_open(count));
      tighten();
      (from_rim ? rim_yield : open_yield) = before - open_.size();
      // The rim settles words only when a whole level of it is done, so it gets another turn in time.
      if (!from_rim) rim_yield += open_yield / 2;
      report();
    }
    report();
    return std::move(lower_);
  }

 private:
  struct Hub {
    std::vector<int> steps;
    std::vector<std::uint32_t> unsearched;  // Nearest first; its far end is cut back as the rim is done.
  };

  Hub search_plainly(std::uint32_t source) {
    Hub hub;
    graph_.search(source, hub.steps, hub.unsearched);
    const int eccentricity = hub.steps[hub.unsearched.back()];
    for (std::uint32_t vertex = 0; vertex < graph_.size(); ++vertex) {
      const int steps = hub.steps[vertex];
      lower_[vertex] = std::max({lower_[vertex], steps, eccentricity - steps});
      upper_[vertex] = std::min(upper_[vertex], eccentricity + steps);
    }
    was_source_[source] = true;
    return hub;
  }

  void add_hub() {
    const auto central = std::ranges::max_element(
        open_, {}, [&](std::uint32_t vertex) { return std::pair(-lower_[vertex], graph_[vertex].size()); });
    hubs_.push_back(search_plainly(*central));
    for (const std::uint32_t farthest : rim(hubs_.back(), 1)) search_plainly(farthest);
  }

  [[nodiscard]] std::vector<std::uint32_t> rim(const Hub& hub, std::size_t count) const {
    std::vector<std::uint32_t> sources;
    for (auto at = hub.unsearched.rbegin(); at != hub.unsearched.rend() && sources.size() < count; ++at) {
      if (!was_source_[*at]) sources.push_back(*at);
    }
    return sources;
  }

  // Those in a dip of the lower bounds first: what lies uphill from one is likely to be settled with it.
  [[nodiscard]] std::vector<std::uint32_t> lowest_open(std::size_t count) const {
    if (open_.size() <= count) return open_;
    std::vector<std::tuple<bool, int, std::uint32_t>> ranked;
    ranked.reserve(open_.size());
    for (const std::uint32_t vertex : open_) {
      const bool uphill = std::any_of(graph_[vertex].begin(), graph_[vertex].end(),
                                      [&](std::uint32_t other) { return lower_[other] < lower_[vertex]; });
      ranked.emplace_back(uphill, lower_[vertex], vertex);
    }
    std::nth_element(ranked.begin(), ranked.begin() + static_cast<std::ptrdiff_t>(count), ranked.end());
    std::vector<std::uint32_t> sources(count);
    for (std::size_t at = 0; at < count; ++at) sources[at] = std::get<std::uint32_t>(ranked[at]);
    return sources;
  }

  void search_from(const std::vector<std::uint32_t>& sources) {
    std::mutex mutex;
    for_each_batch(graph_, sources, scratch_, [&](BitSearch& search, std::size_t first) {
      run_batch(
          search,
          [&] {
            const std::lock_guard lock(mutex);
            for (const std::uint32_t vertex : search.frontier())
              lower_[vertex] = std::max(lower_[vertex], search.steps());
          },
          [&](std::uint32_t lane, int eccentricity) { upper_[sources[first + lane]] = eccentricity; });
    });
    for (const std::uint32_t source : sources) {
      lower_[source] = upper_[source];
      was_source_[source] = true;
    }
  }

  bool search_through_cliques(ProgressMeter& meter) {
    const auto cliques = batches_for(open_.size()) < 4 ? std::nullopt : CliqueGraph::if_smaller(graph_);
    if (!cliques) return false;
    for_each_batch(cliques->view(), open_, scratch_, [&](BitSearch& search, std::size_t first) {
      meter.add(static_cast<double>(search.frontier().size()) * graph_.size());
      run_batch(
          search, [] {}, [&](std::uint32_t lane, int hops) { lower_[open_[first + lane]] = hops / 2; });
    });
    return true;
  }

  void tighten() {
    for (Hub& hub : hubs_) {
      while (!hub.unsearched.empty() && was_source_[hub.unsearched.back()]) hub.unsearched.pop_back();
      const int reach = hub.unsearched.empty() ? 0 : hub.steps[hub.unsearched.back()];
      for (const std::uint32_t vertex : open_) {
        upper_[vertex] = std::min(upper_[vertex], std::max(lower_[vertex], hub.steps[vertex] + reach));
      }
    }
    // Neighbours differ by one at most. Bounds flow outwards from the centre, so go by lower bound.
    drop_settled();
    std::vector<std::uint32_t> by_bound = open_;
    std::sort(by_bound.begin(), by_bound.end(),
              [&](std::uint32_t a, std::uint32_t b) { return lower_[a] < lower_[b]; });
    for (const std::uint32_t vertex : by_bound) {
      for (const std::uint32_t other : graph_[vertex])
        upper_[vertex] = std::min(upper_[vertex], upper_[other] + 1);
    }
    drop_settled();
  }

  void drop_settled() {
    std::erase_if(open_, [&](std::uint32_t vertex) { return lower_[vertex] == upper_[vertex]; });
  }

  const CompactGraph& graph_;
  BitSearch& scratch_;
  std::vector<int> lower_;  // Never less than the distance to any source so far.
  std::vector<int> upper_;
  std::vector<bool> was_source_;
  std::vector<std::uint32_t> open_;
  std::vector<Hub> hubs_;
};

}  // namespace

std::vector<int> some_eccentricities(const ComponentJob& job, const std::vector<std::uint32_t>& ranks,
                                     ProgressMeter& meter) {
  constexpr std::size_t searches_per_batch = 8;
  std::vector<int> found(ranks.size(), 1);
  if (job.graph.is_complete()) return found;
  if (job.graph.size() <= 64) {
    const std::array<int, 64> all = tiny_eccentricities(job.graph);
    for (std::size_t at = 0; at < ranks.size(); ++at) found[at] = all[ranks[at]];
  } else if (ranks.size() <= searches_per_batch && job.graph.size() > lane_count) {
    std::vector<int> steps;
    std::vector<std::uint32_t> order;
    for (std::size_t at = 0; at < ranks.size(); ++at) {
      job.graph.search(ranks[at], steps, order);
      found[at] = steps[order.back()];
    }
  } else if (ranks.size() <= lane_count) {
    job.search.start(job.graph, ranks);
    run_batch(
        job.search, [] {}, [&](std::uint32_t lane, int eccentricity) { found[lane] = eccentricity; });
  } else {
    const std::vector<int> solved = Bounds(job, ranks).solve(meter);
    for (std::size_t at = 0; at < ranks.size(); ++at) found[at] = solved[ranks[at]];
  }
  return found;
}

void find_eccentricities(const Components& all, std::span<const std::uint32_t> chosen,
                         const Progress& progress,
                         const std::function<void(const ComponentJob&, std::span<const int>)>& take) {
  ProgressMeter meter(progress, squared_sizes(all, chosen));
  for_each_component(all, chosen, [&](const ComponentJob& job) {
    std::vector<std::uint32_t> ranks(job.graph.size());
    std::iota(ranks.begin(), ranks.end(), 0);
    take(job, some_eccentricities(job, ranks, meter));
  });
  if (progress) progress(1);
}

}  // namespace wordgraph::detail
