// Why a word is not in a list.
#include "words/missing_words.hpp"

#include <algorithm>
#include <tuple>

#include "text/unicode.hpp"
#include "words/builtin/english.hpp"
#include "words/builtin/unfit_words.hpp"
#include "words/filters.hpp"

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

std::vector<std::string> near_spellings(const WordPool& words, std::string_view word, std::size_t length,
                                        const UnfitWords& unfit) {
  constexpr std::size_t most = 4;
  const std::u32string wanted = code_points(word);
  const std::string bare = without_accents(word);
  std::vector<std::tuple<bool, Commonness, std::int64_t>> near;  // Greatest first.
  for (std::uint32_t index = 0; index < words.size(); ++index) {
    const std::string_view other = words[index];
    if (words.lengths[index] + 1U < length || words.lengths[index] > length + 1) continue;
    const bool shares_an_end =
        wanted.size() < 3 || other.front() == word.front() || other.back() == word.back();
    const bool only_accents = words.lengths[index] == length &&
                              (other.size() == length ? other == bare : without_accents(other) == bare);
    if (only_accents || (shares_an_end && is_typo(wanted, code_points(other)))) {
      if (unfit.of(other).in_english == Fitness::offensive) continue;
      near.emplace_back(only_accents, words.commonness(index), -std::int64_t{index});
    }
  }
  std::sort(near.rbegin(), near.rend());
  std::vector<std::string> shown;
  for (std::size_t at = 0; at < std::min(near.size(), most); ++at) {
    shown.push_back(in_quotes(words[static_cast<std::size_t>(-std::get<2>(near[at]))]));
  }
  return shown;
}

Message removal_reason(const ListData& list, const std::string& word, std::size_t length) {
  const Sounds::Sound* const sound = list.sounds ? list.sounds->find(word) : nullptr;
  for (const Removed& removed : list.removed) {
    if (find_word(removed.words, word) || (sound != nullptr && find_word(removed.words, sound->names[0])))
      return removed.reason;
  }
  if (length > max_letters) return "has more than 1,000 letters";
  if (length > 0 && (length < list.options.min_length || length > list.options.max_length)) {
    return "has " + counted(length, letter_name(list)) + ", which " + option("length") + " leaves out";
  }
  if (length > 0 && !wanted_lengths(list)[length]) return "has a length that was not read";
  if (find_word(list.set_aside, sound != nullptr ? sound->names[0] : word))
    return "has a shape that " + option("shape") + " leaves out";
  for (const WordPool& names : list.names) {
    for (std::uint32_t index = 0; index < names.size(); ++index) {
      if (names.lengths[index] == length && normalize_query(list, names[index]) == word) {
        return "is listed only as " + in_quotes(names[index]) + ", which was skipped as a name; " +
               option("case", "fold") + " keeps it";
      }
    }
  }
  if (list.sounds && list.builtin && sound == nullptr && find_word(whole_builtin_pool(), word))
    return "has no pronunciation in the built-in list";
  if (!list.options.any_chars && !list.builtin && !list.sounds && (traits_of(word) & trait::not_word) != 0) {
    return "holds spaces or punctuation, and such entries are skipped without " + option("any-chars");
  }
  return {};
}

}  // namespace

Message why_missing(const WordList& list, std::string_view word) {
  if (list.contains(word)) return {};
  const ListData& data = Access::data(list);
  const std::string spelled = list.normalize(word);
  const std::size_t length = list.length_of(spelled);
  const Message reason = removal_reason(data, spelled, length);
  if (!reason.empty()) return in_quotes(spelled) + ' ' + reason;
  WordPool names;
  for (std::uint32_t index = 0; data.sounds && index < data.words.size(); ++index) {
    for (const std::string& name : data.sounds->find(data.words[index])->names) {
      if (data.options.homophones == Homophones::merge || name == data.words[index])
        names.add(name, Segmenter().count(name), data.words.places[index]);
    }
  }
  const UnfitWords unfit(data.language);
  const auto near = data.sounds ? near_spellings(names, spelled, Segmenter().count(spelled), unfit)
                                : near_spellings(data.words, spelled, length, unfit);
  return in_quotes(spelled) + " is not in the " + (data.builtin ? "built-in list" : "list") +
         (near.empty() ? "" : "; did you mean " + alternatives(near) + '?');
}

}  // namespace detail

bool WordList::was_removed(std::string_view word) const {
  return !contains(word) && !detail::removal_reason(*data_, normalize(word), length_of(word)).empty();
}

std::string WordList::why_missing(std::string_view word) const {
  return detail::why_missing(*this, word).text();
}

}  // namespace wordgraph
