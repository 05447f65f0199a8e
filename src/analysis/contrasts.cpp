// Functional load as the entropy that a merger would lose (Hockett, 1966; Surendran and Niyogi, 2003). Only
// the words that hold the rarer letter are respelled, and by their hashes alone. Each may then equal a listed
// word, or another of its kind.
#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <unordered_map>

#include <wordgraph/research.hpp>

#include "graph/graph_data.hpp"
#include "graph/spelled_list.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

using LetterPair = std::pair<std::uint32_t, std::uint32_t>;

std::vector<std::pair<LetterPair, std::size_t>> count_minimal_pairs(const GraphData& graph,
                                                                    const SpelledList& words) {
  const GraphData& within = with_move(graph, Move::substitute);
  const WordId unlisted = graph.words.unlisted_begin().value_or(~WordId{0});
  std::unordered_map<std::uint64_t, std::size_t> counts;
  std::vector<WordId> neighbors;
  for (std::uint32_t index = 0; index < words.size(); ++index) {
    const WordId id = graph.words.id_at(index);
    within.neighbors(id, neighbors);
    for (const WordId other_id : neighbors) {
      if (other_id < id || other_id == unlisted) continue;
      const Spelling other = words[other_id - (other_id > unlisted ? 1 : 0)];
      if (!rule_of(Move::substitute).joins(words[index], other)) continue;
      const auto [own, others] = std::mismatch(words[index].begin(), words[index].end(), other.begin());
      ++counts[std::uint64_t{std::min(*own, *others)} << 32U | std::max(*own, *others)];
    }
  }
  std::vector<std::pair<LetterPair, std::size_t>> pairs;
  pairs.reserve(counts.size());
  for (const auto& [key, count] : counts)
    pairs.push_back({{static_cast<std::uint32_t>(key >> 32U), static_cast<std::uint32_t>(key)}, count});
  std::sort(pairs.begin(), pairs.end(), [](const auto& a, const auto& b) {
    return std::tie(b.second, a.first) < std::tie(a.second, b.first);
  });
  return pairs;
}

class Mergers {
 public:
  // Homophones are one word from the start, since no merger is needed to make them so.
  Mergers(const SpelledList& words, std::vector<double> weights)
      : words_(words),
        weights_(std::move(weights)),
        holders_(words.letter_names().size()),
        hashes_(words.size()) {
    listed_.reset(words.size());
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      total_ += weights_[index];
      hashes_[index] = word_hash(words[index]);
      std::uint32_t& first = listed_.slot(hashes_[index], [&](std::uint32_t other) {
        return std::ranges::equal(words[other], words[index]);
      });
      if (first != SlotTable::vacant) {
        weights_[first] += weights_[index];
        continue;
      }
      first = index;
      for (std::size_t at = 0; at < words[index].size(); ++at) {
        std::vector<Holder>& holders = holders_[words[index][at]];
        if (holders.empty() || holders.back().word != index) holders.push_back({index, 0});
        holders.back().places += position_weights[at];
      }
    }
  }

  [[nodiscard]] std::size_t cost(LetterPair letters) const {
    return 1 + std::min(holders_[letters.first].size(), holders_[letters.second].size());
  }

  // In bits. `groups` is scratch space.
  double entropy_loss(LetterPair letters, SlotTable& groups) const {
    if (holders_[letters.first].size() > holders_[letters.second].size())
      std::swap(letters.first, letters.second);
    const std::uint32_t rare = letters.first;
    const std::uint32_t kept = letters.second;
    const std::vector<Holder>& holders = holders_[rare];
    const auto merged_hash = [&](const Holder& holder) {
      return hashes_[holder.word] + (std::uint64_t{kept} - rare) * holder.places;
    };
    const auto coincide = [&](std::uint32_t one, std::uint32_t other) {
      const auto merged = [&](std::uint32_t letter) { return letter == rare ? kept : letter; };
      return std::ranges::equal(words_[one], words_[other], {}, merged, merged);
    };
    groups.reset(holders.size());
    std::vector<double> sums(holders.size());  // At the first of each group.
    double loss = 0;
    for (std::uint32_t at = 0; at < holders.size(); ++at) {
      const std::uint32_t word = holders[at].word;
      const std::uint64_t hash = merged_hash(holders[at]);
      if (at + 8 < holders.size()) __builtin_prefetch(&listed_.first_try(merged_hash(holders[at + 8])));
      std::uint32_t& first = groups.slot(hash, [&](std::uint32_t other) {
        return merged_hash(holders[other]) == hash && coincide(holders[other].word, word);
      });
      if (first == SlotTable::vacant) {
        first = at;
        const std::uint32_t listed = listed_.slot(hash, [&](std::uint32_t other) {
          return hashes_[other] == hash && other != word && coincide(other, word);
        });
        if (listed != SlotTable::vacant) sums[at] = weights_[listed];
      }
      loss += mixing(sums[first], weights_[word]);
      sums[first] += weights_[word];
    }
    return total_ > 0 ? loss / total_ : 0;
  }

 private:
  struct Holder {
    std::uint32_t word;
    std::uint64_t places;  // What a step of the letter's number adds to the word's hash.
  };

  // What is lost when two weights become one.
  static double mixing(double one, double other) {
    if (one <= 0 || other <= 0) return 0;
    return (one * std::log1p(other / one) + other * std::log1p(one / other)) / std::numbers::ln2;
  }

  const SpelledList& words_;
  std::vector<double> weights_;
  double total_ = 0;
  std::vector<std::vector<Holder>> holders_;  // For each letter.
  std::vector<std::uint64_t> hashes_;
  mutable SlotTable listed_;  // Only read once it is filled.
};

std::vector<double> word_weights(const ListData& list, bool weighted) {
  std::vector<double> weights(list.words.size(), 1);
  if (weighted && !has_frequencies(list) && !weights.empty())
    throw Failure(option("weighted") + " needs a list with a frequency column, or " + option("frequencies"));
  for (std::uint32_t index = 0; weighted && index < weights.size(); ++index)
    weights[index] = weight_of(frequency_at(list, index), list.scale);
  return weights;
}

}  // namespace
}  // namespace detail

std::vector<Contrast> contrasts(const WordGraph& graph, bool weighted, const Progress& progress) {
  using namespace detail;
  const GraphData& data = Access::data(graph);
  const SpelledList words(Access::data(data.list));
  const Mergers mergers(words, word_weights(Access::data(data.list), weighted));
  const auto pairs = count_minimal_pairs(data, words);
  double work = 0;
  for (const auto& pair : pairs) work += static_cast<double>(mergers.cost(pair.first));
  ProgressMeter meter(progress, work);
  std::vector<Contrast> found(pairs.size());
  const std::size_t share = 1 + pairs.size() / 1024;
  parallel_tasks((pairs.size() + share - 1) / share, [&](std::size_t task) {
    SlotTable groups;
    for (std::size_t row = task * share; row < std::min(pairs.size(), (task + 1) * share); ++row) {
      const auto [letters, count] = pairs[row];
      found[row] = {words.letter_names()[letters.first], words.letter_names()[letters.second], count,
                    mergers.entropy_loss(letters, groups)};
      meter.add(static_cast<double>(mergers.cost(letters)));
    }
  });
  return found;
}

}  // namespace wordgraph
