#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

using Flag = char32_t;
using Flags = std::u32string;

// Never a real flag, so that no entry has a directive's flag that was not declared.
constexpr Flag no_flag = ~Flag{0};

inline bool has_flag(const Flags& flags, Flag flag) {
  return std::find(flags.begin(), flags.end(), flag) != flags.end();
}

// How a dictionary spells its flags.
struct FlagSyntax {
  enum class Kind { single, pair, number };
  Kind kind = Kind::single;
  bool by_bytes = true;        // Otherwise by code points.
  std::vector<Flags> aliases;  // From AF. If there are any, a set of flags is one's number.

  // Both give nothing for a fault.
  [[nodiscard]] std::optional<Flags> spelled_out(std::string_view text) const;
  [[nodiscard]] std::optional<Flags> set_of(std::string_view text) const;
};

}  // namespace wordgraph::detail
