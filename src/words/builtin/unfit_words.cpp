#include "words/builtin/unfit_words.hpp"

#include <algorithm>

#include "formats/lines.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

// By halving the text itself, since even splitting it into lines would delay every ladder. Empty if it is
// fit.
std::string_view marks_of(std::string_view word) {
  for (std::string_view rest = builtin_unfit_words; !rest.empty();) {
    const std::size_t start = rest.substr(0, rest.size() / 2).rfind('\n') + 1;
    const std::string_view line = rest.substr(start, rest.find('\n', start) - start);
    const std::string_view own = line.substr(0, line.find(' '));
    if (own == word) return line.substr(own.size() + 1);
    rest = word < own ? rest.substr(0, start) : rest.substr(start + line.size() + 1);
  }
  return {};
}

}  // namespace

UnfitWords::UnfitWords(const Language& language) {
  if (language.is_known() && builtin_unfit_words.find(' ' + language.code() + '!') != std::string_view::npos)
    code_ = language.code();
  if (!language.respells()) return;
  for (Lines lines(builtin_unfit_words); lines.next();) {
    const std::string_view word = lines.line().substr(0, lines.line().find(' '));
    if (!is_ascii(word))
      respelled_marks_.emplace(language.respelled(word), lines.line().substr(word.size() + 1));
  }
}

UnfitWords::Verdict UnfitWords::of(std::string_view word) const {
  return (traits_of(word) & trait::capital) == 0 ? of_folded(word) : of_folded(folded(word));
}

UnfitWords::Verdict UnfitWords::of_folded(std::string_view word) const {
  Verdict verdict;
  const auto heed = [&](std::string_view marks) {
    for_each_part(marks, " ", [&](std::string_view mark) {
      const std::string_view code = mark.substr(0, mark.size() - 1);
      if (mark == "en=" || !(code_.empty() || code == code_ || code == "any")) return;
      const Fitness fitness = mark.back() == '!' ? Fitness::offensive : Fitness::grim;
      verdict.in_general = std::min(verdict.in_general, fitness);
      if (code == "en" || code == "any" || code == code_ || !marks.ends_with("en="))
        verdict.in_english = std::min(verdict.in_english, fitness);
    });
  };
  heed(marks_of(word));
  for (auto [other, end] = respelled_marks_.equal_range(word); other != end; ++other) heed(other->second);
  return verdict;
}

bool UnfitWords::may_offend(std::string_view word) const {
  constexpr std::size_t shortest_within = 4;
  constexpr std::size_t longest_within = 7;
  const auto offends = [&](std::string_view text) {
    for (std::size_t size = shortest_within; size <= longest_within; ++size) {
      for (std::size_t start = 0; start + size <= text.size(); ++start) {
        if (of_folded(text.substr(start, size)).in_english == Fitness::offensive) return true;
      }
    }
    return of_folded(text).in_general == Fitness::offensive;
  };
  return offends(folded(word)) || (!is_ascii(word) && offends(without_accents(folded(word))));
}

}  // namespace wordgraph::detail
