// Distances for many pairs in one component. The first few go to a bidirectional search, whose work
// then tells whether the rest are cheaper that way or 512 sources at a time.
#include "ladders/pair_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <numeric>

#include "search/bit_search.hpp"

namespace wordgraph::detail {
namespace {

class Bidirectional {
 public:
  Bidirectional(const CompactGraph& graph, std::span<const std::uint32_t> goals)
      : graph_(graph), goals_(goals), marks_(graph.size()) {}

  // Grows the smaller frontier a whole level at a time, so the first meeting is a shortest one.
  int steps(const PairQuestion& question) {
    base_ += 2;
    const std::span<const std::uint32_t> goals = question.goals(goals_);
    for (const std::uint32_t goal : goals) marks_[goal] = base_ + 1;
    if (marks_[question.source] == base_ + 1) return 0;
    marks_[question.source] = base_;
    frontiers_[0].assign(1, question.source);
    frontiers_[1].assign(goals.begin(), goals.end());
    for (int steps = 1;; ++steps) {
      if (grow(frontiers_[0].size() <= frontiers_[1].size() ? 0 : 1)) return steps;
    }
  }

  [[nodiscard]] std::size_t arcs_scanned() const { return arcs_scanned_; }

 private:
  bool grow(std::uint32_t side) {
    const std::uint32_t mine = base_ + side;
    const std::uint32_t theirs = base_ + 1 - side;
    std::size_t size = 0;
    for (const std::uint32_t vertex : frontiers_[side]) {
      const std::span<const std::uint32_t> neighbors = graph_[vertex];
      arcs_scanned_ += neighbors.size();
      for (const std::uint32_t other : neighbors) {
        if (marks_[other] == theirs) return true;
        next_[size] = other;
        size += marks_[other] != mine ? 1U : 0U;
        marks_[other] = mine;
      }
    }
    frontiers_[side].assign(next_.begin(), next_.begin() + static_cast<std::ptrdiff_t>(size));
    return false;
  }

  CompactGraph graph_;
  std::span<const std::uint32_t> goals_;
  std::vector<std::uint32_t> marks_;  // base_ + the side that reached a vertex; less if neither did.
  std::uint32_t base_ = 0;
  std::array<std::vector<std::uint32_t>, 2> frontiers_;
  std::vector<std::uint32_t> next_ = std::vector<std::uint32_t>(marks_.size() + 1);
  std::size_t arcs_scanned_ = 0;
};

// Returns the arcs scanned.
std::size_t answer_one_by_one(const CompactGraph& graph, std::span<PairQuestion> questions,
                              std::span<const std::uint32_t> goals, ProgressMeter& meter) {
  Bidirectional search(graph, goals);
  for (PairQuestion& question : questions) question.steps = search.steps(question);
  meter.add(static_cast<double>(questions.size()));
  return search.arcs_scanned();
}

struct Pending {
  std::uint32_t lane;
  std::uint32_t goal;
  std::uint32_t question;
};

void answer_batch(BitSearch& search, std::span<Pending> pending, std::span<PairQuestion> questions) {
  std::vector<std::uint32_t> arrived(pending.size());
  do {
    // Who has arrived cannot be predicted, so there is no branch on it.
    std::size_t waiting = 0;
    std::size_t done = 0;
    for (const Pending entry : pending) {
      const std::size_t has_arrived = search.has_reached(entry.lane, entry.goal) ? 1 : 0;
      pending[waiting] = entry;
      arrived[done] = entry.question;
      waiting += 1 - has_arrived;
      done += has_arrived;
    }
    pending = pending.first(waiting);
    for (const std::uint32_t index : std::span(arrived).first(done))
      questions[index].steps = std::min(questions[index].steps, search.steps());
  } while (!pending.empty() && search.advance());
}

void answer_in_batches(const ComponentJob& job, std::span<PairQuestion> questions,
                       std::span<const std::uint32_t> goals, const std::vector<std::uint32_t>& sources,
                       ProgressMeter& meter) {
  std::vector<std::uint32_t> place(job.graph.size());
  for (std::uint32_t index = 0; index < sources.size(); ++index) place[sources[index]] = index;
  // Each batch gets its questions in one stretch of memory.
  std::vector<std::size_t> ends(batches_for(sources.size()) + 1);
  for (const PairQuestion& question : questions) ++ends[place[question.source] / lane_count + 1];
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  const std::vector<std::size_t> starts = ends;
  for (std::size_t batch = 0; batch + 1 < starts.size(); ++batch) {
    while (ends[batch] < starts[batch + 1]) {
      PairQuestion& question = questions[ends[batch]];
      std::swap(question, questions[ends[place[question.source] / lane_count]++]);
    }
  }
  for_each_batch(job.graph, sources, job.search, [&](BitSearch& search, std::size_t first) {
    const std::size_t batch = first / lane_count;
    const std::span<PairQuestion> own = questions.subspan(starts[batch], starts[batch + 1] - starts[batch]);
    std::vector<Pending> pending;
    pending.reserve(own.size());
    for (std::uint32_t index = 0; index < own.size(); ++index) {
      own[index].steps = std::numeric_limits<int>::max();
      for (const std::uint32_t goal : own[index].goals(goals))
        pending.push_back({place[own[index].source] % lane_count, goal, index});
    }
    answer_batch(search, pending, own);
    meter.add(static_cast<double>(own.size()));
  });
}

// The end that more questions share becomes the source, so that one word to many takes one lane.
void share_sources(const CompactGraph& graph, std::span<PairQuestion> questions) {
  std::vector<std::uint32_t> uses(graph.size());
  for (const PairQuestion& question : questions) {
    ++uses[question.source];
    if (question.goal_count == 1) ++uses[question.goal];
  }
  for (PairQuestion& question : questions) {
    if (question.goal_count == 1 && uses[question.source] < uses[question.goal])
      std::swap(question.source, question.goal);
  }
}

}  // namespace

void answer_pairs(const ComponentJob& job, std::span<PairQuestion> questions,
                  std::span<const std::uint32_t> goals, ProgressMeter& meter) {
  constexpr std::size_t trial_size = 32;
  constexpr std::size_t share = 1024;
  // A batch costs about as much as scanning every arc this many times, one at a time.
  constexpr std::size_t scans_per_batch = 8;

  const std::size_t tried = std::min(trial_size, questions.size());
  const std::size_t scanned = answer_one_by_one(job.graph, questions.first(tried), goals, meter);
  questions = questions.subspan(tried);
  if (questions.empty()) return;

  share_sources(job.graph, questions);
  std::vector<bool> is_source(job.graph.size());
  for (const PairQuestion& question : questions) is_source[question.source] = true;
  std::vector<std::uint32_t> sources;
  for (std::uint32_t vertex = 0; vertex < job.graph.size(); ++vertex) {
    if (is_source[vertex]) sources.push_back(vertex);
  }
  const std::size_t batches = batches_for(sources.size());
  if (std::uint64_t{batches} * scans_per_batch * job.graph.arc_count() <
      std::uint64_t{scanned} / tried * questions.size()) {
    return answer_in_batches(job, questions, goals, sources, meter);
  }
  parallel_tasks((questions.size() + share - 1) / share, [&](std::size_t task) {
    answer_one_by_one(job.graph,
                      questions.subspan(task * share, std::min(share, questions.size() - task * share)),
                      goals, meter);
  });
}

}  // namespace wordgraph::detail
