#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <wordgraph/graph.hpp>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// The words of a graph, numbered alphabetically: those of its list, which is not copied, and among
// them a begin word that is not listed.
class VertexWords {
 public:
  VertexWords(const WordList& list, const std::optional<std::string>& begin);

  [[nodiscard]] std::optional<WordId> begin() const { return begin_; }
  [[nodiscard]] std::optional<WordId> unlisted_begin() const {
    return unlisted_ == none ? std::nullopt : std::optional(unlisted_);
  }

  [[nodiscard]] std::uint32_t size() const { return listed_.size() + (unlisted_ == none ? 0 : 1); }
  std::string_view operator[](WordId id) const {
    return id == unlisted_ ? unlisted_word_ : listed_[index(id)];
  }
  // What its letters are taken from: the word, or its phonemes.
  [[nodiscard]] std::string_view spelling(WordId id) const {
    return list_.sounds ? spelling_of(list_, (*this)[id]) : (*this)[id];
  }
  // Whether two words may have the same letters.
  [[nodiscard]] bool has_twins() const {
    return list_.sounds && list_.options.homophones == Homophones::separate;
  }
  [[nodiscard]] std::size_t length(WordId id) const {
    return id == unlisted_ ? unlisted_length_ : listed_.lengths[index(id)];
  }
  [[nodiscard]] double frequency(WordId id) const {
    return id == unlisted_ ? no_frequency : frequency_at(list_, index(id));
  }
  // An unlisted begin word comes last and is the rarest.
  [[nodiscard]] std::uint32_t place(WordId id) const {
    return id == unlisted_ ? none : listed_.places[index(id)];
  }
  [[nodiscard]] Commonness commonness(WordId id) const {
    return id == unlisted_ ? Commonness{.earliness = -std::int64_t{none}} : listed_.commonness(index(id));
  }

  void prefetch(WordId id) const { __builtin_prefetch(&listed_.starts[index(id)]); }

  // `word` is normalised.
  [[nodiscard]] std::optional<WordId> find(std::string_view word) const;
  // The vertex of the list's word at `index`.
  [[nodiscard]] WordId id_at(std::uint32_t index) const { return index + (index >= unlisted_ ? 1 : 0); }

 private:
  static constexpr WordId none = ~WordId{0};
  [[nodiscard]] std::uint32_t index(WordId id) const { return id - (id > unlisted_ ? 1 : 0); }

  const ListData& list_;
  const WordPool& listed_;
  std::optional<WordId> begin_;
  WordId unlisted_ = none;
  std::string unlisted_word_;
  std::size_t unlisted_length_ = 0;
};

// Throws Error if `word`, which is normalised and has `length` letters, cannot begin a ladder.
void check_begin_word(const WordList& list, std::string_view word, std::size_t length);

}  // namespace wordgraph::detail
