#include "text/dates.hpp"

#include <array>
#include <charconv>
#include <cstdio>

namespace wordgraph::detail {

std::optional<std::chrono::sys_days> parse_date(std::string_view text) {
  const char* at = text.data();
  const char* const end = at + text.size();
  std::array<unsigned, 3> parts{};
  for (unsigned& part : parts) {
    if (&part != parts.data() && (at == end || (*at != '-' && *at != '/') || ++at == end))
      return std::nullopt;
    at = std::from_chars(at, end, part).ptr;
  }
  const std::string_view time(at, end);
  if (parts[0] < 1000 || parts[0] > 9999 || parts[1] > 12 || parts[2] > 31 ||
      !(time.empty() || time.starts_with("T00:00") || time.starts_with(" 00:00")))
    return std::nullopt;
  const auto date = std::chrono::year(static_cast<int>(parts[0])) / std::chrono::month(parts[1]) /
                    std::chrono::day(parts[2]);
  return date.ok() ? std::optional<std::chrono::sys_days>(date) : std::nullopt;
}

std::string date_text(std::chrono::sys_days day) {
  const std::chrono::year_month_day date(day);
  std::array<char, 32> text{};
  const int size = std::snprintf(text.data(), text.size(), "%04d-%02u-%02u", static_cast<int>(date.year()),
                                 static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
  return {text.data(), static_cast<std::size_t>(size)};
}

}  // namespace wordgraph::detail
