// A source's own blemish is the least that its puzzles can have. So sources are tried in that order, and
// one whose best puzzle is worse than another's promise waits its turn.
#include "ladders/puzzles/dealer.hpp"

#include <algorithm>

#include "ladders/puzzles/begins.hpp"

namespace wordgraph::detail {
namespace {

// So many searches for something better, or in vain, are enough.
constexpr std::size_t patience = 64;

}  // namespace

Dealer::Dealer(const GraphData& graph, const PuzzleOptions& options, PuzzleStock& stock,
               std::span<const PuzzleSource> sources, int steps)
    : graph_(graph), options_(options), stock_(stock), sources_(sources), steps_(steps) {}

std::optional<Puzzle> Dealer::next(std::size_t wanted) {
  if (quota_ == 0) {
    const bool has_fixed_end = stock_.words().begin || stock_.words().target;
    if (auto puzzle = has_fixed_end ? std::nullopt : with_unused_ends()) return puzzle;
    quota_ = has_fixed_end ? wanted : 1;
    for (const PuzzleSource& source : sources_) {
      if (may_have_one(source)) round_.push_back(source.offer.word);
    }
  }
  while (ready_.empty() && !(round_.empty() && next_round_.empty())) deal_with_used_ends(wanted);
  if (ready_.empty()) return std::nullopt;
  Puzzle puzzle = std::move(ready_.front());
  ready_.pop_front();
  return puzzle;
}

std::optional<Puzzle> Dealer::with_unused_ends() {
  for (std::size_t tried = 0;;) {
    if ((tried < patience || waiting_.empty()) && has_more_promising_source()) {
      tried += try_source(sources_[untried_++].offer) ? 1U : 0U;
      continue;
    }
    if (waiting_.empty()) return std::nullopt;
    auto best = waiting_.extract(waiting_.begin());
    Offer& source = best.key();
    Hand& hand = best.mapped();
    std::erase_if(hand, [&](const auto& card) { return stock_.uses(card.first.word) > 0; });
    if (hand.empty() || stock_.uses(source.word) > 0) {
      try_source(source);
    } else if (hand[0].first.blemish > source.blemish) {
      source.blemish = hand[0].first.blemish;
      waiting_.insert(std::move(best));
    } else {
      stock_.take(source.word, hand[0].first.word);
      return std::move(hand[0].second);
    }
  }
}

bool Dealer::has_more_promising_source() {
  while (untried_ < sources_.size() && !may_have_one(sources_[untried_])) ++untried_;
  return untried_ < sources_.size() &&
         (waiting_.empty() || sources_[untried_].offer < waiting_.begin()->first);
}

bool Dealer::try_source(Offer source) {
  constexpr std::size_t hand_size = 6;
  if (stock_.uses(source.word) > 0) return false;
  Hand hand;
  for (const Offer& offer : offers(source.word)) {
    if (offer.uses > 0 || hand.size() == hand_size) break;
    hand.emplace_back(offer, stock_.puzzle(source.word, offer.word));
  }
  if (hand.empty()) return false;
  source.blemish = hand[0].first.blemish;
  waiting_.emplace(source, std::move(hand));
  return true;
}

// The first round is for the words that are still unused. Each later one takes twice as many from a source as
// the one before, so that listing all stays cheap.
void Dealer::deal_with_used_ends(std::size_t wanted) {
  if (round_.empty()) {
    round_.swap(next_round_);
    if (!std::exchange(is_first_round_, false)) quota_ *= 2;
  }
  const WordId source = round_.front();
  round_.pop_front();
  if (is_first_round_ && stock_.uses(source) > 0) return next_round_.push_back(source);
  const std::vector<Offer> found = offers(source);
  const std::size_t taken = std::min({quota_, wanted, found.size()});
  for (const Offer& offer : std::span(found).first(taken)) {
    ready_.push_back(stock_.puzzle(source, offer.word));
    stock_.take(source, offer.word);
  }
  if (taken < found.size()) next_round_.push_back(source);
}

std::vector<Offer> Dealer::offers(WordId source) {
  std::vector<Offer> found = stock_.offers(source, steps_);
  if (found.empty() && ++fruitless_ == patience) {
    std::vector<WordId> candidates;
    for (const PuzzleSource& other : sources_) {
      if (may_have_one(other)) candidates.push_back(other.offer.word);
    }
    fruitful_ = fruitful_begins(graph_, candidates, stock_.words(), steps_, options_);
    for (std::deque<WordId>* round : {&round_, &next_round_})
      std::erase_if(*round, [&](WordId id) { return !fruitful_[id]; });
  }
  return found;
}

bool Dealer::may_have_one(const PuzzleSource& source) const {
  return source.reach >= steps_ && (fruitful_.empty() || fruitful_[source.offer.word]);
}

}  // namespace wordgraph::detail
