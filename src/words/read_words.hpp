#pragma once

// The ways to a list that front ends need beyond the public ones.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include <wordgraph/words.hpp>

#include "formats/reading.hpp"
#include "words/read_options.hpp"

namespace wordgraph::detail {

struct CountedWords {
  std::vector<std::string> words{};
  std::vector<double> frequencies{};  // For each of them, or none.
};

struct ListSource {
  std::vector<Input> inputs{};
  // In their place. With neither, the built-in list.
  const std::vector<std::string>* entries = nullptr;
  std::span<const double> entry_frequencies{};
  // Beside or in place of the files that the options name.
  std::vector<Input> excluded{};
  std::optional<Input> count_table{};
  const CountedWords* counts = nullptr;
  const ListSource* only = nullptr;
  bool has_other_dictionary = false;  // Among the files that go with the list, so `expand` is of use.
};

WordList read_list(const ListSource& source, const ReadOptions& options);

// As read_words_like, or without the list's filters too.
WordList read_companion(const WordList& list, const ListSource& source, Filtered filtered);

}  // namespace wordgraph::detail
