#include "text/segmenter.hpp"

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "text/icu.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

template <class Visit>
void for_each_grapheme_by_icu(std::string_view word, Visit visit) {
  UErrorCode status = U_ZERO_ERROR;
  thread_local std::unique_ptr<icu::BreakIterator> breaks;
  if (!breaks) breaks.reset(icu::BreakIterator::createCharacterInstance(icu::Locale::getRoot(), status));
  check_icu(status);
  UText text = UTEXT_INITIALIZER;
  const icu::LocalUTextPointer closer(
      utext_openUTF8(&text, word.data(), static_cast<std::int64_t>(word.size()), &status));
  breaks->setText(&text, status);
  check_icu(status);
  for (std::int32_t start = 0, end = 0; (end = breaks->next()) != icu::BreakIterator::DONE; start = end) {
    visit(word.substr(static_cast<std::size_t>(start), static_cast<std::size_t>(end - start)));
  }
}

template <class Visit>
void for_each_grapheme(std::string_view word, Visit visit) {
  if ((traits_of(word) & trait::contextual) != 0) return for_each_grapheme_by_icu(word, visit);
  const char* start = word.data();
  const char* const end = start + word.size();
  for (const char* at = start; at < end;) {
    const char* const here = at;
    if ((traits_of(next_point(at)) & trait::attaches) == 0 && here != start) {
      visit(std::string_view(start, here));
      start = here;
    }
  }
  if (start != end) visit(std::string_view(start, end));
}

bool is_hangul(std::string_view letter) {
  const char* at = letter.data();
  return u_getIntPropertyValue(static_cast<UChar32>(next_point(at)), UCHAR_HANGUL_SYLLABLE_TYPE) !=
         U_HST_NOT_APPLICABLE;
}

}  // namespace

Segmenter::Segmenter(Rules rules) : rules_(std::move(rules)), plain_(rules_ == Rules{}) {
  std::sort(rules_.digraphs.begin(), rules_.digraphs.end(),
            [](const std::string& a, const std::string& b) { return a > b; });
}

// Graphemes, those of a digraph together.
template <class Visit>
void Segmenter::for_each_cluster(std::string_view word, Visit visit) const {
  if (!has_digraphs()) return for_each_grapheme(word, visit);
  std::vector<const char*> ends;
  for_each_grapheme(word,
                    [&](std::string_view grapheme) { ends.push_back(grapheme.data() + grapheme.size()); });
  for (const char* start = word.data(); start < word.data() + word.size();) {
    const std::string_view rest(start, word.data() + word.size());
    // In descending order, a digraph stands before those that it starts with.
    const auto digraph =
        std::find_if(rules_.digraphs.begin(), rules_.digraphs.end(), [&](const std::string& letters) {
          return rest.starts_with(letters) &&
                 std::binary_search(ends.begin(), ends.end(), start + letters.size());
        });
    const char* const end = digraph != rules_.digraphs.end()
                                ? start + digraph->size()
                                : *std::upper_bound(ends.begin(), ends.end(), start);
    visit(std::string_view(std::exchange(start, end), end));
  }
}

template <class Visit>
void Segmenter::for_each_letter(std::string_view word, Visit visit) const {
  if (rules_.spaced) {
    for (std::size_t start = 0, end = 0; start < word.size(); start = end + 1) {
      end = std::min(word.find(' ', start), word.size());
      visit(word.substr(start, end - start));
    }
    return;
  }
  for_each_cluster(word, [&](std::string_view grapheme) {
    if (!rules_.jamo || !is_hangul(grapheme)) return visit(grapheme);
    const std::string parts = to_nfd(grapheme);
    for (const char *at = parts.data(), *end = at + parts.size(); at < end;) {
      const char* const start = at;
      next_point(at);
      visit(std::string_view(start, at));
    }
  });
}

std::string Segmenter::key_of(std::string_view text) const {
  if (!rules_.final_forms) return std::string(text);
  std::string key;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char32_t point = next_point(at);
    // Each final form stands just before its ordinary one.
    append_point(key,
                 point + (std::u32string_view(U"ςךםןףץ").find(point) == std::u32string_view::npos ? 0 : 1));
  }
  return key;
}

void Segmenter::split(std::string_view word, std::vector<std::string>& letters) const {
  letters.clear();
  for_each_letter(word, [&](std::string_view letter) { letters.push_back(key_of(letter)); });
}

std::size_t Segmenter::count(std::string_view word) const {
  std::size_t count = 0;
  for_each_letter(word, [&](std::string_view /*letter*/) { ++count; });
  return count;
}

bool Segmenter::is_word(std::string_view text) const {
  if (is_plain_word(text)) return true;
  if (!has_digraphs() || text.empty() || text.size() > max_word_bytes) return false;
  const auto has_signs_only_in_digraphs = [&](const std::string& word) {
    bool holds = true;
    for_each_cluster(word, [&](std::string_view letter) {
      holds = holds && (is_plain_word(letter) || std::ranges::count(rules_.digraphs, letter) > 0);
    });
    return holds;
  };
  return has_signs_only_in_digraphs(folded(text)) || has_signs_only_in_digraphs(to_nfc(text));
}

}  // namespace wordgraph::detail
