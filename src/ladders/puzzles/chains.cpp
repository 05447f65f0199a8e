// A depth-first walk from the best begin word that is left, which tries unused and familiar words first. It
// does not look ahead, so it is kept to such words alone while that works, and next to those that a child
// knows. In each round, a begin word that takes too long goes to the back, and gets twice the time at its
// next turn.
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <wordgraph/puzzles.hpp>

#include "ladders/puzzles/chain_words.hpp"
#include "support/cancel.hpp"

namespace wordgraph {
namespace detail {
namespace {

class ChainMaker {
 public:
  ChainMaker(const GraphData& graph, ChainWords& words, std::size_t steps, const ChainOptions& options)
      : graph_(graph),
        words_(words),
        steps_(steps),
        least_in_focus_(options.focus.empty() ? 0 : std::min<std::size_t>(3, steps + 1)),
        most_work_(options.may_be_shorter ? 250'000 : 2'000'000),
        alphabet_(graph.segmenter()),
        uses_(graph.words.size()),
        is_in_chain_(graph.words.size()) {
    const Components& all = graph.components();
    std::vector<std::size_t> in_focus(all.size());
    for (WordId id = 0; id < graph.words.size(); ++id)
      in_focus[all.index_of[id]] += words.is_in_focus[id] ? 1U : 0U;
    const std::optional<WordId> fixed = words.vocabulary.begin;
    for (WordId id = 0; id < graph.words.size(); ++id) {
      if (!(fixed ? id == fixed : words.may_show(id)) || all[all.index_of[id]].size() <= steps_ ||
          in_focus[all.index_of[id]] < least_in_focus_)
        continue;
      const Begin begin{0,
                        !words.is_easy[id],
                        least_in_focus_ > 0 && !words.is_in_focus[id],
                        0,
                        20 * words.surplus[id] + words.penalties.of_end(id),
                        words.penalties.tie_break(id),
                        id};
      begins_.insert(begin);
      if (fixed || words.is_easy[id]) easy_begins_.insert(begin);
    }
    for (auto begin = easy_begins_.rbegin(); begin != easy_begins_.rend(); ++begin)
      first_tries_.push_back(begin->word);
  }

  [[nodiscard]] bool has_tried_all() const { return begins_.empty(); }

  // Empty if there is none, or if it gives up.
  Ladder next() {
    std::vector<WordId> chain = walk_on_best_words();
    if (chain.empty()) chain = walk_in_turns(easy_begins_, most_work_ / 10, Reach::easy);
    if (chain.empty()) easy_begins_.clear();
    if (chain.empty()) chain = walk_in_turns(begins_, most_work_, Reach::any);
    return chain.empty() ? Ladder() : accept(chain);
  }

 private:
  struct Begin {
    unsigned failures;
    bool is_hard;
    bool lacks_focus;
    std::size_t uses;
    int penalty;
    std::uint64_t tie_break;
    WordId word;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0.
    std::strong_ordering operator<=>(const Begin&) const = default;
  };
  enum class Reach { best, easy, any };
  struct Link {
    WordId word;
    std::size_t position;         // The one that changed, from 1; 0 for none in particular.
    std::vector<WordId> untried;  // The best last.
  };

  [[nodiscard]] std::size_t first_turn() const { return std::min(20 * steps_, most_work_); }
  [[nodiscard]] bool is_within(WordId id, Reach reach) const {
    return reach == Reach::any ||
           (words_.is_easy[id] &&
            (reach == Reach::easy || (uses_[id] == 0 && words_.penalties.of_rung(id) <= 3)));
  }

  std::vector<WordId> walk_on_best_words() {
    for (work_ = 0; !first_tries_.empty() && work_ < most_work_ / 100; first_tries_.pop_back()) {
      if (!words_.vocabulary.begin && !is_within(first_tries_.back(), Reach::best)) continue;
      std::vector<WordId> chain = walk_from(first_tries_.back(), work_ + first_turn(), Reach::best);
      if (!chain.empty()) return chain;
    }
    return {};
  }

  std::vector<WordId> walk_in_turns(std::set<Begin>& begins, std::size_t most, Reach reach) {
    for (work_ = 0; !begins.empty() && work_ < most;) {
      stop_if_cancelled();
      Begin begin = begins.extract(begins.begin()).value();
      if (begin.uses != uses_[begin.word]) {
        begin.uses = uses_[begin.word];
        begins.insert(begin);
        continue;
      }
      const std::size_t limit = std::min(most, work_ + (first_turn() << std::min(begin.failures, 10U)));
      std::vector<WordId> chain = walk_from(begin.word, limit, reach);
      if (chain.empty() && work_ < limit) continue;
      begin.failures += chain.empty() ? 1U : 0U;
      begins.insert(begin);
      if (!chain.empty()) return chain;
    }
    return {};
  }

  std::vector<WordId> walk_from(WordId begin, std::size_t limit, Reach reach) {
    std::vector<Link> links;
    std::vector<WordId> chain;
    std::size_t in_focus = 0;
    const auto enter = [&](WordId word, std::size_t position) {
      is_in_chain_[word] = true;
      in_focus += words_.is_in_focus[word] ? 1U : 0U;
      chain.push_back(word);
      const bool can_go_on =
          chain.size() <= steps_ && in_focus + steps_ + 1 - chain.size() >= least_in_focus_;
      // Every other word is enough, or the pupil would not have to listen for the letter.
      const bool wants_focus =
          least_in_focus_ > 0 && (in_focus < least_in_focus_ || 2 * in_focus <= chain.size());
      links.push_back(
          {word, position, can_go_on ? ways_on(word, reach, wants_focus) : std::vector<WordId>()});
    };
    for (enter(begin, 0); !links.empty() && work_ < limit; ++work_) {
      if (chain.size() > steps_ && in_focus >= least_in_focus_ && !made_.contains(either_way(chain))) break;
      Link& last = links.back();
      if (last.untried.empty()) {
        is_in_chain_[last.word] = false;
        in_focus -= words_.is_in_focus[last.word] ? 1U : 0U;
        links.pop_back();
        chain.pop_back();
        continue;
      }
      const WordId next = last.untried.back();
      last.untried.pop_back();
      const std::size_t position = position_between(last.word, next);
      const bool is_third = position != 0 && links.size() > 2 && position == last.position &&
                            position == links.end()[-2].position;
      if (!is_third) enter(next, position);
    }
    for (const WordId word : chain) is_in_chain_[word] = false;
    return work_ < limit ? chain : std::vector<WordId>();
  }

  // A word that was used costs about as much as a rather rare one, but a child had better meet it again than
  // a strange one.
  std::vector<WordId> ways_on(WordId word, Reach reach, bool wants_focus) {
    std::vector<WordId> ways;
    graph_.neighbors(word, ways);
    work_ += ways.size() / 16;
    std::erase_if(ways, [&](WordId id) {
      return !words_.may_show(id) || is_in_chain_[id] || !is_within(id, reach) ||
             (reach != Reach::any && words_.is_tricky_step(word, id));
    });
    std::ranges::sort(ways, std::greater(), [&](WordId id) {
      return std::tuple(!words_.is_easy[id], !words_.is_easy[id] && words_.penalties.is_strange(id),
                        wants_focus && !words_.is_in_focus[id],
                        4 * uses_[id] + static_cast<std::size_t>(words_.penalties.of_rung(id)),
                        words_.penalties.tie_break(id, made_.size() + 1));
    });
    return ways;
  }

  std::size_t position_between(WordId from, WordId to) {
    const std::vector<std::uint32_t> before = alphabet_.spell(graph_.words.spelling(from));
    const std::vector<std::uint32_t> after = alphabet_.spell(graph_.words.spelling(to));
    if (!graph_.moves.joining(before, after)->wording.shows_change) return 0;
    return 1 + static_cast<std::size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  }

  static std::vector<WordId> either_way(const std::vector<WordId>& chain) {
    return std::min(chain, std::vector<WordId>(chain.rbegin(), chain.rend()));
  }

  Ladder accept(const std::vector<WordId>& chain) {
    made_.insert(either_way(chain));
    Ladder ladder;
    for (const WordId id : chain) {
      ++uses_[id];
      ladder.emplace_back(words_.shown.name(id));
    }
    return ladder;
  }

  const GraphData& graph_;
  ChainWords& words_;
  std::size_t steps_;
  std::size_t least_in_focus_;
  std::size_t most_work_;  // Less where each number of steps may get its turn.
  Alphabet alphabet_;
  std::vector<std::size_t> uses_;
  std::vector<bool> is_in_chain_;
  std::set<Begin> begins_;
  std::set<Begin> easy_begins_;
  std::vector<WordId> first_tries_;  // The begin words that have had no turn, the best last.
  std::set<std::vector<WordId>> made_;
  std::size_t work_ = 0;  // For the chain at hand.
};

}  // namespace
}  // namespace detail

Chains make_chains(const WordGraph& graph, const ChainOptions& options) {
  if (options.steps < 1) throw detail::Failure(detail::option("steps") + " must be at least 1");
  constexpr std::size_t most_chains = 100'000;
  if (options.count > most_chains)
    throw detail::Failure("one call makes up to " + detail::counted(most_chains, "chain") + "; lower " +
                          detail::option("count"));
  const detail::GraphData& data = detail::Access::data(graph);
  detail::ChainWords words(data, options);
  Chains found;
  for (int steps = options.steps;
       found.ladders.empty() && steps >= (options.may_be_shorter ? 1 : options.steps); --steps) {
    detail::ChainMaker maker(data, words, static_cast<std::size_t>(steps), options);
    while (found.ladders.size() < options.count) {
      Ladder chain = maker.next();
      found.gave_up = chain.empty() && !maker.has_tried_all();
      if (chain.empty()) break;
      found.ladders.push_back(std::move(chain));
      if (options.progress)
        options.progress(static_cast<double>(found.ladders.size()) / static_cast<double>(options.count));
    }
  }
  return found;
}

}  // namespace wordgraph
