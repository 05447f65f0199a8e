// Brandes's algorithm (2001) on a component's core. Pendant trees are folded into the word they hang
// from, which then counts as that many sources and targets; inside a tree every ladder is unique, so
// its share follows from the branch sizes. Each search lists the arcs of its shortest ladders once,
// and both sums then run over that flat list without a branch. A dense core is searched through
// the hubs of its cliques, which stand for no word.
//
// Boost's own version resets the whole graph for each source and counts paths in an integer.
#include <algorithm>
#include <limits>
#include <map>
#include <mutex>
#include <utility>

#include <wordgraph/analysis.hpp>

#include "graph/graph_data.hpp"
#include "search/cliques.hpp"
#include "search/component_jobs.hpp"
#include "support/draw.hpp"
#include "support/message.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

struct Core {
  std::vector<std::uint32_t> starts{0};
  std::vector<std::uint32_t> targets;
  std::vector<std::uint32_t> origins;  // Each vertex's number in the component,
  std::vector<double> weights;         // and the words that it stands for.
  std::optional<CliqueGraph> cliques;

  [[nodiscard]] CompactGraph graph() const {
    return cliques ? cliques->view() : CompactGraph{starts, targets.data()};
  }
};

// Adds to `scores` the pairs that a word separates in the trees hanging from it.
Core fold_trees(const CompactGraph& graph, std::vector<double>& scores) {
  const std::uint32_t size = graph.size();
  std::vector<double> weights(size, 1);
  std::vector<std::uint32_t> degrees(size);
  std::vector<std::uint32_t> leaves;
  for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
    degrees[vertex] = static_cast<std::uint32_t>(graph[vertex].size());
    if (degrees[vertex] == 1) leaves.push_back(vertex);
  }
  while (!leaves.empty()) {
    const std::uint32_t leaf = leaves.back();
    leaves.pop_back();
    degrees[leaf] = 0;
    for (const std::uint32_t stem : graph[leaf]) {
      if (degrees[stem] == 0) continue;
      scores[stem] += weights[leaf] * (size - weights[stem] - weights[leaf]);
      weights[stem] += weights[leaf];
      if (--degrees[stem] == 1) leaves.push_back(stem);
    }
  }

  Core core;
  std::vector<std::uint32_t> numbers(size);
  for (std::uint32_t vertex = 0; vertex < size; ++vertex) {
    if (degrees[vertex] == 0) continue;
    numbers[vertex] = static_cast<std::uint32_t>(core.origins.size());
    core.origins.push_back(vertex);
    core.weights.push_back(weights[vertex]);
  }
  for (const std::uint32_t vertex : core.origins) {
    for (const std::uint32_t other : graph[vertex]) {
      if (degrees[other] != 0) core.targets.push_back(numbers[other]);
    }
    core.starts.push_back(static_cast<std::uint32_t>(core.targets.size()));
  }
  core.cliques = CliqueGraph::if_smaller(core.graph());
  core.weights.resize(core.graph().size());
  return core;
}

class Brandes {
 public:
  Brandes(const Core& core, bool is_sample)
      : core_(core),
        is_sample_(is_sample),
        steps_(core.graph().size()),
        queue_(core.graph().size() + 1),
        arcs_(core.graph().arc_count() / 2 + 1) {}

  void add_source(std::uint32_t source, std::vector<double>& scores) {
    const std::span<const Arc> arcs = find_arcs(source);
    if (accumulate(source, arcs, narrow_, scores) || accumulate(source, arcs, wide_, scores)) return;
    throw Failure("betweenness is out of range: two words have about 10^" +
                  std::to_string(std::numeric_limits<long double>::max_exponent10) +
                  " shortest ladders or more");
  }

 private:
  struct Arc {
    std::uint32_t from;
    std::uint32_t to;
  };

  template <class Real>
  struct Sums {
    std::vector<Real> ladders;  // From the source.
    std::vector<Real> own;      // The vertex's weight for each of those,
    std::vector<Real> beyond;   // and that of all vertices further on.
  };

  std::span<const Arc> find_arcs(std::uint32_t source) {
    constexpr std::uint32_t unseen = std::numeric_limits<std::uint32_t>::max();
    std::fill(steps_.begin(), steps_.end(), unseen);
    const CompactGraph graph = core_.graph();
    std::uint32_t* const steps = steps_.data();
    std::uint32_t* tail = queue_.data();
    Arc* arc = arcs_.data();
    steps[source] = 0;
    *tail++ = source;
    // A level's words are marked only after all its arcs are listed: most arcs lead nowhere new.
    const std::uint32_t* head = queue_.data();
    for (std::uint32_t level = 1; head < tail; ++level) {
      const Arc* listed = arc;
      for (; head < tail; ++head) {
        const std::uint32_t vertex = *head;
        for (const std::uint32_t other : graph[vertex]) {
          const bool is_new = steps[other] == unseen;
          *arc = {vertex, other};
          arc += is_new ? 1 : 0;
        }
      }
      for (; listed < arc; ++listed) {
        const std::uint32_t other = listed->to;
        const bool is_new = std::exchange(steps[other], level) == unseen;
        *tail = other;
        tail += is_new ? 1 : 0;
      }
    }
    return {arcs_.data(), arc};
  }

