#include <unicode/regex.h>

#include "formats/rows/rows.hpp"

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

// The groups of the word, its sounds and its frequency, where 0 is the whole match and -1 is none. Groups
// without those names stand for the word and then for its frequency.
std::array<std::int32_t, 3> groups_of(const icu::RegexMatcher& matcher) {
  const auto named = [&](const char* name) {
    UErrorCode status = U_ZERO_ERROR;
    const std::int32_t number = matcher.pattern().groupNumberFromName(name, -1, status);
    return U_SUCCESS(status) != 0 ? number : -1;
  };
  std::array groups{named("word"), named("sounds"), named("frequency")};
  for (std::int32_t number = 1; number <= matcher.groupCount(); ++number) {
    if (std::ranges::count(groups, number) > 0) continue;
    if (number == 2 && groups == std::array{1, -1, -1}) groups[2] = number;
    if (groups[0] < 0) groups[0] = number;
  }
  return matcher.groupCount() == 0 ? std::array{0, -1, -1} : groups;
}

}  // namespace

void check_pattern(const std::string& pattern) {
  UErrorCode status = U_ZERO_ERROR;
  if (!pattern.empty()) icu::RegexMatcher(icu::UnicodeString::fromUTF8(pattern), 0, status).reset();
  if (U_SUCCESS(status)) return;
  throw Failure(option("pattern", pattern) + " is no regular expression (" + u_errorName(status) +
                "); a backslash makes a bracket or other sign stand for itself");
}

Table pattern_table(std::string_view text, const std::string& pattern, bool sounds, const Reading& reading) {
  UErrorCode status = U_ZERO_ERROR;
  icu::RegexMatcher matcher(icu::UnicodeString::fromUTF8(pattern), 0, status);
  std::int64_t budget = 3000 + static_cast<std::int64_t>(text.size() / 1000);
  matcher.setMatchCallback(has_time_left, &budget, status);

  const auto groups = groups_of(matcher);
  if (groups[0] < 0 && (groups[1] < 0 || !sounds)) {
    throw Failure(option("pattern") + " has no group for the word; add (?<word>...)" +
                  (groups[1] >= 0 ? ", or give " + option("sounds") : Message()));
  }
  Table table;
  table.unit = "line";
  std::vector<std::string>& headings = table.headings.emplace();
  std::vector<std::int32_t> numbers;
  for (std::size_t at = 0; at < groups.size(); ++at) {
    if (groups[at] < 0 || (at == 1 && !sounds)) continue;
    headings.emplace_back(std::array{"word", "pronunciation", "count"}[at]);
    numbers.push_back(groups[at]);
  }
  Examples unmatched;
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
      throw Failure(
          reading.input.name() + ", line " + std::to_string(lines.number()) + ": " + option("pattern") +
          " takes too long; put ^ before a leading .*, and avoid a repeat within a repeat, such as (a+)+");
    }
    if (table.rows() == rows && !trimmed(line).empty())
      unmatched.note({.line = line, .origin = lines.number()});
  }
  if (unmatched.count > 0) reading.notice(option("pattern") + " found nothing in " + unmatched.told("line"));
  return table;
}

}  // namespace wordgraph::detail
