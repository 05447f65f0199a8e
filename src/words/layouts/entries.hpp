#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/phrases.hpp"
#include "words/text_source.hpp"

namespace wordgraph::detail {

// What every layout comes down to: one entry a line. A plain list is that already, and is not copied.
struct Entries {
  std::string text;
  bool plain = false;                    // Blank lines and # comments are still in the text.
  std::vector<double> frequencies{};     // For each entry, or empty.
  std::vector<std::uint32_t> origins{};  // For each entry, where it stood; empty if on its own line.
  std::string_view unit = "line";        // What an origin counts.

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

struct LayoutContext {
  std::string name;
  std::string column;
  Role role;
  bool any_chars;
  bool queries;  // No row may be lost.
  Notices& notices;

  void notice(const std::string& text) const { notices.push_back(name + ": " + text); }
};

// Tells the layout of decoded text and takes the entries out of it.
Entries read_layout(std::string text, const LayoutContext& context);

}  // namespace wordgraph::detail