  // Returns false, and adds nothing, if the ladder counts are too large for Real.
  template <class Real>
  bool accumulate(std::uint32_t source, std::span<const Arc> arcs, Sums<Real>& sums,
                  std::vector<double>& scores) const {
    const std::size_t size = steps_.size();
    sums.ladders.assign(size, 0);
    sums.beyond.assign(size, 0);
    sums.own.resize(size);
    sums.ladders[source] = 1;
    for (const Arc& arc : arcs) sums.ladders[arc.to] += sums.ladders[arc.from];
    const Real most = std::numeric_limits<Real>::max() / Real(1e20);
    if (std::any_of(sums.ladders.begin(), sums.ladders.end(), [&](Real count) { return count > most; }))
      return false;
    for (std::size_t vertex = 0; vertex < size; ++vertex)
      sums.own[vertex] = core_.weights[vertex] / sums.ladders[vertex];
    for (std::size_t vertex = 0; is_sample_ && vertex < size; ++vertex)
      sums.own[vertex] /= std::max(steps_[vertex], 1U);
    for (auto arc = arcs.rbegin(); arc != arcs.rend(); ++arc) {
      sums.beyond[arc->from] += sums.own[arc->to] + sums.beyond[arc->to];
    }
    sums.beyond[source] = 0;
    // Each pair is met from both ends. In a sample an end counts by its distance from the word, or the
    // neighbours of the sources would stand out (Geisberger, Sanders and Schultes, 2008).
    for (std::size_t vertex = 0; vertex < scores.size(); ++vertex) {
      const double weight = core_.weights[source] * (is_sample_ ? steps_[vertex] : 0.5);
      scores[vertex] += weight * static_cast<double>(sums.ladders[vertex] * sums.beyond[vertex]);
    }
    return true;
  }

  const Core& core_;
  bool is_sample_;
  std::vector<std::uint32_t> steps_;
  std::vector<std::uint32_t> queue_;
  std::vector<Arc> arcs_;
  Sums<double> narrow_;
  Sums<long double> wide_;
};

// Shares of the sources are fixed by the size alone and added in order, so that the sums have the
// same bits on any number of threads.
std::vector<double> score_component(const CompactGraph& graph, const MeasureOptions& options,
                                    ProgressMeter& meter) {
  constexpr std::size_t most_shares = 64;
  std::vector<double> scores(graph.size());
  const Core core = graph.is_complete() ? Core{} : fold_trees(graph, scores);
  const std::size_t size = core.origins.size();
  const double work = static_cast<double>(graph.size()) * graph.size();
  if (size == 0) meter.add(work);
  const std::vector<std::uint32_t> sources =
      Draw(options.seed).sample(static_cast<std::uint32_t>(size), options.sample);
  std::vector<std::vector<double>> shares(
      std::min(sources.size() < size ? 8 : most_shares, (sources.size() + 255) / 256));
  parallel_tasks(shares.size(), [&](std::size_t share) {
    Brandes brandes(core, sources.size() < size);
    shares[share].resize(size);
    for (std::size_t at = share; at < sources.size(); at += shares.size()) {
      brandes.add_source(sources[at], shares[share]);
      meter.add(work / static_cast<double>(sources.size()));
    }
  });
  for (const std::vector<double>& share : shares) {
    const double scale = static_cast<double>(size) / static_cast<double>(sources.size());
    for (std::size_t vertex = 0; vertex < size; ++vertex)
      scores[core.origins[vertex]] += scale * share[vertex];
  }
  return scores;
}

// One word's score costs as much as its whole component's, so those of large components are kept.
class KnownScores {
 public:
  std::shared_ptr<const std::vector<double>> of(const ComponentJob& job, const MeasureOptions& options,
                                                ProgressMeter& meter) {
    if (options.sample != 0 && options.sample < job.members.size()) {
      return std::make_shared<const std::vector<double>>(score_component(job.graph, options, meter));
    }
    constexpr std::size_t smallest_kept = 64;
    const WordId first = job.members[0];
    std::unique_lock lock(kept_state_mutex());
    if (const auto found = by_first_word_.find(first); found != by_first_word_.end()) {
      lock.unlock();
      meter.add(squared(job.members.size()));
      return found->second;
    }
    lock.unlock();
    auto scores = std::make_shared<const std::vector<double>>(score_component(job.graph, {}, meter));
    lock.lock();
    if (job.members.size() >= smallest_kept) by_first_word_.emplace(first, scores);
    return scores;
  }

 private:
  std::map<WordId, std::shared_ptr<const std::vector<double>>> by_first_word_;
};

}  // namespace
}  // namespace detail

std::vector<double> betweenness(const WordGraph& graph, std::span<const WordId> words,
                                const Progress& progress) {
  return sampled_betweenness(graph, words, {.progress = progress});
}

std::vector<double> sampled_betweenness(const WordGraph& graph, std::span<const WordId> words,
                                        const MeasureOptions& options) {
  const detail::GraphData& data = detail::Access::data(graph);
  const detail::Components& all = data.components();
  const detail::AskedWords asked(all, words);
  detail::KnownScores& known = data.kept<detail::KnownScores>();
  detail::ProgressMeter meter(options.progress, squared_sizes(all, asked.components()));
  std::vector<double> found(words.size());
  for_each_component(all, asked.components(), [&](const detail::ComponentJob& job) {
    const std::shared_ptr<const std::vector<double>> scores = known.of(job, options, meter);
    for (const auto& word : asked.in(job)) found[word.row] = (*scores)[word.rank];
  });
  return found;
}

}  // namespace wordgraph
