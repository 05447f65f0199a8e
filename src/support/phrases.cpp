#include "support/phrases.hpp"

#include <unicode/uchar.h>
#include <unicode/utf8.h>

#include <algorithm>

namespace wordgraph::detail {

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest = 40;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::string shown = "'";
  std::size_t at = 0;
  for (std::size_t points = 0; at < text.size() && points < longest; ++points) {
    const std::size_t start = at;
    UChar32 point = 0;
    U8_NEXT(bytes, at, text.size(), point);
    if (point < 0 || u_charType(point) == U_CONTROL_CHAR) {
      shown += point == '\t' ? " " : "\uFFFD";
    } else {
      shown += text.substr(start, at - start);
    }
  }
  return shown + (at < text.size() ? "…'" : "'");
}

std::string with_commas(std::string digits) {
  for (std::size_t at = digits.size(); at > 3; at -= 3) digits.insert(at - 3, ",");
  return digits;
}

std::string with_commas(std::uint64_t number) {
  return with_commas(std::to_string(number));
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  std::string phrase = with_commas(count) + ' ';
  if (count == 1) return phrase.append(one);
  return many.empty() ? phrase.append(one).append("s") : phrase.append(many);
}

std::string alternatives(const std::vector<std::string>& items) {
  std::string phrase;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) phrase += i + 1 == items.size() ? " or " : ", ";
    phrase += items[i];
  }
  return phrase;
}

}  // namespace wordgraph::detail
