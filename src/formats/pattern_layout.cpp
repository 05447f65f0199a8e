// The user's regular expression in place of a layout.
#include <unicode/regex.h>

#include <memory>

#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/table/table_entries.hpp"
#include "text/icu.hpp"

namespace wordgraph::detail {
namespace {

// ICU calls back after each 10,000 steps of one match, which an ordinary pattern never takes.
UBool has_time_left(const void* budget, std::int32_t /*steps*/) {
  return static_cast<UBool>(--*static_cast<std::int64_t*>(const_cast<void*>(budget)) > 0);
}

std::string_view group_of(const icu::RegexMatcher& matcher, std::int32_t group, std::string_view line) {
  UErrorCode status = U_ZERO_ERROR;
  const std::int64_t start = matcher.start64(group, status);
  return start < 0 ? ""
                   : line.substr(static_cast<std::size_t>(start),
                                 static_cast<std::size_t>(matcher.end64(group, status) - start));
}

}  // namespace

void check_pattern(const std::string& pattern) {
  UErrorCode status = U_ZERO_ERROR;
  if (!pattern.empty()) icu::RegexMatcher(icu::UnicodeString::fromUTF8(pattern), 0, status).reset();
  if (U_SUCCESS(status)) return;
  throw Failure(option("pattern", pattern) + " is no regular expression (" + u_errorName(status) +
                "); a backslash makes a bracket or other sign stand for itself");
}

std::optional<Entries> read_pattern_layout(std::string_view text, const LayoutContext& context) {
  if (context.pattern.empty()) return std::nullopt;
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(context.pattern), 0, status);
  std::int64_t budget = 3000 + static_cast<std::int64_t>(text.size() / 1000);
  matcher.setMatchCallback(has_time_left, &budget, status);

  const std::int32_t groups = matcher.groupCount();
  Table table;
  table.add_header(groups > 1 ? std::vector<std::string_view>{"word", "count"}
                              : std::vector<std::string_view>{"word"});
  std::size_t unmatched = 0;
  std::string example;
  icu::LocalUTextPointer input;
  for (Lines lines(text); lines.next();) {
    const std::string_view line = lines.line();
    input.adoptInstead(
        utext_openUTF8(input.orphan(), line.data(), static_cast<std::int64_t>(line.size()), &status));
    matcher.reset(input.getAlias());
    const std::size_t rows = table.rows();
    while (U_SUCCESS(status) && matcher.find(status) != 0) {
      const std::string_view word = group_of(matcher, std::min(groups, 1), line);
      if (trimmed(word).empty()) continue;
      table.add_cell(word);
      if (groups > 1) table.add_cell(group_of(matcher, 2, line));
      table.end_row(lines.number());
    }
    if (U_FAILURE(status)) {
      throw Failure(context.name + ", line " + std::to_string(lines.number()) + ": " + option("pattern") +
                    " takes too long; avoid a repeat within a repeat, such as (a+)+");
    }
    if (table.rows() == rows && !trimmed(line).empty() && unmatched++ == 0) {
      example = in_quotes(line) + " (line " + std::to_string(lines.number()) + ")";
    }
  }
  if (unmatched > 0)
    context.notice(option("pattern") + " found nothing in " + counted(unmatched, "line") +
                   (unmatched == 1 ? ": " : ", such as ") + example);
  LayoutContext within = context;
  within.column.clear();
  return table_entries(table, within);
}

}  // namespace wordgraph::detail
