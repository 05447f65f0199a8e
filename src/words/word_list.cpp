#include <zlib.h>

#include <algorithm>
#include <cstdio>
#include <stdexcept>
#include <utility>

#include "support/message.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"
#include "words/builtin/english.hpp"
#include "words/list_data.hpp"
#include "words/read_options.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::string without_controls(std::string_view word) {
  std::string clean;
  for (const char *at = word.data(), *end = at + word.size(); at < end;) {
    const char* const start = at;
    const bool unusable = (traits_of(next_point(at)) & trait::unusable) != 0;
    clean += unusable ? replacement_character : std::string_view(start, at);
  }
  return clean;
}

std::string verbatim(std::string_view word) {
  if (!is_valid_utf8(word)) throw Failure(in_quotes(word) + " is not valid UTF-8; convert the words first");
  return word.size() > max_word_bytes ? std::string(word) : to_nfc(word);
}

}  // namespace

FileRules companion_rules(const ListData& list) {
  return {.decoding = {.encoding = list.options.encoding, .is_companion = true},
          .separator = separator_of(list.options),
          .any_chars = list.options.any_chars,
          .segmenter = list.options.sounds ? Segmenter() : list.segmenter};
}

std::string normalize_query(const ListData& list, std::string_view word) {
  if (is_normal_at_a_glance(word)) return std::string(word);
  if (list.verbatim) return verbatim(word);
  std::string decoded;
  const std::string& encoding = list.options.encoding;
  if (!is_valid_utf8(word))
    word = decoded = Decoder(encoding.empty() ? "UTF-8" : encoding).decode(word, true);
  word = trimmed(word);
  const std::uint8_t traits = traits_of(word);
  std::string text = (traits & trait::unusable) != 0 ? without_controls(word) : std::string(word);
  if (text.size() > max_word_bytes) return text;
  if (list.sounds && Sounds::is_pronunciation(text)) return list.sounds->normalized(text);
  if ((traits & trait::capital) != 0 && list.options.letter_case != Case::keep) {
    text = list.language.fold(text);
  } else if ((traits & trait::unstable) != 0) {
    text = to_nfc(text);
  }
  // A word processor curls the apostrophe of "can't".
  if (const std::size_t curly = list.sounds ? text.find("’") : std::string::npos;
      curly != std::string::npos && list.sounds->find(text) == nullptr)
    text.replace(curly, std::string_view("’").size(), "'");
  if (list.language.respells()) text = list.language.respelled(text);
  const auto key =
      list.letter_keys.size() == 0 ? std::nullopt : find_word(list.letter_keys, list.segmenter.key_of(text));
  return key ? std::string(list.key_spellings[list.letter_keys.places[*key]]) : text;
}

void merge_variants(ListData& list) {
  if (!list.segmenter.has_variant_letters()) return;
  const WordPool words = std::exchange(list.words, {});
  WordPool keys;
  list.key_spellings = {};
  for (const std::uint32_t index : by_commonness(words)) {
    keys.add(list.segmenter.key_of(words[index]), 0, list.key_spellings.size());
    list.key_spellings.add(words[index], 0, 0);
  }
  list.letter_keys = sorted_unique({&keys, 1});
  list.words =
      respelled(words, list.scale, [&](std::string_view word) { return normalize_query(list, word); });
}

WordList verbatim_words(const std::vector<std::string>& words, std::string_view like) {
  auto list = std::make_shared<ListData>();
  list->verbatim = true;
  const std::size_t length = list->segmenter.count(verbatim(like));
  WordPool pool;
  for (const std::string& entry : words) {
    const std::string word = verbatim(entry);
    if (length <= max_letters && list->segmenter.count(word) == length) pool.add(word, length, 0);
  }
  list->words = sorted_unique({&pool, 1});
  return Access::wrap<WordList>(list);
}

std::optional<std::uint32_t> find_listed(const ListData& list, std::string_view word) {
  if (!list.sounds) return find_word(list.words, word);
  const Sounds::Sound* const sound = list.sounds->find(word);
  if (sound == nullptr) return std::nullopt;
  if (list.options.homophones == Homophones::separate && !Sounds::is_pronunciation(word))
    return find_word(list.words, word);
  return find_word(list.words, sound->names[0]);
}

double own_frequency_of(const ListData& list, std::string_view word) {
  if (!list.sounds) return frequency_at(list, find_word(list.words, word).value());
  if (!list.has_builtin_counts) return list.sounds->frequency_of(word);
  const std::optional<std::uint32_t> index = find_word(whole_builtin_pool(), word);
  return index ? builtin_count(whole_builtin_pool().places[*index]) : no_frequency;
}

double builtin_frequency_at(const ListData& list, std::uint32_t index) {
  if (!list.sounds) return builtin_count(list.words.places[index]);
  if (list.options.homophones == Homophones::separate) return own_frequency_of(list, list.words[index]);
  double sum = no_frequency;
  for (const std::string& name : list.sounds->find(list.words[index])->names)
    sum = sum_of(sum, own_frequency_of(list, name), FrequencyScale::linear);
  return sum;
}

std::string_view spelling_of(const ListData& list, std::string_view word) {
  if (!list.sounds) return word;
  if (Sounds::is_pronunciation(word)) return word.substr(1, word.size() - 2);
  const Sounds::Sound* const sound = list.sounds->find(word);
  return sound == nullptr ? std::string_view() : sound->phonemes;
}

}  // namespace detail

std::size_t WordList::size() const {
  return data_->words.size();
}

std::string_view WordList::operator[](std::size_t index) const {
  if (index >= size()) throw std::out_of_range("wordgraph: no word at this index");
  return data_->words[index];
}

bool WordList::contains(std::string_view word) const {
  return find_listed(*data_, normalize(word)).has_value();
}

std::string WordList::normalize(std::string_view word) const {
  return detail::normalize_query(*data_, word);
}

std::size_t WordList::length_of(std::string_view word) const {
  return data_->segmenter.count(spelling_of(*data_, normalize(word)));
}

std::string WordList::sounds_of(std::string_view word) const {
  return data_->sounds ? std::string(spelling_of(*data_, normalize(word))) : "";
}

std::vector<std::string> WordList::homophones_of(std::string_view word) const {
  const std::string own = normalize(word);
  const detail::Sounds::Sound* const sound = data_->sounds ? data_->sounds->find(own) : nullptr;
  std::vector<std::string> names = sound == nullptr ? std::vector<std::string>() : sound->names;
  std::erase(names, own);
  std::sort(names.begin(), names.end());
  return names;
}

bool WordList::is_ranked() const {
  return data_->ranked;
}

std::string WordList::checksum() const {
  uLong sum = 0;
  std::string line;
  for (std::uint32_t index = 0; index < data_->words.size(); ++index) {
    line = data_->words[index];
    if (data_->sounds) line.append("\t").append(spelling_of(*data_, data_->words[index]));
    line += '\n';
    sum = crc32(sum, reinterpret_cast<const Bytef*>(line.data()), static_cast<uInt>(line.size()));
  }
  std::string digits(8, '0');
  std::snprintf(digits.data(), digits.size() + 1, "%08x", static_cast<unsigned>(sum));
  return digits;
}

std::vector<std::string> WordList::notices() const {
  return texts(data_->notices);
}

}  // namespace wordgraph
