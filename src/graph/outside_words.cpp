#include "graph/outside_words.hpp"

#include <bitset>
#include <utility>

namespace wordgraph {
namespace detail {
namespace {

// The outside words by their moves' keys.
class KeyIndex {
 public:
  KeyIndex(const MoveSet& moves, const std::vector<std::vector<std::uint32_t>>& spellings) : moves_(moves) {
    for (std::uint32_t word = 0; word < spellings.size(); ++word) {
      if (spellings[word].empty()) continue;
      for (const std::uint64_t key : keys_of(spellings[word]))
        links_.push_back({key, word, SlotTable::vacant});
    }
    table_.reset(links_.size());
    for (std::uint32_t link = 0; link < links_.size(); ++link) {
      links_[link].next = std::exchange(first_link(links_[link].key), link);
    }
  }

  // Visits the outside words that share a key with `word`, some more than once.
  template <class Visit>
  void for_each_candidate(Spelling word, Visit visit) {
    for (const std::uint64_t key : keys_of(word)) {
      for (std::uint32_t link = first_link(key); link != SlotTable::vacant; link = links_[link].next) {
        visit(links_[link].word);
      }
    }
  }

 private:
  struct Link {
    std::uint64_t key;
    std::uint32_t word;
    std::uint32_t next;
  };

  const std::vector<std::uint64_t>& keys_of(Spelling word) {
    keys_.clear();
    for (const MoveRule* rule : moves_.distinct()) rule->keys(word, keys_);
    return keys_;
  }

  std::uint32_t& first_link(std::uint64_t key) {
    return table_.slot(key, [&](std::uint32_t link) { return links_[link].key == key; });
  }

  const MoveSet& moves_;
  std::vector<Link> links_;
  SlotTable table_;
  std::vector<std::uint64_t> keys_;
};

}  // namespace

std::vector<std::vector<WordId>> listed_neighbors(const GraphData& graph,
                                                  std::span<const std::string> outside) {
  std::vector<std::vector<WordId>> found(outside.size());
  if (outside.empty()) return found;
  Alphabet alphabet(graph.segmenter());
  std::vector<std::vector<std::uint32_t>> spellings;
  std::bitset<max_letters + 2> lengths;
  for (const std::string& word : outside) {
    std::vector<std::uint32_t>& spelling = spellings.emplace_back(alphabet.spell(word));
    if (spelling.size() > max_letters) spelling.clear();
    if (spelling.empty()) continue;
    lengths.set(spelling.size());
    if (graph.moves.changes_length()) lengths.set(spelling.size() - 1).set(spelling.size() + 1);
  }

  KeyIndex index(graph.moves, spellings);
  const WordPool& words = graph.words();
  std::vector<std::uint32_t> spelling;
  for (WordId id = 0; id < words.size(); ++id) {
    if (!lengths[words.lengths[id]] || id == graph.guest) continue;
    spelling.resize(words.lengths[id]);
    alphabet.spell(words[id], spelling.size(), spelling.data());
    index.for_each_candidate(spelling, [&](std::uint32_t word) {
      const bool known = !found[word].empty() && found[word].back() == id;
      if (!known && graph.moves.joining(spellings[word], spelling) != nullptr) found[word].push_back(id);
    });
  }
  return found;
}

}  // namespace detail

std::vector<std::string> neighbors(const WordGraph& graph, std::string_view word) {
  const detail::GraphData& data = detail::Access::data(graph);
  std::vector<WordId> ids;
  if (const auto id = graph.find(word)) {
    data.neighbors(*id, ids);
  } else {
    const std::string spelled = graph.list().normalize(word);
    ids = detail::listed_neighbors(data, {&spelled, 1})[0];
  }
  std::vector<std::string> words;
  for (const WordId id : ids) {
    if (id != data.guest) words.emplace_back(graph.word(id));
  }
  return words;
}

}  // namespace wordgraph
