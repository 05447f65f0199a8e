#pragma once

#include <map>

#include "words/list_data.hpp"

namespace wordgraph::detail {

// Whether a list's words of some length are English, before any filter. Names of sounds go by all lengths. A
// length is judged when it is first asked about.
class EnglishLengths {
 public:
  // The list must outlive it.
  explicit EnglishLengths(const ListData& list) : list_(list) {}

  bool has_everyday_words(std::size_t length);
  bool has_little_else(std::size_t length);

 private:
  const ListData& list_;
  std::map<std::size_t, bool> has_everyday_words_;
  std::map<std::size_t, bool> has_little_else_;
};

}  // namespace wordgraph::detail
