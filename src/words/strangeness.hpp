#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>

#include "words/list_data.hpp"
#include "words/ranks.hpp"

namespace wordgraph::detail {

constexpr int strangest = 3;

// How strange a list's words are to a reader: from 0 for an everyday one to `strangest`. No filter and no
// word of another length changes it.
class Strangeness {
 public:
  // Both lists must outlive it.
  explicit Strangeness(const WordList& list, const std::optional<WordList>& common = {});

  // If not, all words are 0.
  [[nodiscard]] bool is_known() const { return ranking_ != nullptr || english_lengths_.any(); }
  int of(std::string_view word, std::size_t length);

 private:
  int by_rank(std::string_view word);

  WordPool english_;
  LengthSet english_lengths_;
  const ListData* ranking_ = nullptr;  // The list whose order tells common words from rare ones.
  std::map<std::size_t, Ranks> ranks_by_length_;
};

}  // namespace wordgraph::detail
