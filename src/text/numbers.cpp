#include "text/numbers.hpp"

#include <unicode/uchar.h>

#include <string>

#include "support/decimal.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

std::string_view take_digits(std::string_view& text) {
  std::size_t size = 0;
  while (size < text.size() && text[size] >= '0' && text[size] <= '9') ++size;
  const std::string_view digits = text.substr(0, size);
  text.remove_prefix(size);
  return digits;
}

bool take(std::string_view& text, std::string_view prefix) {
  if (!text.starts_with(prefix)) return false;
  text.remove_prefix(prefix.size());
  return true;
}

bool take_group_mark(std::string_view& text, char decimal_mark) {
  for (const char* mark :
       {decimal_mark == '.' ? "," : ".", " ", "\u00A0", "\u202F", "\u2009", "'", "’", "_"}) {
    if (take(text, mark)) return true;
  }
  return false;
}

// Full-width, Arabic-Indic and other digits, as ASCII.
std::string with_plain_digits(std::string_view text) {
  std::string plain;
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char* const start = at;
    const char32_t point = next_point(at);
    const std::int32_t digit = point < 0x80 ? -1 : u_charDigitValue(static_cast<UChar32>(point));
    if (digit < 0) {
      plain.append(start, at);
    } else {
      plain += static_cast<char>('0' + digit);
    }
  }
  return plain;
}

}  // namespace

std::optional<double> parse_number(std::string_view text, char decimal_mark) {
  if (text.empty() || text.size() > 64 || (text[0] >= 'A' && text[0] <= 'z')) return std::nullopt;
  if (is_digits(text)) return parse_decimal(text);
  const std::string ascii = with_plain_digits(text);
  text = ascii;
  std::string plain;
  if (take(text, "-") || take(text, "−")) {
    plain = "-";
  } else {
    take(text, "+");
  }
  if (text.ends_with('%')) text.remove_suffix(text.ends_with(" %") ? 2 : 1);
  std::string_view group = take_digits(text);
  plain += group;
  const bool may_group = !group.empty() && group.size() <= 3 && group[0] != '0';
  while (may_group && !text.empty() && take_group_mark(text, decimal_mark)) {
    group = take_digits(text);
    // India groups by twos before the last three digits.
    if (group.size() != 3 && (group.size() != 2 || !text.starts_with(decimal_mark == '.' ? ',' : '.'))) {
      return std::nullopt;
    }
    plain += group;
  }
  if (take(text, {&decimal_mark, 1})) plain.append(".").append(take_digits(text));
  if (!text.empty() && text[0] != 'e' && text[0] != 'E') return std::nullopt;
  plain += text;
  return parse_decimal(plain);
}

bool is_number(std::string_view text) {
  return parse_number(text, '.') || parse_number(text, ',');
}

}  // namespace wordgraph::detail
