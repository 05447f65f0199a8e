#pragma once

#include <wordgraph/puzzles.hpp>

#include "commands/options/option.hpp"
#include "ladders/puzzles/vocabulary.hpp"

namespace wordgraph::detail {

// The lists that a setter gives beside the dictionary.
class SettersLists {
 public:
  Source ends;
  Source earlier;
  PuzzleOptions fields;  // What is no list.

  // Those that say which words may be shown.
  void add_word_options(std::vector<Option>& options);
  void check() const { check_common_words(common_.is_given, fields); }
  [[nodiscard]] bool chooses_words() const {
    return common_.is_given || hidden_.is_given || fields.common_top || fields.common_builtin;
  }
  // The fields with the lists, and a notice of entries that cannot have been meant.
  PuzzleOptions read(FrontEnd& front, const WordList& list) const;

 private:
  Source common_;
  Source hidden_;
  std::string column_;  // Of the ends and the hidden words.
};

}  // namespace wordgraph::detail
