#include "text/typed_words.hpp"

#include <unicode/uchar.h>

#include <algorithm>

#include "text/numbers.hpp"
#include "text/quotes.hpp"

namespace wordgraph::detail {
namespace {

bool is_separator(char32_t point) {
  const bool is_space =
      (traits_of(point) & (trait::trimmable | trait::not_word)) == (trait::trimmable | trait::not_word);
  const bool is_arrow = (point >= 0x2190 && point <= 0x21FF) || (point >= 0x2794 && point <= 0x27BE) ||
                        (point >= 0x27F0 && point <= 0x27FF);
  return is_space || is_arrow ||
         std::u32string_view(U",;>›|•◦▪‣、，；،").find(point) != std::u32string_view::npos;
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
  if (!token.empty() && quoted_size(token) == token.size()) token = within_quotes(token);
  return token.find_first_not_of("-*+=<") == std::string_view::npos || is_list_mark(token) ? "" : token;
}

// "cat-cot-dot", or else the token as it is.
std::vector<std::string_view> between_dashes(std::string_view token) {
  for (const std::string_view dash : {"-", "–", "—"}) {
    std::vector<std::string_view> parts;
    for (std::size_t start = 0, end = 0; end < token.size(); start = end + dash.size()) {
      end = std::min(token.find(dash, start), token.size());
      parts.push_back(token.substr(start, end - start));
    }
    if (parts.size() > 1 && std::ranges::all_of(parts, is_plain_word)) return parts;
  }
  return {token};
}

}  // namespace

bool starts_with_error_cell(std::string_view line) {
  const std::string_view cell = line.substr(0, line.find_first_of("\t;, "));
  const bool shouted =
      cell.size() > 3 && cell.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
  return cell == "#NV" ||
         (shouted && (cell.starts_with("#N/") || cell.ends_with('!') || cell.ends_with('?')));
}

bool is_phrase(std::string_view text) {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char32_t point = next_point(at);
    const bool joins = std::u32string_view(U" -'’").find(point) != std::u32string_view::npos;
    if (!joins && (U_GET_GC_MASK(static_cast<UChar32>(point)) & (U_GC_L_MASK | U_GC_M_MASK)) == 0)
      return false;
  }
  return true;
}

bool is_list_mark(std::string_view token) {
  if (token.empty()) return false;
  const char* after_first = token.data();
  const char32_t first = next_point(after_first);
  if (after_first == token.data() + token.size()) {
    return std::u32string_view(U"-*+•◦▪‣·–—☐").find(first) != std::u32string_view::npos ||
           u_getIntPropertyValue(static_cast<UChar32>(first), UCHAR_DECOMPOSITION_TYPE) == U_DT_CIRCLE;
  }
  const std::string_view label = token.substr(first == '(' ? 1 : 0, token.size() - (first == '(' ? 2 : 1));
  const bool is_number = is_digits(label);
  return (token.ends_with(')') && (is_number || label.size() == 1)) || (token.ends_with('.') && is_number);
}

std::optional<std::string_view> after_bullet(std::string_view line) {
  line = trimmed(line);
  const std::size_t gap = line.find_first_of(" \t");
  if (gap == std::string_view::npos || !is_list_mark(line.substr(0, gap))) return std::nullopt;
  line = trimmed(line.substr(gap));
  return line.starts_with("[ ] ") || line.starts_with("[x] ") || line.starts_with("[X] ") ? line.substr(4)
                                                                                          : line;
}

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
  if (words.size() == 4 && folded(words[0]) == "from" && folded(words[2]) == "to")
    return std::pair(words[1], words[3]);
  const std::vector<std::string_view> parts = between_dashes(words.size() == 1 ? words[0] : "");
  return parts.size() == 2 ? std::optional(std::pair(parts[0], parts[1])) : std::nullopt;
}

std::vector<std::string> typed_ladder(std::string_view text, bool any_chars) {
  std::vector<std::string> ladder;
  if (any_chars) {
    // Beside the program's own joints, all else is part of a word.
    const auto has = [&](std::string_view joint) { return text.find(joint) != std::string_view::npos; };
    const std::string_view joint = has(" → ") ? " → " : has(", ") ? ", " : " ";
    for (std::size_t start = 0, end = 0; end < text.size(); start = end + joint.size()) {
      end = std::min(text.find(joint, start), text.size());
      if (const std::string_view word = trimmed(text.substr(start, end - start)); !word.empty())
        ladder.emplace_back(word);
    }
    return ladder;
  }
  text = trimmed(text);
  if (text.ends_with('.') || text.ends_with('!')) text.remove_suffix(1);
  // A label, as in "Monday: cat cot dot".
  if (const std::size_t colon = text.find(": "); colon < text.find_first_of("/#"))
    text.remove_prefix(colon + 2);
  std::vector<std::string_view> words = typed_words(text);
  if (words.size() == 1) words = between_dashes(words[0]);
  if (words.size() > 2 && is_digits(words[0]) && !is_digits(words[1])) words.erase(words.begin());
  return {words.begin(), words.end()};
}

std::string_view typed_cell(std::string_view cell) {
  if (is_plain_word(cell)) return cell;
  const std::vector<std::string_view> words = typed_words(cell);
  return words.size() == 1 ? words[0] : cell;
}

}  // namespace wordgraph::detail
