#include "words/builtin/unfit_words.hpp"

#include <algorithm>
#include <vector>

#include "formats/lines.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

struct UnfitEntry {
  std::string_view word;
  std::string_view marks;
};

const std::vector<UnfitEntry>& unfit_entries() {
  static const std::vector<UnfitEntry> all = [] {
    std::vector<UnfitEntry> entries;
    for (Lines lines(builtin_unfit_words); lines.next_filled();) {
      const std::size_t gap = lines.line().find(' ');
      entries.push_back({lines.line().substr(0, gap), lines.line().substr(gap + 1)});
    }
    return entries;
  }();
  return all;
}

}  // namespace

UnfitWords::UnfitWords(const Language& language) {
  if (language.is_known() && builtin_unfit_words.find(' ' + language.code() + '!') != std::string_view::npos)
    code_ = language.code();
  if (!language.respells()) return;
  for (const auto& [word, marks] : unfit_entries()) {
    if (!is_ascii(word)) respelled_marks_.emplace(language.respelled(word), marks);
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
  const auto entry = std::ranges::lower_bound(unfit_entries(), word, {}, &UnfitEntry::word);
  if (entry != unfit_entries().end() && entry->word == word) heed(entry->marks);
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
