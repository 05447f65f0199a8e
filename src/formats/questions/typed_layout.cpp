// Targets as people type them: lines of words, which no table's rules should pick from.
#include <algorithm>

#include "formats/headings.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/numbers.hpp"
#include "formats/questions/typed_words.hpp"

namespace wordgraph::detail {
namespace {

// A row of a table has tabs, numbers or, among others, a cell that is empty or holds several words.
bool is_row(std::string_view line, bool is_alone) {
  const std::vector<std::string_view> words = typed_words(line);
  if (words.empty()) return false;
  const std::string_view typed(words.front().data(), words.back().data() + words.back().size());
  const auto commas = static_cast<std::size_t>(
      std::count_if(typed.begin(), typed.end(), [](char c) { return c == ',' || c == ';'; }));
  return typed.find('\t') != std::string_view::npos || line.starts_with("sep=") ||
         (!is_alone && commas > 0 && commas + 1 != words.size()) ||
         std::any_of(words.begin(), words.end(), is_number);
}

}  // namespace

std::optional<Entries> read_typed_layout(std::string_view text, const LayoutContext& context) {
  if (!context.queries || context.any_chars || context.is_named_as_table() || context.has_ending(".dic"))
    return std::nullopt;
  const std::vector<std::string_view> sample = sample_lines(text);
  const auto is_table_row = [&](std::string_view line) { return is_row(line, sample.size() == 1); };
  if (sample.empty() || std::any_of(sample.begin(), sample.end(), is_table_row)) return std::nullopt;
  const std::vector<std::string_view> first = typed_words(sample[0]);
  const bool has_columns =
      sample.size() > 1 && first.size() > 1 && sample[0].find_first_of(",;") != std::string_view::npos;
  const auto is_heading = [](std::string_view word) { return heading_of(word) != Heading::none; };
  if (has_columns && (!context.column.empty() || std::any_of(first.begin(), first.end(), is_heading)))
    return std::nullopt;
  return Entries{.text = std::string(text), .plain = true};
}

}  // namespace wordgraph::detail
