#include "words/builtin/english.hpp"

#include <algorithm>
#include <charconv>

#include "formats/lines.hpp"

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

}  // namespace wordgraph::detail
