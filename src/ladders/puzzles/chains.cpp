// A depth-first walk from the best begin word that is left, which tries unused and familiar words first. It
// does not look ahead, so it is kept to such words alone while that works. After that, a begin word that
// takes too long goes to the back, and gets twice the time at its next turn.
#include <algorithm>
#include <set>
#include <tuple>
#include <utility>

#include <wordgraph/puzzles.hpp>

#include "ladders/puzzles/penalties.hpp"
#include "support/cancel.hpp"

namespace wordgraph {
namespace detail {
namespace {

class ChainMaker {
 public:
  ChainMaker(const GraphData& graph, const ChainOptions& options)
      : graph_(graph),
        steps_(static_cast<std::size_t>(options.steps)),
        as_puzzles_(as_puzzle_options(options.words, options.seed)),
        words_(graph, as_puzzles_),
        shown_(graph, as_puzzles_, words_),
        penalties_(graph, shown_, options.seed),
        alphabet_(graph.segmenter()),
        uses_(graph.words.size()),
        is_in_chain_(graph.words.size()) {
    const Components& all = graph.components();
    for (WordId id = 0; id < graph.words.size(); ++id) {
      if ((words_.begin ? id == words_.begin : may_show(id)) && all[all.index_of[id]].size() > steps_)
        begins_.insert(
            {0, penalties_.is_strange(id), 0, penalties_.of_end(id), penalties_.tie_break(id), id});
    }
    for (auto begin = begins_.rbegin(); begin != begins_.rend(); ++begin) first_tries_.push_back(begin->word);
  }

  [[nodiscard]] bool has_tried_all() const { return begins_.empty(); }

  // Empty if there is none, or if it gives up.
  Ladder next() {
    if (const std::vector<WordId> chain = walk_on_best_words(); !chain.empty()) return accept(chain);
    for (work_ = 0; !begins_.empty() && work_ < most_work;) {
      stop_if_cancelled();
      Begin begin = begins_.extract(begins_.begin()).value();
      if (begin.uses != uses_[begin.word]) {
        begin.uses = uses_[begin.word];
        begins_.insert(begin);
        continue;
      }
      const std::size_t limit = std::min(most_work, work_ + (first_turn() << std::min(begin.failures, 10U)));
      const std::vector<WordId> chain = walk_from(begin.word, limit, false);
      if (chain.empty() && work_ < limit) continue;
      begin.failures += chain.empty() ? 1U : 0U;
      begins_.insert(begin);
      if (!chain.empty()) return accept(chain);
    }
    return {};
  }

 private:
  struct Begin {
    unsigned failures;
    bool is_strange;
    std::size_t uses;
    int penalty;
    std::uint64_t tie_break;
    WordId word;
    // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0.
    std::strong_ordering operator<=>(const Begin&) const = default;
  };
  struct Link {
    WordId word;
    std::size_t position;         // The one that changed, from 1; 0 for none in particular.
    std::vector<WordId> untried;  // The best last.
  };

  static constexpr std::size_t most_work = 2'000'000;

  [[nodiscard]] std::size_t first_turn() const { return std::min(20 * steps_, most_work); }
  [[nodiscard]] bool may_show(WordId id) const { return words_.rungs[id] && shown_.is_fit(id); }
  [[nodiscard]] bool is_best(WordId id) const { return uses_[id] == 0 && penalties_.of_rung(id) <= 2; }

  std::vector<WordId> walk_on_best_words() {
    for (work_ = 0; !first_tries_.empty() && work_ < most_work / 100; first_tries_.pop_back()) {
      if (!words_.begin && !is_best(first_tries_.back())) continue;
      std::vector<WordId> chain = walk_from(first_tries_.back(), work_ + first_turn(), true);
      if (!chain.empty()) return chain;
    }
    return {};
  }

  std::vector<WordId> walk_from(WordId begin, std::size_t limit, bool only_best) {
    std::vector<Link> links;
    std::vector<WordId> chain;
    const auto enter = [&](WordId word, std::size_t position) {
      is_in_chain_[word] = true;
      chain.push_back(word);
      links.push_back({word, position, chain.size() > steps_ ? std::vector<WordId>() : ways_on(word)});
    };
    for (enter(begin, 0); !links.empty() && work_ < limit; ++work_) {
      if (chain.size() > steps_ && !made_.contains(either_way(chain))) break;
      Link& last = links.back();
      if (last.untried.empty()) {
        is_in_chain_[last.word] = false;
        links.pop_back();
        chain.pop_back();
        continue;
      }
      const WordId next = last.untried.back();
      last.untried.pop_back();
      const std::size_t position = position_between(last.word, next);
      const bool is_third = position != 0 && links.size() > 2 && position == last.position &&
                            position == links.end()[-2].position;
      if (!is_third && (!only_best || is_best(next))) enter(next, position);
    }
    for (const WordId word : chain) is_in_chain_[word] = false;
    return work_ < limit ? chain : std::vector<WordId>();
  }

  // A word that was used costs about as much as a rather rare one, but a child had better meet it again than
  // a strange one.
  std::vector<WordId> ways_on(WordId word) {
    std::vector<WordId> ways;
    graph_.neighbors(word, ways);
    std::erase_if(ways, [&](WordId id) { return !may_show(id) || is_in_chain_[id]; });
    work_ += ways.size() / 16;
    std::ranges::sort(ways, std::greater(), [&](WordId id) {
      return std::tuple(penalties_.is_strange(id),
                        4 * uses_[id] + static_cast<std::size_t>(penalties_.of_rung(id)),
                        penalties_.tie_break(id, made_.size() + 1));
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
      ladder.emplace_back(shown_.name(id));
    }
    return ladder;
  }

  const GraphData& graph_;
  std::size_t steps_;
  PuzzleOptions as_puzzles_;
  Vocabulary words_;
  ShownWords shown_;
  Penalties penalties_;
  Alphabet alphabet_;
  std::vector<std::size_t> uses_;
  std::vector<bool> is_in_chain_;
  std::set<Begin> begins_;
  std::vector<WordId> first_tries_;  // The begin words that have had no turn, the best last.
  std::set<std::vector<WordId>> made_;
  std::size_t work_ = 0;  // For the chain at hand.
};

}  // namespace
}  // namespace detail

Chains make_chains(const WordGraph& graph, const ChainOptions& options) {
  if (options.steps < 1) throw detail::Failure(detail::option("steps") + " must be at least 1");
  detail::ChainMaker maker(detail::Access::data(graph), options);
  Chains found;
  while (found.ladders.size() < options.count) {
    Ladder chain = maker.next();
    found.gave_up = chain.empty() && !maker.has_tried_all();
    if (chain.empty()) break;
    found.ladders.push_back(std::move(chain));
    if (options.progress)
      options.progress(static_cast<double>(found.ladders.size()) / static_cast<double>(options.count));
  }
  return found;
}

}  // namespace wordgraph
