#include "analysis/subjects.hpp"

#include "graph/outside_words.hpp"

namespace wordgraph::detail {

Subjects::Subjects(const WordGraph& whole, std::vector<WordId> ids)
    : graph(whole), data(Access::data(whole)), ids_(std::move(ids)) {}

Subjects::Subjects(const WordGraph& whole, std::span<const std::string> typed)
    : graph(whole), data(Access::data(whole)) {
  for (const std::string& word : typed) {
    ids_.push_back(data.words.find(names_.emplace_back(data.list.normalize(word))).value_or(no_vertex));
    places_.push_back(vertices_.size());
    if (ids_.back() != no_vertex) vertices_.push_back(ids_.back());
  }
}

Subjects Subjects::within(const WordGraph& other) const {
  if (&other == &graph) return *this;
  std::vector<std::string> names(size());
  for (std::size_t row = 0; row < size(); ++row) names[row] = name(row);
  return {other, names};
}

Spelling Subjects::letters_of(WordId id) const {
  const auto [entry, is_new] = spelled_->letters.try_emplace(id, data.words.length(id));
  if (is_new) spelled_->alphabet.spell(data.words.spelling(id), entry->second.size(), entry->second.data());
  return entry->second;
}

Spelling Subjects::letters(std::size_t row) const {
  if (ids_[row] != no_vertex) return letters_of(ids_[row]);
  return spelled_->letters[data.words.size() + row] = spelled_->alphabet.spell(spelling(row));
}

std::optional<std::size_t> Subjects::length(std::size_t row) const {
  if (ids_[row] != no_vertex) return data.words.length(ids_[row]);
  const std::size_t letters = data.segmenter().count(spelling(row));
  const bool is_broken = (traits_of(name(row)) & trait::unusable) != 0;
  return letters == 0 || letters > max_letters || is_broken ? std::nullopt : std::optional(letters);
}

bool Subjects::neighbors(std::size_t row, const GraphData& within, std::vector<WordId>& out) const {
  if (!length(row)) return false;
  if (ids_[row] == no_vertex) {
    out = listed_neighbors(within, name(row));
  } else {
    within.neighbors(ids_[row], out);
  }
  return true;
}

}  // namespace wordgraph::detail
