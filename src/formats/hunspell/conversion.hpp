#pragma once

#include <bitset>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace wordgraph::detail {

// Replaces pieces of a word, the longest first from the left, as OCONV and IGNORE ask.
class Conversion {
 public:
  // As in hunspell, an underscore at either end of `from` ties it to that end of the word.
  void add(std::string_view from, std::string_view to);
  [[nodiscard]] bool empty() const { return pieces_.empty(); }
  // Returns `word` itself if nothing changes, and otherwise `scratch`.
  std::string_view apply(std::string_view word, std::string& scratch) const;

 private:
  struct Hash : std::hash<std::string_view> {
    using is_transparent = void;
  };
  struct Piece {
    std::string to;
    bool at_start;
    bool at_end;
  };

  [[nodiscard]] const Piece* find(std::string_view word, std::size_t at, std::size_t size) const;

  std::unordered_map<std::string, std::vector<Piece>, Hash, std::equal_to<>> pieces_;
  std::vector<std::size_t> sizes_;  // Of the pieces, longest first.
  std::bitset<256> first_bytes_;
};

}  // namespace wordgraph::detail
