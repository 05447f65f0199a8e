#pragma once

// The ways to a list that front ends need beyond the public ones.

#include <filesystem>
#include <string>
#include <vector>

#include <wordgraph/words.hpp>

namespace wordgraph::detail {

struct ListSource {
  std::vector<std::filesystem::path> files{};
  const std::vector<std::string>* entries = nullptr;  // In their place. With neither, the built-in list.
};

struct GivenCounts {
  std::vector<std::string> words;
  std::vector<double> frequencies;
};

// `counts`, if any, stand in for the file of frequencies.
WordList read_list(const ListSource& source, const ReadOptions& options, const GivenCounts* counts = nullptr);

enum class Filtered { no, yes };

// As read_words_like, or without the list's filters too.
WordList read_companion(const WordList& list, const ListSource& source, Filtered filtered);

}  // namespace wordgraph::detail
