#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// The list that --only names. It also tells which words are common, for a list that cannot.
class KeptWords {
 public:
  // `name` is empty unless it came from a file.
  KeptWords(WordList list, const std::string& name);

  Message reason;  // For the words that it lacks.

  [[nodiscard]] const ListData& data() const { return Access::data(list_); }
  [[nodiscard]] bool has(std::string_view word) const { return find(word).has_value(); }
  // A place that sorts as the word does here, or after all of those if it is not here.
  [[nodiscard]] std::uint32_t place_of(std::string_view word, std::uint32_t own_place) const;
  [[nodiscard]] std::uint32_t place_after_all(std::uint32_t own_place) const;

 private:
  [[nodiscard]] std::optional<std::uint32_t> find(std::string_view word) const;

  WordList list_;
  std::vector<std::uint32_t> places_;
};

}  // namespace wordgraph::detail
