#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graph/graph_data.hpp"
#include "graph/spelling.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {

// The words to be measured, a row for each: vertices, or any words as they were typed.
class Subjects {
 public:
  Subjects(const WordGraph& whole, std::vector<WordId> ids);
  Subjects(const WordGraph& whole, std::span<const std::string> typed);

  const WordGraph& graph;
  const GraphData& data;

  // The same words, as another graph of the same list has them.
  [[nodiscard]] Subjects within(const WordGraph& other) const;

  [[nodiscard]] std::size_t size() const { return ids_.size(); }
  // no_vertex for a word that the graph lacks.
  [[nodiscard]] WordId id(std::size_t row) const { return ids_[row]; }
  [[nodiscard]] std::string_view name(std::size_t row) const {
    return names_.empty() ? data.words[ids_[row]] : names_[row];
  }
  [[nodiscard]] std::string_view spelling(std::size_t row) const { return data.spelling(name(row)); }
  // Of a vertex, which is spelled only once, or of a row that can be measured. Not for several threads.
  [[nodiscard]] Spelling letters_of(WordId id) const;
  [[nodiscard]] Spelling letters(std::size_t row) const;
  // Missing for a word that cannot be measured: empty, too long, or of unknown sound.
  [[nodiscard]] std::optional<std::size_t> length(std::size_t row) const;
  // In `within`, which has the same vertices. Returns false if the word cannot be measured.
  bool neighbors(std::size_t row, const GraphData& within, std::vector<WordId>& out) const;

  // The rows that are vertices, and a row's place among those.
  [[nodiscard]] std::span<const WordId> vertices() const { return names_.empty() ? ids_ : vertices_; }
  [[nodiscard]] std::size_t place(std::size_t row) const { return names_.empty() ? row : places_[row]; }

 private:
  struct Spelled {
    Alphabet alphabet;
    std::unordered_map<std::size_t, std::vector<std::uint32_t>> letters{};  // By vertex, and then by row.
  };

  std::shared_ptr<Spelled> spelled_ = std::make_shared<Spelled>(Spelled{Alphabet(data.segmenter())});
  std::vector<WordId> ids_;
  std::vector<std::string> names_;  // These three are empty unless the words were typed.
  std::vector<WordId> vertices_;
  std::vector<std::size_t> places_;
};

}  // namespace wordgraph::detail
