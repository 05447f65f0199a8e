#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

constexpr double no_frequency = std::numeric_limits<double>::quiet_NaN();

// What every list comes down to: one entry a line. A plain list is that already, and is not copied.
struct Entries {
  std::string text;
  bool plain = false;                    // Blank lines and # comments are still in the text.
  std::vector<double> frequencies{};     // For each entry, or empty.
  std::vector<std::uint32_t> origins{};  // For each entry, where it stood; empty if on its own line.
  std::vector<std::string> sounds{};     // For each entry of a pronouncing dictionary, its transcriptions.
  bool has_spellings = true;             // Otherwise its words are only their pronunciations.
  bool has_logarithms = false;           // By the heading of the frequencies.
  std::string_view unit = "line";        // What an origin counts.
  bool is_dictionary = false;            // Of hunspell, whose order tells nothing.
  bool takes_pattern = false;            // So notices may name that option.

  void add(std::string_view entry, std::size_t origin) {
    const auto start = static_cast<std::ptrdiff_t>(text.size());
    text.append(entry);
    std::replace(text.begin() + start, text.end(), '\n', '\v');
    text.push_back('\n');
    origins.push_back(static_cast<std::uint32_t>(origin));
  }

  void drop_last() {
    text.pop_back();
    text.erase(text.rfind('\n') + 1);
    origins.pop_back();
    frequencies.resize(std::min(frequencies.size(), origins.size()));
    sounds.resize(std::min(sounds.size(), origins.size()));
  }

  // "line 12"
  [[nodiscard]] std::string where(std::size_t index) const {
    return std::string(unit) + ' ' + std::to_string(origins.empty() ? index + 1 : origins[index]);
  }
};

}  // namespace wordgraph::detail
