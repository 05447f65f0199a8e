#include "text.hpp"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "text/unicode.hpp"

namespace wordgraph::detail::cli {

std::size_t display_width(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t width = 0;
  for (std::size_t at = 0; at < text.size();) {
    UChar32 point = 0;
    U8_NEXT(bytes, at, text.size(), point);
    width += point < 0x300 ? 1 : columns_of(static_cast<char32_t>(point));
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

std::string Style::paint(std::string_view code, std::string_view text) const {
  if (!colored || text.empty()) return std::string(text);
  return std::string("\033[").append(code).append("m").append(text).append("\033[0m");
}

}  // namespace wordgraph::detail::cli
