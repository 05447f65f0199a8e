#include "formats/json/json_rewrite.hpp"

#include <algorithm>
#include <vector>

#include "formats/numbers.hpp"
#include "support/escapes.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t deepest = 64;

class Rewriter {
 public:
  Rewriter(std::string_view text, const std::string& name, std::size_t first_line)
      : text_(text), name_(name), first_line_(first_line) {}

  StrictJson run(JsonExtent extent) {
    out_.reserve(extent == JsonExtent::whole_text ? text_.size() + 2 : 0);
    out_ = "[";
    while (at_ < text_.size()) {
      step();
      if (extent == JsonExtent::first_value && open_.empty() && after_value_) break;
    }
    if (!open_.empty()) fail("the text ends inside a bracket; the file may be cut short");
    return {std::move(out_) + ']', at_};
  }

 private:
  struct Bracket {
    std::size_t position;
    char closer;
    bool has_colon;
  };

  [[noreturn]] void fail(const std::string& cause) const { throw Failure(located(cause)); }

  [[nodiscard]] std::string located(const std::string& cause) const {
    const std::string_view before = text_.substr(0, at_);
    const auto line = first_line_ + static_cast<std::size_t>(std::count(before.begin(), before.end(), '\n'));
    return name_ + ", line " + std::to_string(line) + ": " + cause;
  }

  bool take(std::string_view prefix) {
    if (!text_.substr(at_).starts_with(prefix)) return false;
    at_ += prefix.size();
    return true;
  }

  void step() {
    const char c = text_[at_];
    const char* next = text_.data() + at_;
    if ((traits_of(next_point(next)) & trait::trimmable) != 0 || c == ',' || (c == ';' && open_.empty())) {
      if (c == '\n') out_ += c;
      separated_ = true;
      at_ = static_cast<std::size_t>(next - text_.data());
    } else if (c == '#' || c == '`' || text_.substr(at_).starts_with("//")) {
      at_ = std::min(text_.find('\n', at_), text_.size());
    } else if (take("/*")) {
      const std::size_t end = std::min(text_.find("*/", at_), text_.size());
      out_.append(static_cast<std::size_t>(std::count(text_.data() + at_, text_.data() + end, '\n')), '\n');
      at_ = std::min(end + 2, text_.size());
    } else if (c == ':') {
      if (!open_.empty()) open_.back().has_colon = true;
      out_ += text_[at_++];
      after_value_ = false;
    } else if (c == ']' || c == '}' || c == ')') {
      close(c);
    } else {
      if (after_value_ && (separated_ || open_.empty())) out_ += ',';
      value(c);
    }
  }

  void value(char first) {
    after_value_ = true;
    if (const std::size_t kind = std::string_view("[{(").find(first); kind != std::string_view::npos) {
      if (open_.size() == deepest) fail("JSON is nested more than 64 deep; a word list needs two levels");
      open_.push_back({out_.size(), "]})"[kind], false});
      out_ += '[';
      ++at_;
      after_value_ = false;
    } else if (take("\"")) {
      string("\"");
    } else if (take("'") || take("u'")) {
      string("'");
    } else if (take("“") || take("”")) {
      string("”");
    } else if (take("‘")) {
      string("’");
    } else {
      bare_word();
    }
    separated_ = false;
  }

  // Braces without a colon are a Python set.
  void close(char closer) {
    if (open_.empty() || open_.back().closer != closer)
      fail(std::string("unexpected '") + closer + "' in JSON");
    const bool object = closer == '}' && open_.back().has_colon;
    if (object) out_[open_.back().position] = '{';
    out_ += object ? '}' : ']';
    open_.pop_back();
    ++at_;
    after_value_ = true;
    separated_ = false;
  }

  void put(char c) {
    const std::string_view escape = json_escape(c);
    if (escape.empty()) {
      out_ += c;
    } else {
      out_ += escape;
    }
  }

  void string(std::string_view closer) {
    out_ += '"';
    while (!take(closer)) {
      if (at_ == text_.size() || text_[at_] == '\n') fail("a quote is not closed; the file may be cut short");
      if (text_[at_] != '\\') {
        put(text_[at_++]);
      } else if (take("\\'")) {
        out_ += '\'';
      } else if (take_surrogates()) {
        continue;
      } else if (take("\\x")) {
        out_ += "\\u00";
      } else {
        out_ += text_.substr(at_, 2);
        at_ = std::min(at_ + 2, text_.size());
      }
    }
    out_ += '"';
  }

  // A whole pair passes. Half of one would fail the whole file, so it becomes a broken letter.
  bool take_surrogates() {
    const auto is_half = [&](std::size_t at, std::string_view third_digits) {
      const std::string_view escape = text_.substr(std::min(at, text_.size()), 6);
      return escape.size() == 6 && (escape.starts_with("\\ud") || escape.starts_with("\\uD")) &&
             third_digits.find(escape[3]) != std::string_view::npos &&
             escape.find_first_not_of("0123456789abcdefABCDEF", 4) == std::string_view::npos;
    };
    const bool whole = is_half(at_, "89abAB") && is_half(at_ + 6, "cdefCDEF");
    if (!whole && !is_half(at_, "89abcdefABCDEF")) return false;
    out_ += whole ? text_.substr(at_, 12) : replacement_character;
    at_ += whole ? 12 : 6;
    return true;
  }

  void bare_word() {
    const std::size_t end = std::min(text_.find_first_of(",:]})\n\"", at_), text_.size());
    const std::string_view word = trimmed(text_.substr(at_, end - at_));
    if (open_.empty())
      throw TextAfterJson(located("unexpected " + in_quotes(word) + " outside the JSON brackets; remove it"));
    at_ = end;
    const bool is_key = end < text_.size() && text_[end] == ':';
    const bool leading_zero = word.size() > 1 && word[0] == '0' && word[1] != '.';
    const bool number = word.find_first_not_of("0123456789.-+eE") == std::string_view::npos &&
                        !leading_zero && is_number(word);
    if (!is_key && (number || word == "true" || word == "false" || word == "null")) {
      out_ += word;
    } else if (!is_key && (word == "None" || word == "NaN")) {
      out_ += "null";
    } else {
      out_ += '"';
      for (const char c : word) put(c);
      out_ += '"';
    }
  }

  std::string_view text_;
  const std::string& name_;
  std::size_t first_line_;
  std::size_t at_ = 0;
  std::string out_;
  std::vector<Bracket> open_;
  bool after_value_ = false;
  bool separated_ = false;
};

}  // namespace

StrictJson strict_json(std::string_view text, JsonExtent extent, const std::string& name,
                       std::size_t first_line) {
  return Rewriter(text, name, first_line).run(extent);
}

}  // namespace wordgraph::detail
