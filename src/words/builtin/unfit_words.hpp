#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>

#include "text/language.hpp"

namespace wordgraph::detail {

// unfit.txt, in code point order: on each line a word in lower case, and after it some marks. "es!" calls it
// offensive in Spanish and "es?" grim, "any" stands for every language, and "en=" says that it is an English
// word too.
extern const std::string_view builtin_unfit_words;

// The worst first. A grim word is harmless to adults, but wrong for a class.
enum class Fitness : std::uint8_t { offensive, grim, fit };

// The lists of one language, or of all if it is unknown or has none.
class UnfitWords {
 public:
  struct Verdict {
    Fitness in_general = Fitness::fit;
    Fitness in_english = Fitness::fit;  // Where "bite" and "pot" are harmless.
  };

  explicit UnfitWords(const Language& language);

  // In any case. The word is valid UTF-8, and is spelled as the language does.
  [[nodiscard]] Verdict of(std::string_view word) const;
  // Also where a long offensive word is only a part of it.
  [[nodiscard]] bool may_offend(std::string_view word) const;

 private:
  [[nodiscard]] Verdict of_folded(std::string_view word) const;

  std::string code_;  // Empty for all languages.
  std::multimap<std::string, std::string_view, std::less<>> respelled_marks_;
};

}  // namespace wordgraph::detail
