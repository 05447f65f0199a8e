#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace wordgraph::detail {

// The finaliser of SplitMix64.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits += 0x9E3779B97F4A7C15U;
  bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9U;
  bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBU;
  return bits ^ bits >> 31U;
}

// For hot loops over short words, where std::hash's call and byte loop take most of the time.
inline std::uint64_t hash_text(std::string_view text) {
  const auto load = [&]<class Bits>(std::size_t at, Bits bits) -> std::uint64_t {
    std::memcpy(&bits, text.data() + at, sizeof bits);
    return bits;
  };
  const std::size_t size = text.size();
  std::uint64_t hash = size * 0xD6E8FEB86659FD93U;
  if (size >= 8) {
    for (std::size_t at = 0; at + 8 < size; at += 8) hash = scramble(hash ^ load(at, std::uint64_t{}));
    return scramble(hash ^ load(size - 8, std::uint64_t{}));
  }
  if (size >= 4) return scramble(hash ^ (load(0, std::uint32_t{}) << 32U | load(size - 4, std::uint32_t{})));
  for (std::size_t at = 0; at < size; ++at) hash ^= load(at, std::uint8_t{}) << 8 * at;
  return scramble(hash);
}

}  // namespace wordgraph::detail
