// Takes begin words in a seeded order and searches the whole list from each, counting the shortest
// ladders and noting which words one of them reaches by common words alone.
#include <wordgraph/puzzles.hpp>

#include <algorithm>
#include <set>
#include <tuple>

#include "ladders/puzzle_begins.hpp"
#include "ladders/query.hpp"
#include "search/known_eccentricities.hpp"
#include "search/layers.hpp"
#include "support/message.hpp"
#include "words/builtin/english.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::vector<bool> common_words(const GraphData& graph, const PuzzleOptions& options) {
  const VertexWords& words = graph.words;
  if (options.common && options.common_top)
    throw Failure(option("common") + " and " + option("common-top") + " exclude each other; give one");
  std::vector<bool> common(words.size(), !options.common && !options.common_top);
  if (options.common_top) {
    const std::vector<bool> top = commonest_words(Access::data(graph.list).words, *options.common_top);
    for (std::uint32_t index = 0; index < top.size(); ++index) common[words.id_at(index)] = top[index];
  } else if (options.common) {
    for (std::size_t index = 0; index < options.common->size(); ++index) {
      if (const auto id = words.find(graph.list.normalize((*options.common)[index]))) common[*id] = true;
    }
  } else if (Access::data(graph.list).builtin) {
    for (WordId id = 0; id < words.size(); ++id) common[id] = level_of(words.place(id)) <= common_level;
  }
  for (WordId id = 0; id < words.size() && Access::data(graph.list).builtin; ++id) {
    if (is_unfit_for_puzzles(words.place(id))) common[id] = false;
  }
  return common;
}

class PuzzleSearch {
 public:
  PuzzleSearch(const WordGraph& graph, const PuzzleOptions& options)
      : graph_(graph),
        data_(Access::data(graph)),
        options_(options),
        common_(common_words(data_, options)),
        search_(data_),
        ways_(graph.size()),
        common_previous_(graph.size()) {}

  // Each round takes twice as many targets from a begin word as the one before, so the first
  // puzzles differ most, and a begin word that has no more is dropped.
  std::vector<Puzzle> run() {
    std::vector<WordId> begins = begin_words();
    const auto total = static_cast<double>(begins.size());
    for (std::size_t quota = 1; !begins.empty(); quota *= 2) {
      std::vector<WordId> with_more;
      for (std::size_t at = 0; at < begins.size(); ++at) {
        if (puzzles_.size() >= options_.count) return std::move(puzzles_);
        if (take_from(begins[at], quota)) with_more.push_back(begins[at]);
        if (fruitless_ == patience) {
          ++fruitless_;
          drop_fruitless(begins, at + 1);
        }
        if (!options_.progress) continue;
        options_.progress(
            std::max(static_cast<double>(puzzles_.size()) / static_cast<double>(options_.count),
                     1 - static_cast<double>(begins.size() - at + with_more.size()) / (total + 1)));
      }
      begins = std::move(with_more);
    }
    return std::move(puzzles_);
  }

 private:
  // After so many searches in vain, testing all other begin words at once is cheaper.
  static constexpr std::size_t patience = 64;
  static constexpr WordId none = ~WordId{0};
  static constexpr std::uint64_t countless = std::uint64_t{1} << 62U;

  // From the seed and the word's bytes alone, so that every platform draws the same.
  [[nodiscard]] std::uint64_t lot(WordId id, std::uint64_t salt) const {
    std::uint64_t bits = scramble(scramble(options_.seed) + salt);
    for (const char byte : graph_.word(id)) bits = scramble(bits + static_cast<unsigned char>(byte));
    return bits;
  }

  // In the built-in list, the best ends are everyday words of four or five letters, and no plurals.
  [[nodiscard]] bool is_dull_end(WordId id) const {
    if (!Access::data(data_.list).builtin) return false;
    const std::string_view word = graph_.word(id);
    return level_of(data_.words.place(id)) > everyday_level || graph_.length(id) < 4 ||
           graph_.length(id) > 5 || word.ends_with('s') || word.ends_with("ed");
  }

  [[nodiscard]] std::vector<WordId> begin_words() const {
    if (data_.words.begin()) return {*data_.words.begin()};
    // Without this, a request for more steps than exist would search from every word.
    const auto steps = static_cast<std::size_t>(options_.steps);
    KnownEccentricities reach(data_);
    reach.learn_components(steps + 1, {});
    std::vector<std::tuple<bool, std::uint64_t, WordId>> drawn;
    for (WordId id = 0; id < graph_.size(); ++id) {
      if (common_[id] && reach[id] >= options_.steps) drawn.emplace_back(is_dull_end(id), lot(id, 0), id);
    }
    std::sort(drawn.begin(), drawn.end());
    std::vector<WordId> begins;
    begins.reserve(drawn.size());
    for (const auto& entry : drawn) begins.push_back(std::get<WordId>(entry));
    return begins;
  }

