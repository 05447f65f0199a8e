#include "words/builtin/english.hpp"

#include <charconv>

#include "text/phonemes.hpp"

namespace wordgraph::detail {

WordPool builtin_pool(const LengthSet& lengths) {
  constexpr std::size_t digits = 7;
  WordPool words;
  for (Lines lines(builtin_english); lines.next();) {
    const std::string_view line = lines.line();
    const std::string_view word = line.substr(0, line.size() - digits - 1);
    const auto length =
        word.size() - static_cast<std::size_t>(std::count_if(word.begin(), word.end(), is_continuation));
    if (!lengths[length]) continue;
    std::uint32_t place = 0;
    std::from_chars(line.data() + word.size() + 1, line.data() + line.size(), place);
    words.add(word, length, place);
  }
  return words;
}

const WordPool& whole_builtin_pool() {
  static const WordPool all = builtin_pool(LengthSet().set());
  return all;
}

bool is_english_word(std::string_view word) {
  static const WordPool rare = [] {
    WordPool words;
    std::string last;
    for (Lines lines(builtin_rare_words); lines.next();) {
      last.resize(static_cast<std::size_t>(lines.line()[0] - 'A'));
      words.add(last.append(lines.line().substr(1)), 0, 0);
    }
    return words;
  }();
  return find_word(whole_builtin_pool(), word) || find_word(rare, word);
}

bool is_young_word(std::string_view word) {
  static const std::vector<std::string_view> young = [] {
    std::vector<std::string_view> words;
    for (Lines lines(builtin_young_words); lines.next();) words.push_back(lines.line());
    return words;
  }();
  return std::ranges::binary_search(young, word);
}

double builtin_count(std::uint32_t place) {
  static const auto by_level = [] {
    std::vector<std::vector<double>> all;
    for (Lines lines(builtin_counts); lines.next();) {
      std::vector<double> numbers;
      for_each_part(lines.line(), " ", [&](std::string_view digits) {
        std::uint32_t number = 0;
        numbers.push_back(std::from_chars(digits.data(), digits.data() + digits.size(), number).ec ==
                                  std::errc()
                              ? number
                              : no_frequency);
      });
      all.resize(static_cast<std::size_t>(numbers[0]) + 1);
      all.back().assign(numbers.begin() + 1, numbers.end());
    }
    return all;
  }();
  const std::uint32_t rank = place % 100'000 / 10;
  const bool is_known = level_of(place) < by_level.size() && rank < by_level[level_of(place)].size();
  return is_known ? by_level[level_of(place)][rank] : no_frequency;
}

}  // namespace wordgraph::detail
