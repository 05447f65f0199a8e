#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// What a pupil who is learning to read English has been taught: some graphemes, each with its sounds.
class Phonics {
 public:
  // As ReadOptions has them. Throws Error for one that it cannot understand.
  explicit Phonics(std::span<const std::string> taught);

  Notices notices;

  [[nodiscard]] std::vector<std::string> taught() const;
  // Those of several letters in a row.
  [[nodiscard]] std::vector<std::string> digraphs() const;
  // None if one is not taught.
  [[nodiscard]] std::vector<std::string> graphemes_of(std::string_view word) const;
  // Sorted: the built-in words that those sounds make up. Their lengths are in graphemes, and their places
  // are 1 where oo or ow has its second sound.
  [[nodiscard]] WordPool decodable_words() const;

 private:
  void teach(const std::string& typed, bool is_alone);
  void teach_letters(std::string_view run, bool is_alone);
  [[nodiscard]] bool make_up(std::span<const std::string> graphemes, std::string_view phonemes) const;

  // Each sound is some phonemes, with a space after each.
  std::map<std::string, std::vector<std::string>, std::less<>> sounds_;
  std::set<std::string, std::less<>> units_;  // Those by which words are split, taught or not.
};

// How a pupil who knows every grapheme would say a word of small letters, in ARPAbet.
std::string sounded_out(std::string_view word);

inline bool is_decodable(const ListData& list, std::string_view spelling) {
  return find_word(list.decodable.value(),
                   is_normal_at_a_glance(spelling) ? std::string(spelling) : folded(spelling))
      .has_value();
}

inline Message undecodable_reason() {
  return "cannot be decoded with the graphemes of " + option("taught") + ", or has no built-in pronunciation";
}

}  // namespace wordgraph::detail
