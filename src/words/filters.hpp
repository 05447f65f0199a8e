#pragma once

#include <set>

#include "words/kept_words.hpp"
#include "words/list_data.hpp"
#include "words/shapes.hpp"

namespace wordgraph::detail {

// The lengths that the list's options keep.
LengthSet wanted_lengths(const ListData& list);

// Whether --length and --shape keep a word, listed or not. One object serves one thread.
class WantedForms {
 public:
  explicit WantedForms(const ListData& list);

  [[nodiscard]] bool are_all() const { return lengths_.count() == max_letters && wanted_.empty(); }
  // `word` is normalised.
  bool have(std::string_view word, std::size_t length);

 private:
  const ListData& list_;
  LengthSet lengths_;
  Shapes shapes_;
  std::set<std::string> wanted_;
};

// Only its words of these lengths.
WordList with_lengths(const ListData& list, const LengthSet& lengths);
// The list as it would be without those two options.
WordList with_all_lengths(const ListData& list);
// Throws an Error that starts with `need`, unless they were read.
void require_all_lengths(const ListData& list, const Message& need);

// Removes words by commonness and by letters, then those that `only` lacks or `list.unwanted` has, and
// records why. Last it sets aside other lengths and shapes. The order of a hunspell dictionary ranks nothing.
void apply_filters(ListData& list, const std::optional<KeptWords>& only, bool is_dictionary);

// Throws Error unless something tells which of its words are common.
void require_ranks(const ListData& list, const Message& asker);

}  // namespace wordgraph::detail
