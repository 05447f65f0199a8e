#pragma once

#include <unicode/uchar.h>

#include <array>
#include <string>

namespace wordgraph::detail {

// Unicode's, such as "LATIN SMALL LETTER O WITH STROKE"; empty if it has none.
inline std::string name_of_point(char32_t point) {
  std::array<char, 128> buffer{};
  UErrorCode status = U_ZERO_ERROR;
  u_charName(static_cast<UChar32>(point), U_UNICODE_CHAR_NAME, buffer.data(), buffer.size() - 1, &status);
  return buffer.data();
}

}  // namespace wordgraph::detail
