// The user's regular expression in place of a layout.
#include <unicode/regex.h>

#include <algorithm>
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

// The numbers of the groups, where 0 is the whole match.
struct Groups {
  std::optional<std::int32_t> word;
  std::optional<std::int32_t> sounds;
  std::optional<std::int32_t> frequency;
};

// Groups without those names stand for the word and then for its frequency.
Groups groups_of(const icu::RegexMatcher& matcher) {
  const auto named = [&](const char* name) {
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t number = matcher.pattern().groupNumberFromName(name, -1, status);
    return U_SUCCESS(status) != 0 ? std::optional(number) : std::nullopt;
  };
  Groups groups{named("word"), named("sounds"), named("frequency")};
  for (std::int32_t number = 1; number <= matcher.groupCount(); ++number) {
    if (number == groups.word || number == groups.sounds || number == groups.frequency) continue;
    if (!groups.word) {
      groups.word = number;
    } else if (!groups.frequency && !groups.sounds && number == 2 && groups.word == 1) {
      groups.frequency = number;
    }
  }
  if (matcher.groupCount() == 0) groups.word = 0;
  return groups;
}

Message advice_on_speed(std::string_view pattern) {
  pattern.remove_prefix(std::min(pattern.find_first_not_of("(?:"), pattern.size()));
  if (pattern.starts_with('<')) pattern.remove_prefix(pattern.find('>') + 1);
  return pattern.starts_with(".*") || pattern.starts_with(".+")
             ? "its leading " + std::string(pattern.substr(0, 2)) +
                   " is tried from every place in the line, so put ^ before it"
             : "avoid a repeat within a repeat, such as (a+)+, and put ^ before a leading repeat";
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

  const Groups groups = groups_of(matcher);
  if (!groups.word && !(groups.sounds && context.sounds)) {
    throw Failure(option("pattern") + " has no group for the word; add (?<word>...)" +
                  (groups.sounds ? ", or give " + option("sounds") : Message()));
  }
  std::vector<std::string_view> headings;
  std::vector<std::int32_t> numbers;
  for (const auto& [heading, number] : {std::pair("word", groups.word),
                                        {"pronunciation", context.sounds ? groups.sounds : std::nullopt},
                                        {"count", groups.frequency}}) {
    if (!number) continue;
    headings.emplace_back(heading);
    numbers.push_back(*number);
  }
  Table table;
  table.add_header(headings);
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
      if (trimmed(group_of(matcher, numbers[0], line)).empty()) continue;
      for (const std::int32_t number : numbers) table.add_cell(group_of(matcher, number, line));
      table.end_row(lines.number());
    }
    if (U_FAILURE(status)) {
      throw Failure(context.name + ", line " + std::to_string(lines.number()) + ": " + option("pattern") +
                    " takes too long; " + advice_on_speed(context.pattern));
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
  if (groups.sounds) within.sound_column.clear();
  return table_entries(table, within);
}

}  // namespace wordgraph::detail
