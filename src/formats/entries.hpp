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

// What every layout comes down to: one entry a line. A plain list is that already, and is not copied.
struct Entries {
  std::string text;
  bool plain = false;                    // Blank lines and # comments are still in the text.
  std::vector<double> frequencies{};     // For each entry, or empty.
  std::vector<std::uint32_t> origins{};  // For each entry, where it stood; empty if on its own line.
  std::vector<std::string> sounds{};     // For each entry of a pronouncing dictionary, its transcriptions.
  bool has_spellings = true;             // Otherwise its words are only their pronunciations.
  bool has_logarithms = false;           // By the heading of the frequencies.
  std::string_view unit = "line";        // What an origin counts.
  // Regular expressions for what stands before and after an entry in the file, to advise a pattern.
  // Empty if no pattern would do.
  std::string before = R"(^\s*)";
  std::string after = R"(\s*$)";

  void add(std::string_view entry, std::size_t origin) {
    const auto start = static_cast<std::ptrdiff_t>(text.size());
    text.append(entry);
    std::replace(text.begin() + start, text.end(), '\n', '\v');
    text.push_back('\n');
    origins.push_back(static_cast<std::uint32_t>(origin));
  }

  // "line 12"
  [[nodiscard]] std::string where(std::size_t index) const {
    return std::string(unit) + ' ' + std::to_string(origins.empty() ? index + 1 : origins[index]);
  }
};

}  // namespace wordgraph::detail
