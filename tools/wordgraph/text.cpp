#include "text.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace wordgraph::detail::cli {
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

std::size_t display_width(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    UChar32 point = 0;
    U8_NEXT(bytes, at, text.size(), point);
    if (point < 0x300) {
      ++width;
    } else if ((U_GET_GC_MASK(point) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) == 0) {
      const std::int32_t kind = u_getIntPropertyValue(point, UCHAR_EAST_ASIAN_WIDTH);
      width += kind == U_EA_WIDE || kind == U_EA_FULLWIDTH ? 2 : 1;
    }
  }
  return width;
}

std::string padding(std::string_view text, std::size_t width) {
  std::string spaces(width - std::min(width, display_width(text)), ' ');
  return spaces;
}

std::string bar(std::uint64_t value, std::uint64_t full, std::size_t width) {
  constexpr std::array<std::string_view, 8> eighths = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
  if (value == 0) return {};
  const double share = static_cast<double>(value) / static_cast<double>(full);
  const auto size =
      std::max<std::size_t>(1, static_cast<std::size_t>(std::lround(share * 8 * static_cast<double>(width))));
  std::string drawn;
  for (std::size_t column = 0; column < size / 8; ++column) drawn += "█";
  return drawn.append(eighths[size % 8]);
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else if (c != ' ') {
      parts.back() += c;
    }
  }
  return parts;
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

std::string Style::paint(std::string_view code, std::string_view text) const {
  if (!colored || text.empty()) return std::string(text);
  return std::string("\033[").append(code).append("m").append(text).append("\033[0m");
}

}  // namespace wordgraph::detail::cli
