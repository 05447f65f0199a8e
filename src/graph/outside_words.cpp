#include "graph/outside_words.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace wordgraph {
namespace detail {
namespace {

// The listed words of one length by their moves' keys.
class KeyIndex {
 public:
  KeyIndex(const GraphData& graph, std::size_t length) : length_(length), alphabet_(graph.segmenter()) {
    const WordPool& listed = Access::data(graph.list).words;
    std::vector<WordId> ids;
    for (std::uint32_t index = 0; index < listed.size(); ++index) {
      if (listed.lengths[index] == length) ids.push_back(graph.words.id_at(index));
    }
    shift_ = 64 - static_cast<unsigned>(std::bit_width(ids.size() * length / 8 + 1));
    ends_.resize((std::size_t{1} << (64 - shift_)) + 1);
    for_each_key(graph, ids, [&](std::uint64_t key, WordId /*id*/) { ++ends_[slot_of(key) + 1]; });
    std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());
    entries_.resize(ends_.back());
    for_each_key(graph, ids, [&](std::uint64_t key, WordId id) {
      entries_[ends_[slot_of(key)]++] = {static_cast<std::uint32_t>(key), id};
    });
  }

  // Appends each neighbour once.
  void add_neighbors(const GraphData& graph, std::string_view word, std::vector<WordId>& found) const {
    Alphabet alphabet(&alphabet_);
    const std::vector<std::uint32_t> spelling = alphabet.spell(word);
    std::vector<std::uint64_t> keys;
    find_keys(graph, spelling, keys);
    for (const std::uint64_t key : keys) __builtin_prefetch(entries_.data() + start_of(key));
    std::vector<WordId> candidates;
    for (const std::uint64_t key : keys) {
      for (std::size_t at = start_of(key); at < ends_[slot_of(key)]; ++at) {
        if (entries_[at].check == static_cast<std::uint32_t>(key)) candidates.push_back(entries_[at].id);
      }
    }
    if (!std::is_sorted(candidates.begin(), candidates.end()))
      std::sort(candidates.begin(), candidates.end());
    candidates.erase(std::unique(candidates.begin(), candidates.end()), candidates.end());
    std::vector<std::uint32_t> other(length_);
    for (const WordId id : candidates) {
      alphabet.spell(graph.words.spelling(id), length_, other.data());
      if (graph.moves.joining(spelling, other) != nullptr) found.push_back(id);
    }
  }

 private:
  struct Entry {
    std::uint32_t check;  // The key's low half.
    WordId id;
  };

  [[nodiscard]] std::size_t slot_of(std::uint64_t key) const {
    return static_cast<std::size_t>(key >> shift_);
  }
  [[nodiscard]] std::size_t start_of(std::uint64_t key) const {
    return slot_of(key) == 0 ? 0 : ends_[slot_of(key) - 1];
  }

  static void find_keys(const GraphData& graph, Spelling word, std::vector<std::uint64_t>& keys) {
    keys.clear();
    for (const MoveRule* rule : graph.moves.distinct()) rule->keys(word, keys);
    for (std::uint64_t& key : keys) key = scramble(key);
  }

  template <class Visit>
  void for_each_key(const GraphData& graph, const std::vector<WordId>& ids, Visit visit) {
    std::vector<std::uint32_t> spelling(length_);
    std::vector<std::uint64_t> keys;
    for (const WordId id : ids) {
      alphabet_.spell(graph.words.spelling(id), length_, spelling.data());
      find_keys(graph, spelling, keys);
      for (const std::uint64_t key : keys) visit(key, id);
    }
  }

  std::size_t length_;
  Alphabet alphabet_;
  unsigned shift_ = 0;             // Leaves a key's slot.
  std::vector<std::size_t> ends_;  // Of each slot's entries.
  std::vector<Entry> entries_;
};

struct KeyIndexes {
  std::array<Lazy<KeyIndex>, max_letters + 1> by_length;
};

}  // namespace

std::vector<WordId> listed_neighbors(const GraphData& graph, std::string_view word) {
  std::vector<WordId> found;
  word = graph.spelling(word);
  const std::size_t own = graph.segmenter().count(word);
  if (own == 0 || own > max_letters) return found;
  const std::size_t reach = graph.moves.changes_length() ? 1 : 0;
  const KeyIndexes& indexes = graph.kept<KeyIndexes>();
  for (std::size_t length = std::max<std::size_t>(own - reach, 1);
       length <= std::min(own + reach, max_letters); ++length) {
    indexes.by_length[length].get([&] { return KeyIndex(graph, length); }).add_neighbors(graph, word, found);
  }
  if (reach > 0) std::sort(found.begin(), found.end());
  return found;
}

}  // namespace detail

std::vector<std::string> neighbors(const WordGraph& graph, std::string_view word) {
  const detail::GraphData& data = detail::Access::data(graph);
  const std::string spelled = data.list.normalize(word);
  std::vector<WordId> ids;
  if (const auto id = data.words.find(spelled)) {
    data.neighbors(*id, ids);
  } else {
    ids = listed_neighbors(data, spelled);
  }
  std::vector<std::string> words;
  for (const WordId id : ids) {
    if (id != data.words.unlisted_begin()) words.emplace_back(data.words[id]);
  }
  return words;
}

}  // namespace wordgraph
