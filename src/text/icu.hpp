#pragma once

#include <unicode/stringpiece.h>
#include <unicode/utypes.h>

#include <cstdint>
#include <new>
#include <string_view>

#include "support/message.hpp"

namespace wordgraph::detail {

inline void check_icu(UErrorCode status) {
  if (status == U_MEMORY_ALLOCATION_ERROR) throw std::bad_alloc();
  if (U_FAILURE(status)) throw Failure(std::string("ICU failed: ") + u_errorName(status));
}

inline icu::StringPiece piece(std::string_view text) {
  return {text.data(), static_cast<std::int32_t>(text.size())};
}

}  // namespace wordgraph::detail
