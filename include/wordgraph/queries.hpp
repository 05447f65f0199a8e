#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/words.hpp>

namespace wordgraph {

// Files of questions. They share the layouts and encodings of word lists, but keep their order and
// duplicates and never lose a row. "-" is standard input. Each costs one pass over its file.

struct Targets {
  std::vector<std::string> words;
  std::vector<std::string> notices;
};

/// A file of words, spelled as `list` would spell them. `column` is a table's heading, a number from 1, or
/// "all".
Targets read_targets(const WordList& list, const std::filesystem::path& file, const std::string& column = {});

struct WordPair {
  std::string_view begin;
  std::string_view target;
};

/// Streams a file of two words a line to `batch`, some million rows at a time, spelled as `list`
/// would spell them. The views last for one call. Returns the notices.
std::vector<std::string> read_pairs(const WordList& list, const std::filesystem::path& file,
                                    const std::function<void(std::span<const WordPair>)>& batch);

struct Problem {
  std::string begin;
  std::string target;
  std::vector<std::string> words;
};

struct Problems {
  std::vector<Problem> cases;
  std::vector<std::string> notices;
};

/// Cases for `solution`: JSON objects with "begin", "target" and "words", or two quoted words and an
/// array, such as `"hit" "cog" ["hot","dot"]`, in any text. An empty `encoding` means UTF-8.
Problems read_problems(const std::filesystem::path& file, const std::string& encoding = {});

}  // namespace wordgraph
