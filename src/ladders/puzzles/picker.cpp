// A source's own penalty is the least that its puzzles can have. So sources are tried in that order, and
// one whose best puzzle is worse than another's promise waits its turn.
#include "ladders/puzzles/picker.hpp"

#include <algorithm>

#include "ladders/puzzles/begins.hpp"

namespace wordgraph::detail {
namespace {

// So many searches for something better, or in vain, are enough.
constexpr std::size_t patience = 64;

}  // namespace

PuzzlePicker::PuzzlePicker(const GraphData& graph, const PuzzleOptions& options, PuzzleSupply& supply,
                           std::span<const PuzzleSource> sources, int steps)
    : graph_(graph), options_(options), supply_(supply), sources_(sources), steps_(steps) {}

std::optional<Puzzle> PuzzlePicker::next(std::size_t wanted) {
  if (quota_ == 0) {
    const bool has_fixed_end = supply_.words().begin || supply_.words().target;
    if (auto puzzle = has_fixed_end ? std::nullopt : with_unused_ends()) return puzzle;
    quota_ = has_fixed_end ? wanted : 1;
    for (const PuzzleSource& source : sources_) {
      if (may_have_one(source)) round_.push_back(source.candidate.word);
    }
  }
  while (ready_.empty() && !(round_.empty() && next_round_.empty())) pick_with_used_ends(wanted);
  if (ready_.empty()) return std::nullopt;
  Puzzle puzzle = std::move(ready_.front());
  ready_.pop_front();
  return puzzle;
}

std::optional<Puzzle> PuzzlePicker::with_unused_ends() {
  for (std::size_t tried = 0;;) {
    if ((tried < patience || waiting_.empty()) && has_more_promising_source()) {
      tried += try_source(sources_[untried_++].candidate) ? 1U : 0U;
      continue;
    }
    if (waiting_.empty()) return std::nullopt;
    auto best = waiting_.extract(waiting_.begin());
    Candidate& source = best.key();
    Shortlist& shortlist = best.mapped();
    std::erase_if(shortlist, [&](const auto& entry) { return supply_.uses(entry.first.word) > 0; });
    if (shortlist.empty() || supply_.uses(source.word) > 0) {
      try_source(source);
    } else if (shortlist[0].first.penalty > source.penalty) {
      source.penalty = shortlist[0].first.penalty;
      waiting_.insert(std::move(best));
    } else {
      supply_.take(source.word, shortlist[0].first.word);
      return std::move(shortlist[0].second);
    }
  }
}

bool PuzzlePicker::has_more_promising_source() {
  while (untried_ < sources_.size() && !may_have_one(sources_[untried_])) ++untried_;
  return untried_ < sources_.size() &&
         (waiting_.empty() || sources_[untried_].candidate < waiting_.begin()->first);
}

bool PuzzlePicker::try_source(Candidate source) {
  constexpr std::size_t shortlist_size = 6;
  if (supply_.uses(source.word) > 0) return false;
  Shortlist shortlist;
  for (const Candidate& candidate : candidates(source.word)) {
    if (candidate.uses > 0 || shortlist.size() == shortlist_size) break;
    shortlist.emplace_back(candidate, supply_.puzzle(source.word, candidate.word));
  }
  if (shortlist.empty()) return false;
  source.penalty = shortlist[0].first.penalty;
  waiting_.emplace(source, std::move(shortlist));
  return true;
}

// The first round is for the words that are still unused. Each later one takes twice as many from a source as
// the one before, so that listing all stays cheap.
void PuzzlePicker::pick_with_used_ends(std::size_t wanted) {
  if (round_.empty()) {
    round_.swap(next_round_);
    if (!std::exchange(is_first_round_, false)) quota_ *= 2;
  }
  const WordId source = round_.front();
  round_.pop_front();
  if (is_first_round_ && supply_.uses(source) > 0) return next_round_.push_back(source);
  const std::vector<Candidate> found = candidates(source);
  const std::size_t taken = std::min({quota_, wanted, found.size()});
  for (const Candidate& candidate : std::span(found).first(taken)) {
    ready_.push_back(supply_.puzzle(source, candidate.word));
    supply_.take(source, candidate.word);
  }
  if (taken < found.size()) next_round_.push_back(source);
}

std::vector<Candidate> PuzzlePicker::candidates(WordId source) {
  std::vector<Candidate> found = supply_.candidates(source, steps_);
  if (found.empty() && ++fruitless_ == patience) {
    std::vector<WordId> left;
    for (const PuzzleSource& other : sources_) {
      if (may_have_one(other)) left.push_back(other.candidate.word);
    }
    fruitful_ = fruitful_begins(graph_, left, supply_.words(), steps_, options_);
    for (std::deque<WordId>* round : {&round_, &next_round_})
      std::erase_if(*round, [&](WordId id) { return !fruitful_[id]; });
  }
  return found;
}

bool PuzzlePicker::may_have_one(const PuzzleSource& source) const {
  return source.reach >= steps_ && (fruitful_.empty() || fruitful_[source.candidate.word]);
}

}  // namespace wordgraph::detail
