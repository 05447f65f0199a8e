#include "words/kept_words.hpp"

#include "words/builtin/english.hpp"

namespace wordgraph::detail {

KeptWords::KeptWords(WordList list, const std::string& name)
    : reason("was left out by " + (name.empty() ? option("only") : option("only", name))),
      list_(std::move(list)),
      places_(data().words.places) {
  if (data().has_levels) return;
  // The last digit stays free, as the built-in list's places need it.
  std::uint32_t place = 0;
  for (const std::uint32_t index : by_commonness(data().words))
    places_[index] = std::exchange(place, place + 10);
}

std::optional<std::uint32_t> KeptWords::find(std::string_view word) const {
  return data().segmenter.has_variant_letters() ? find_word(data().words, list_.normalize(word))
                                                : find_word(data().words, word);
}

std::uint32_t KeptWords::place_of(std::string_view word, std::uint32_t own_place) const {
  const std::optional<std::uint32_t> index = find(word);
  return index ? places_[*index] : place_after_all(own_place);
}

std::uint32_t KeptWords::place_after_all(std::uint32_t own_place) const {
  return place_after_levels(std::uint64_t{own_place} + places_.size());
}

}  // namespace wordgraph::detail
