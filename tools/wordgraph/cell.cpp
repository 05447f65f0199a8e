#include "cell.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace wordgraph::cli {
namespace {

void append_json_string(std::string& out, std::string_view text) {
  out += '"';
  for (const char c : text) {
    if (c == '"' || c == '\\') out += '\\';
    if (static_cast<unsigned char>(c) >= ' ') {
      out += c;
    } else {
      out.append(c < 16 ? "\\u000" : "\\u001").push_back("0123456789abcdef"[c & 15]);
    }
  }
  out += '"';
}

void append_csv_cell(std::string& out, std::string_view text) {
  const bool quoted =
      std::any_of(text.begin(), text.end(), [](char c) { return c == ',' || c == '"' || c == '\n'; });
  if (quoted) out += '"';
  // A spreadsheet would run these as formulas.
  if (!text.empty() && std::string_view("=+-@").find(text[0]) != std::string_view::npos) out += '\'';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  if (quoted) out += '"';
}

struct Appender {
  std::string& out;
  Format format;

  void operator()(std::monostate /*missing*/) const { out += format == Format::json ? "null" : ""; }
  void operator()(bool truth) const { out += truth ? "true" : "false"; }

  void operator()(std::string_view text) const {
    if (format == Format::json) return append_json_string(out, text);
    if (format == Format::csv) return append_csv_cell(out, text);
    out += text;
  }

  void operator()(const std::vector<std::string>* words) const {
    if (format != Format::json)
      return (*this)(std::string_view(joined(*words, format == Format::text ? " → " : " ")));
    out += '[';
    for (const std::string& word : *words) {
      if (&word != words->data()) out += ',';
      append_json_string(out, word);
    }
    out += ']';
  }

  void operator()(std::uint64_t number) const {
    if (format == Format::text) {
      out += grouped(number);
    } else {
      append_digits(number);
    }
  }

  // Twelve digits hide the rounding of long sums; people get four decimals.
  void operator()(double number) const {
    if (!std::isfinite(number)) return (*this)(std::monostate());
    const double size = std::abs(number);
    if (number == std::floor(number) && size < 1e18) return append_digits(static_cast<std::int64_t>(number));
    if (format == Format::text && size >= 0.001 && size < 1e18)
      return append_digits(number, std::chars_format::fixed, 4);
    append_digits(number, std::chars_format::general, format == Format::text ? 4 : 12);
  }

  template <class... How>
  void append_digits(How... how) const {
    std::array<char, 32> digits{};
    out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), how...).ptr);
  }
};

}  // namespace

void Cell::append_to(std::string& out, Format format) const {
  std::visit(Appender{out, format}, value_);
}

}  // namespace wordgraph::cli
