#pragma once

#include "formats/rows/rows.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {

enum PairRole { begin_role, target_role };

struct TypedPair {
  std::string_view begin;
  std::string_view target;
  std::string_view steps{};  // Of a printed puzzle.
  bool is_odd = false;       // Its row does not have just two words.
};

// "head → tail: 5 steps, 8 shortest ladders"
inline std::optional<TypedPair> printed_puzzle(std::string_view line) {
  constexpr std::string_view arrow = " → ";
  const std::string_view rest = line.substr(std::min(line.find(arrow), line.size()));
  const std::string_view facts = rest.substr(0, rest.rfind(" step"));
  const std::size_t colon = facts.find(": ", arrow.size());
  if (facts == rest || colon > facts.size() || !is_digits(facts.substr(colon + 2))) return std::nullopt;
  return TypedPair{trimmed({line.data(), rest.data()}), facts.substr(arrow.size(), colon - arrow.size()),
                   facts.substr(colon + 2)};
}

// The word of a line such as "  held  a→l", which follows it.
inline std::optional<std::string_view> printed_rung(std::string_view line) {
  if (!line.starts_with("  ") || printed_puzzle(line)) return std::nullopt;
  return trimmed(line).substr(0, trimmed(line).find("  "));
}

inline Roles pair_roles() {
  const auto is_data = [](const FileRow& row, std::size_t named) {
    const auto pair = typed_pair(row.line);
    // "from head to tail" names both roles, and "Week 3" is a title.
    return printed_puzzle(row.line) ||
           (pair &&
            (named == 0 ? is_digits(pair->first) == is_digits(pair->second) : row.is_typed && row.width > 2));
  };
  return {
      {{Role::Holds::end,
        "|begin|source|start|from|prime|begin word|start word|first word|first|word 1|word1|"},
       {Role::Holds::end, "|target|end|to|target word|end word|last word|finish|goal|last|word 2|word2|"}},
      is_data};
}

// Where each row has its two ends.
class PairCells {
 public:
  // Throws Error if it cannot tell.
  explicit PairCells(const Rows& rows) : is_literal_(rows.reading.any_chars || rows.reading.input.table) {
    const std::optional<std::size_t> begin = rows.column_of(begin_role);
    const std::optional<std::size_t> target = rows.column_of(target_role);
    has_more_columns = rows.header.size() > 2;
    if (begin && target) columns = {*begin, *target};
    if ((begin && target) || rows.sample.empty() || rows.header.size() == 2) return;
    is_printed_ = printed_puzzle(rows.sample[0].line).has_value();
    const bool are_typed =
        most_of(rows.sample, [&](const FileRow& row) { return as_typed(row).has_value(); });
    if (is_printed_ || (rows.header.empty() && (rows.usual_width == 2 || are_typed))) return;
    columns = rows.columns_where(&ColumnShape::words);
    if (columns.size() != 2) {
      rows.refuse(rows.sample[0], "cannot tell the begin word and the target among " + rows.describe_all() +
                                      "; put two words on each line, or head two columns begin and target");
    }
    has_more_columns = true;
    rows.reading.notice("took the pairs from columns " + rows.describe(columns[0]) + " and " +
                        rows.describe(columns[1]) + "; the headings begin and target name others");
  }

  std::vector<std::size_t> columns{0, 1};
  bool has_more_columns = false;  // Otherwise the words may be typed in any way.

  // Nothing for the other lines of printed puzzles. The views last until the next call.
  std::optional<TypedPair> of(const FileRow& row) {
    // Release 1.0 printed advice below them.
    if (is_printed_ && (printed_rung(row.line) || row.line.find(" shows the answer;") < row.line.size()))
      return std::nullopt;
    TypedPair pair{row[columns[0]], row[columns[1]]};
    const bool is_too_wide = !has_more_columns && row.width > 2;
    if (!is_too_wide && is_plain_word(pair.begin) && is_plain_word(pair.target)) return pair;
    if (const auto typed = has_more_columns || columns[0] > 0 ? std::nullopt : as_typed(row)) return typed;
    if (is_too_wide && row.is_typed) pair.target = line_ = row.rest(1);
    if (!is_literal_) pair = {typed_cell(pair.begin), typed_cell(pair.target)};
    pair.is_odd = is_too_wide || pair.begin.empty() || pair.target.empty();
    return pair;
  }

 private:
  std::optional<TypedPair> as_typed(const FileRow& row) {
    const auto pair = is_literal_ || row[0].empty() ? std::nullopt : typed_pair(line_ = row.rest());
    return pair ? TypedPair{pair->first, pair->second} : printed_puzzle(row.line);
  }

  bool is_literal_;  // Nobody typed the cells of a front end's table.
  bool is_printed_ = false;
  std::string line_;
};

}  // namespace wordgraph::detail
