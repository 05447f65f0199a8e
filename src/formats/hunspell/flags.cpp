#include "formats/hunspell/flags.hpp"

#include <charconv>
#include <cstdint>

#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

std::optional<Flags> FlagSyntax::spelled_out(std::string_view text) const {
  Flags flags;
  const char* at = text.data();
  const char* const end = at + text.size();
  if (kind == Kind::number) {
    while (at < end) {
      std::uint16_t number = 0;
      const auto [next, error] = std::from_chars(at, end, number);
      if (error != std::errc()) return std::nullopt;
      flags.push_back(number);
      // Hunspell passes over what trails a number.
      at = std::find(next, end, ',');
      if (at < end) ++at;
    }
    return flags;
  }
  if (!by_bytes && !is_valid_utf8(text)) return std::nullopt;
  while (at < end) flags += by_bytes ? static_cast<unsigned char>(*at++) : next_point(at);
  if (kind == Kind::single) return flags;
  for (std::size_t pair = 0; pair < flags.size() / 2; ++pair)
    flags[pair] = flags[2 * pair] << 15U | flags[2 * pair + 1];
  flags.resize(flags.size() / 2);
  return flags;
}

std::optional<Flags> FlagSyntax::set_of(std::string_view text) const {
  if (aliases.empty() || text.empty()) return spelled_out(text);
  std::size_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number >= 1 && number <= aliases.size() ? std::optional(aliases[number - 1]) : std::nullopt;
}

}  // namespace wordgraph::detail
