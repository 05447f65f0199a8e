#include "formats/questions/typed_words.hpp"

#include <algorithm>

#include "formats/json/quotes.hpp"
#include "formats/lines.hpp"
#include "formats/list_marks.hpp"
#include "formats/numbers.hpp"

namespace wordgraph::detail {
namespace {

bool is_separator(char32_t point) {
  const bool is_space =
      (traits_of(point) & (trait::trimmable | trait::not_word)) == (trait::trimmable | trait::not_word);
  const bool is_arrow = (point >= 0x2190 && point <= 0x21FF) || (point >= 0x2794 && point <= 0x27BE) ||
                        (point >= 0x27F0 && point <= 0x27FF);
  return is_space || is_arrow ||
         std::u32string_view(U",;>|•◦▪‣、，；،").find(point) != std::u32string_view::npos;
}

// What a token holds besides a list number, an arrow's shaft and quotes.
std::string_view bare(std::string_view token, bool before_arrowhead) {
  if (before_arrowhead) token = token.substr(0, token.find_last_not_of("-=<") + 1);
  const std::size_t first = token.starts_with('(') ? 1 : 0;
  const std::size_t end = token.find_first_not_of("0123456789", first);
  if (end > first && end < token.size() && (token[end] == ')' || token[end] == '.' || token[end] == ':')) {
    const std::string_view rest = token.substr(end + 1);
    if (rest.empty() || rest[0] < '0' || rest[0] > '9') token = rest;
  }
  if (const std::size_t size = quoted_size(token); size > 0 && size == token.size()) {
    const std::size_t quote = token[0] == '"' || token[0] == '\'' ? 1 : 3;
    token = token.substr(quote, size - 2 * quote);
  }
  return token.find_first_not_of("-*+=<") == std::string_view::npos || is_list_mark(token) ? "" : token;
}

}  // namespace

std::vector<std::string_view> typed_words(std::string_view text) {
  std::vector<std::string_view> words;
  const char* start = text.data();
  for (const char *at = start, *const end = at + text.size(); start < end; start = at) {
    if (*start == '#' && !starts_with_error_cell({start, end})) break;
    // A pronunciation between slashes is one word.
    const char* const closing = *start == '/' ? std::find(start + 1, end, '/') : end;
    if (closing != end) at = closing;
    const char* stop = at;
    while (at < end && !is_separator(next_point(at))) stop = at;
    const std::string_view word = bare({start, stop}, stop < end && *stop == '>');
    if (!word.empty()) words.push_back(word);
  }
  return words;
}

std::optional<std::pair<std::string_view, std::string_view>> typed_pair(std::string_view text) {
  const std::vector<std::string_view> words = typed_words(text);
  if (words.size() == 2 || (words.size() == 3 && words[1].size() == 2 && folded(words[1]) == "to")) {
    return std::pair(words.front(), words.back());
  }
  if (words.size() >= 4 && words[1].ends_with(':') && is_digits(words[2]) && words[3].starts_with("step"))
    return std::pair(words[0], words[1].substr(0, words[1].size() - 1));
  if (words.size() == 4 && folded(words[0]) == "from" && folded(words[2]) == "to")
    return std::pair(words[1], words[3]);
  for (const std::string_view dash : {"-", "–", "—"}) {
    const std::size_t at = words.size() == 1 ? words[0].find(dash) : std::string_view::npos;
    if (at == std::string_view::npos) continue;
    const std::pair pair(words[0].substr(0, at), words[0].substr(at + dash.size()));
    if (is_plain_word(pair.first) && is_plain_word(pair.second)) return pair;
  }
  return std::nullopt;
}

std::string_view typed_cell(std::string_view cell) {
  if (is_plain_word(cell)) return cell;
  const std::vector<std::string_view> words = typed_words(cell);
  return words.size() == 1 ? words[0] : cell;
}

}  // namespace wordgraph::detail
