// Why a word is not in a list.
#include <algorithm>

#include "words/list_data.hpp"
#include "words/unicode.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::u32string code_points(std::string_view word) {
  std::u32string points;
  for (const char *at = word.data(), *end = at + word.size(); at < end;) points += next_point(at);
  return points;
}

// One letter changed, added or dropped, or two swapped.
bool is_typo(std::u32string_view a, std::u32string_view b) {
  while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
  while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
  return (a.size() <= 1 && b.size() <= 1) || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

std::vector<std::string> near_spellings(const WordPool& words, std::string_view word, std::size_t length) {
  constexpr std::size_t most = 4;
  const std::u32string wanted = code_points(word);
  std::vector<std::uint32_t> near;
  for (std::uint32_t index = 0; index < words.size(); ++index) {
    const std::string_view other = words[index];
    if (words.lengths[index] + 1U < length || words.lengths[index] > length + 1) continue;
    const bool shares_an_end =
        wanted.size() < 3 || other.front() == word.front() || other.back() == word.back();
    if (shares_an_end && is_typo(wanted, code_points(other))) near.push_back(index);
  }
  std::stable_sort(near.begin(), near.end(), [&](std::uint32_t a, std::uint32_t b) {
    return words.commonness(a) > words.commonness(b);
  });
  near.resize(std::min(near.size(), most));
  std::vector<std::string> shown;
  for (const std::uint32_t index : near) shown.push_back(in_quotes(words[index]));
  return shown;
}

std::string removal_reason(const ListData& list, const std::string& word, std::size_t length) {
  for (const Removed& removed : list.removed) {
    if (find_word(removed.words, word)) return removed.reason;
  }
  if (length > max_letters) return "has more than 1,000 letters";
  if (length > 0 && (length < list.options.min_length || length > list.options.max_length)) {
    return "has " + counted(length, "letter") + ", which --length leaves out";
  }
  for (const WordPool& names : list.names) {
    for (std::uint32_t index = 0; index < names.size(); ++index) {
      if (names.lengths[index] == length && folded(names[index]) == word) {
        return "is listed only as " + in_quotes(names[index]) +
               ", which was skipped as a name; --case fold keeps it";
      }
    }
  }
  if (!list.options.any_chars && !list.builtin && (traits_of(word) & trait::not_word) != 0) {
    return "holds spaces or punctuation, and such entries are skipped without --any-chars";
  }
  return {};
}

}  // namespace
}  // namespace detail

bool WordList::was_removed(std::string_view word) const {
  return !contains(word) && !detail::removal_reason(*data_, normalize(word), length_of(word)).empty();
}

std::string WordList::why_missing(std::string_view word) const {
  if (contains(word)) return {};
  const std::string spelled = normalize(word);
  const std::size_t length = length_of(spelled);
  const std::string reason = detail::removal_reason(*data_, spelled, length);
  if (!reason.empty()) return detail::in_quotes(spelled) + ' ' + reason;
  const auto near = detail::near_spellings(data_->words, spelled, length);
  return detail::in_quotes(spelled) + " is not in the " + (data_->builtin ? "built-in list" : "list") +
         (near.empty() ? "" : "; near spellings are " + detail::alternatives(near));
}

}  // namespace wordgraph
