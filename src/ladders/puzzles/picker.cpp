// Sources are tried in the order of their own penalties. A puzzle that none of them has found yet has two
// untried ends, so at least twice the next one's penalty. A source whose best puzzle is worse waits its turn.
#include "ladders/puzzles/picker.hpp"

#include <algorithm>
#include <functional>

#include "ladders/puzzles/begins.hpp"

namespace wordgraph::detail {
namespace {

// So many searches for something better, or in vain, are enough.
constexpr std::size_t patience = 64;
// Each puzzle earns this many more of the first kind, so that the work grows in step with the count.
constexpr std::size_t tries_per_puzzle = 2;
constexpr std::size_t shortlist_size = 64;

}  // namespace

PuzzlePicker::PuzzlePicker(const GraphData& graph, const PuzzleOptions& options, PuzzleSupply& supply,
                           std::span<const PuzzleSource> sources, int steps)
    : graph_(graph), options_(options), supply_(supply), sources_(sources), steps_(steps) {}

std::optional<Puzzle> PuzzlePicker::next(std::size_t wanted) {
  // The first puzzles are chosen with most care, since most people ask for no more.
  if (untried_ == 0) tries_left_ = patience + 2 * std::min(wanted, patience);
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
  for (;;) {
    const bool has_good_one = !waiting_.empty() && waiting_.begin()->first.penalty < unfit_penalty;
    if ((tries_left_ > 0 || !has_good_one) && has_more_promising_source()) {
      tries_left_ -= std::min<std::size_t>(tries_left_, 1);
      try_source(sources_[untried_++].candidate);
      continue;
    }
    if (waiting_.empty()) return std::nullopt;
    auto best = waiting_.extract(waiting_.begin());
    Candidate& source = best.key();
    if (supply_.uses(source.word) > 0) continue;
    std::vector<Candidate>& ends = best.mapped().ends;
    while (!ends.empty() && supply_.uses(ends.back().word) > 0) ends.pop_back();
    if (ends.empty()) {
      if (!best.mapped().is_whole) try_source(source);
    } else if (ends.back().penalty > source.penalty) {
      source.penalty = ends.back().penalty;
      waiting_.insert(std::move(best));
    } else if (auto puzzle = supply_.take(source.word, ends.back().word,
                                          source.penalty >= PuzzleSupply::for_repeating)) {
      tries_left_ += tries_per_puzzle;
      return puzzle;
    } else {
      Candidate put_off = ends.back();
      ends.pop_back();
      put_off.penalty += PuzzleSupply::for_repeating;
      // A list that is cut short is made again when it runs out, and then has this one last.
      if (best.mapped().is_whole)
        ends.insert(std::upper_bound(ends.begin(), ends.end(), put_off, std::greater()), put_off);
      waiting_.insert(std::move(best));
    }
  }
}

bool PuzzlePicker::has_more_promising_source() {
  while (untried_ < sources_.size() &&
         (!may_have_one(sources_[untried_]) || supply_.uses(sources_[untried_].candidate.word) > 0))
    ++untried_;
  return untried_ < sources_.size() &&
         (waiting_.empty() || 2 * sources_[untried_].candidate.penalty < waiting_.begin()->first.penalty);
}

void PuzzlePicker::try_source(Candidate source) {
  std::vector<Candidate> ends = candidates(source.word, shortlist_size);
  std::erase_if(ends, [](const Candidate& end) { return end.uses > 0; });
  if (ends.empty()) return;
  source.penalty = ends[0].penalty;
  waiting_.emplace(source, Shortlist{{ends.rbegin(), ends.rend()}, ends.size() < shortlist_size});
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
  const auto share = std::min<std::size_t>({quota_, wanted, graph_.words.size()});
  std::vector<Candidate> found = candidates(source, 4 * share + shortlist_size);
  std::size_t taken = 0;
  // Among ends that were used equally often, those that would repeat a run wait for the rest.
  for (std::size_t at = 0; at < found.size() && taken < share; ++at) {
    Candidate end = found[at];
    if (auto puzzle = supply_.take(source, end.word, end.penalty >= PuzzleSupply::for_repeating)) {
      ready_.push_back(std::move(*puzzle));
      ++taken;
      continue;
    }
    end.penalty += PuzzleSupply::for_repeating;
    const auto rest = found.begin() + static_cast<std::ptrdiff_t>(at) + 1;
    found.insert(std::upper_bound(rest, found.end(), end), end);
  }
  if (taken == share) next_round_.push_back(source);
}

std::vector<Candidate> PuzzlePicker::candidates(WordId source, std::size_t most) {
  std::vector<Candidate> found = supply_.candidates(source, steps_, most);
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