  void drop_fruitless(std::vector<WordId>& begins, std::size_t first) const {
    const std::vector<bool> fruitful =
        fruitful_begins(data_, std::span(begins).subspan(first), common_, options_);
    begins.erase(std::remove_if(begins.begin() + static_cast<std::ptrdiff_t>(first), begins.end(),
                                [&](WordId id) { return !fruitful[id]; }),
                 begins.end());
  }

  // Returns the words at the wanted distance that a common shortest ladder reaches.
  std::vector<WordId> explore(WordId begin) {
    search_.run(begin, {.steps = options_.steps});
    for (const WordId id : search_.reached()) {
      ways_[id] = 0;
      common_previous_[id] = none;
    }
    ways_[begin] = 1;
    std::vector<WordId> common_reach{begin};
    for (const WordId id : search_.reached()) {
      if (search_.steps(id) == options_.steps) break;
      for_each_successor(id,
                         [&](WordId next) { ways_[next] = std::min(ways_[next] + ways_[id], countless); });
    }
    // Breadth first and alphabetically, so each word keeps its first common ladder.
    std::size_t head = 0;
    for (; head < common_reach.size() && search_.steps(common_reach[head]) < options_.steps; ++head) {
      const WordId id = common_reach[head];
      for_each_successor(id, [&](WordId next) {
        if (!common_[next] || common_previous_[next] != none) return;
        common_previous_[next] = id;
        common_reach.push_back(next);
      });
    }
    return {common_reach.begin() + static_cast<std::ptrdiff_t>(head), common_reach.end()};
  }

  template <class Visit>
  void for_each_successor(WordId id, Visit visit) {
    data_.neighbors(id, neighbors_);
    for (const WordId next : neighbors_) {
      if (search_.steps(next) == search_.steps(id) + 1) visit(next);
    }
  }

  // Returns whether the word has more to give.
  bool take_from(WordId begin, std::size_t quota) {
    Alphabet alphabet(data_.segmenter());
    const std::vector<std::uint32_t> begin_letters = alphabet.spell(data_.words.spelling(begin));
    std::vector<std::tuple<bool, int, std::uint64_t, WordId>> targets;
    for (const WordId target : explore(begin)) {
      if ((options_.unique && ways_[target] != 1) || taken_.contains(std::minmax(begin, target))) continue;
      // A puzzle looks best when no letter stays where it was.
      const std::vector<std::uint32_t> letters = alphabet.spell(data_.words.spelling(target));
      int staying = 0;
      for (std::size_t at = 0; at < std::min(letters.size(), begin_letters.size()); ++at) {
        staying += letters[at] == begin_letters[at] ? 1 : 0;
      }
      targets.emplace_back(is_dull_end(target), staying, lot(target, begin + std::uint64_t{1}), target);
    }
    if (targets.empty() && quota == 1) ++fruitless_;
    std::sort(targets.begin(), targets.end());
    for (std::size_t at = 0; at < std::min(quota, targets.size()) && puzzles_.size() < options_.count; ++at) {
      add_puzzle(begin, std::get<WordId>(targets[at]));
    }
    return targets.size() > quota;
  }

  void add_puzzle(WordId begin, WordId target) {
    taken_.insert(std::minmax(begin, target));
    std::vector<WordId> path{target};
    while (path.back() != begin) path.push_back(common_previous_[path.back()]);
    std::reverse(path.begin(), path.end());
    puzzles_.push_back({spelled_out(data_, path), ways_[target] < countless
                                                      ? std::to_string(ways_[target])
                                                      : count_ladders(find_layers(data_, search_, target))});
  }

  const WordGraph& graph_;
  const GraphData& data_;
  const PuzzleOptions& options_;
  std::vector<bool> common_;
  BreadthFirst search_;
  std::vector<std::uint64_t> ways_;
  std::vector<WordId> common_previous_;
  std::vector<WordId> neighbors_;
  std::set<std::pair<WordId, WordId>> taken_;
  std::vector<Puzzle> puzzles_;
  std::size_t fruitless_ = 0;
};

}  // namespace
}  // namespace detail

std::vector<Puzzle> make_puzzles(const WordGraph& graph, const PuzzleOptions& options) {
  if (options.steps < 1) throw detail::Failure(detail::option("steps") + " must be at least 1");
  return detail::PuzzleSearch(graph, options).run();
}

}  // namespace wordgraph
