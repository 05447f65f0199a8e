#include "commands/options/typed_text.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <array>
#include <charconv>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

// Changes, additions, deletions and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::string real_number_text(double number) {
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr};
}

std::string without_spaces_around(std::string_view text) {
  // In a legacy encoding, no other space can be told.
  if (is_valid_utf8(text)) return std::string(trimmed(text));
  return boost::trim_copy_if(std::string(text), [](char c) { return c == ' '; });
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    parts.push_back(without_spaces_around(text.substr(start, end - start)));
    start = end + 1;
  }
  return parts;
}

std::vector<std::string> typed_names(std::string_view text) {
  std::vector<std::string> names = split(text, text.find(',') == std::string_view::npos ? ' ' : ',');
  for (std::string& name : names) std::erase(name, ' ');
  std::erase(names, "");
  if (names.empty()) names.emplace_back();
  return names;
}

std::string suggestion(std::string_view typed, const std::vector<std::string>& names,
                       std::string_view prefix) {
  std::string hint;
  std::size_t best = std::min<std::size_t>(typed.size() / 3 + 2, 4);
  for (const std::string& name : names) {
    const bool shortened = typed.size() >= 3 && name.starts_with(typed);
    const std::size_t distance = shortened ? 1 : edit_distance(typed.substr(0, 64), name);
    if (distance >= best) continue;
    best = distance;
    hint = std::string("; did you mean '").append(prefix).append(name).append("'?");
  }
  return hint;
}

}  // namespace wordgraph::detail
