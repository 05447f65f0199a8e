#pragma once

// What a file of rows may be read for. Each throws Error for rows that it cannot bind to its roles.

#include <map>

#include "formats/entries.hpp"
#include "formats/hunspell/dictionary.hpp"
#include "formats/rows/roles.hpp"
#include "text/dates.hpp"

namespace wordgraph::detail {

inline constexpr std::string_view word_headings =
    "|word|words|spelling|ortho|term|lemma|단어|target|targets|stimulus|stimuli|";

// For a list, with any frequencies and pronunciations, or for the targets of a question.
struct WordRequest {
  ColumnChoice words{};
  ColumnChoice frequencies{};
  std::optional<ColumnChoice> sounds{};
  bool gives_frequencies = false;  // For another list.
  bool is_of_questions = false;    // No row may be lost, and a line may hold several words.
  bool keeps_empty_rows = false;
  std::string pattern{};
  std::optional<Expansion> expansion{};
  std::function<bool(std::string_view)> is_sound = [](auto) { return false; };  // A target to take whole.
};

struct FileEntries {
  std::string name;
  Entries entries{};
  bool expanded = false;
  Notices notices{};  // They do not name the file.
};

FileEntries read_entries(const Input& input, const FileRules& rules, const WordRequest& request);

// Streams the pairs as they were typed, in blocks of about `block_size` bytes.
void read_pairs_file(const Reading& reading, std::size_t block_size,
                     const std::function<void(std::string_view begin, std::string_view target)>& visit);

// A table of puzzles from any release, as it was typed. Each row has a cell for each heading.
struct PuzzleTable {
  enum Field { begin, target, steps, count, ladder, detours, date };
  struct Entry {
    std::string where;
    std::string begin;
    std::string target;
    std::optional<int> steps;
    std::vector<std::string> ladder;
    std::optional<std::chrono::sys_days> date;
    std::vector<OwnCell> cells{};
  };

  std::vector<OwnCell> headings;        // None if the rows are typed pairs.
  std::map<std::size_t, Field> fields;  // By their columns.
  std::vector<Entry> entries;
};

PuzzleTable read_puzzle_table(const Reading& reading);

struct TypedLadder {
  std::string where;
  std::vector<std::string> words;
  bool is_only_ends = false;  // Its table has columns for those alone.
};

// One on each row, or under each printed puzzle. A first row that `has_step`, a legal one, is no title or
// header.
std::vector<TypedLadder> read_ladders(const Reading& reading,
                                      const std::function<bool(const std::vector<std::string>&)>& has_step);

// Each word as it was typed, and its clue: from a table, or from lines such as "cot: a small bed".
using Clues = std::vector<std::pair<std::string, std::string>>;
Clues read_clues(const Reading& reading);

}  // namespace wordgraph::detail
