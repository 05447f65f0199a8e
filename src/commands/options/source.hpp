#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include <wordgraph/queries.hpp>

#include "commands/front_end.hpp"
#include "words/questions.hpp"
#include "words/read_words.hpp"

namespace wordgraph::detail {

// What an option of files was given: words that were typed or that a front end holds, and then files or
// tables.
struct Source : CountedWords {
  std::vector<Input> inputs{};
  bool is_given = false;  // Even if it is empty.

  // In order, with repeats, and spelled as `list` would spell them.
  std::vector<std::string> read(FrontEnd& front, const WordList& list, TargetColumn column = {}) const;
  // Has `read` take each input, by the rules of `list`.
  void read_each(FrontEnd& front, const WordList& list,
                 const std::function<void(const Reading&)>& read) const;
  // The rows of the inputs, in batches.
  void read_pairs(FrontEnd& front, const WordList& list,
                  const std::function<void(std::span<const WordPair>)>& batch) const;
  // As a second list, by the rules of `list`.
  WordList read_list(FrontEnd& front, const WordList& list, Filtered filtered) const;

  [[nodiscard]] ListSource as_list() const { return {inputs, is_given && inputs.empty() ? &words : nullptr}; }
};

}  // namespace wordgraph::detail
