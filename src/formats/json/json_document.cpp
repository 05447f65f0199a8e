#include "formats/json/json_document.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>

#include "support/escapes.hpp"
#include "support/phrases.hpp"
#include "text/numbers.hpp"
#include "text/quotes.hpp"

namespace wordgraph::detail {

class JsonDocument::Parser {
 public:
  Parser(JsonDocument& json, std::string_view text, const std::string& name, std::size_t first_line)
      : json_(json), text_(text), at_(json.consumed_), name_(name), first_line_(first_line) {}

  // Reads the values within `parent`, up to its `closer` or, for the root, its `extent`.
  void read_items(Value parent, char closer, std::size_t depth, JsonExtent extent = JsonExtent::whole_text) {
    for (bool is_first = true; extent == JsonExtent::whole_text || is_first; is_first = false) {
      const bool is_parted = skip_gaps_and(depth == 0 ? ",;" : ",") || is_first || depth == 0;
      if (at_ == text_.size() && depth > 0)
        throw Failure(located("the text ends inside a bracket; the file may be cut short"));
      if (at_ == text_.size() || (depth > 0 && take(closer))) break;
      if (!is_parted) fail();
      const std::size_t start = at_;
      read_value(depth);
      // Braces without a colon are a Python set.
      const bool has_key = closer == '}' && read_keyed_value(depth);
      if (has_key && is_first) json_.nodes_[parent].kind = Kind::object;
      if (has_key != (json_.kind(parent) == Kind::object)) fail(start);
    }
    json_.nodes_[parent].next = static_cast<Value>(json_.nodes_.size());
  }

 private:
  [[nodiscard]] std::string located(const std::string& cause) const {
    const auto lines = static_cast<std::size_t>(std::ranges::count(text_.substr(0, at_), '\n'));
    return name_ + ", line " + std::to_string(first_line_ + lines) + ": " + cause;
  }

  [[noreturn]] void fail(std::size_t start = SIZE_MAX) {
    const std::string_view near = text_.substr(at_ = std::min(at_, start));
    throw Failure(located("not valid JSON near " + in_quotes(near.substr(0, near.find('\n'))) +
                          "; check its quotes, commas and colons"));
  }

  bool take(char sign) {
    const bool is_next = at_ < text_.size() && text_[at_] == sign;
    at_ += is_next ? 1 : 0;
    return is_next;
  }

  bool skip_gaps_and(std::string_view signs) {
    const std::size_t start = at_;
    while ((at_ = skip_gaps(text_, at_)) < text_.size() && signs.find(text_[at_]) != std::string_view::npos)
      ++at_;
    return at_ > start;
  }

  void add(Kind kind, std::string_view text) {
    const auto size = [](const auto& all) { return static_cast<std::uint32_t>(all.size()); };
    const std::uint32_t key_end = size(json_.strings_);
    json_.nodes_.push_back({kind, key_end, size(json_.strings_.append(text)), size(json_.nodes_) + 1});
  }

  // If a colon follows, the last value was a key. Its text stays, just before that of the value.
  bool read_keyed_value(std::size_t depth) {
    const std::size_t next = skip_gaps(text_, at_);
    if (!text_.substr(next).starts_with(':') ||
        std::string_view("]})").find(text_[at_ - 1]) != std::string_view::npos)
      return false;
    at_ = skip_gaps(text_, next + 1);
    json_.nodes_.pop_back();
    read_value(depth);
    return true;
  }

  void read_value(std::size_t depth) {
    const std::string_view rest = text_.substr(at_);
    if (const std::size_t bracket = rest.empty() ? 3 : std::string_view("[{(").find(rest[0]); bracket < 3) {
      if (depth == 64) throw Failure(located("JSON is nested more than 64 deep; rows need only two levels"));
      ++at_;
      add(Kind::array, {});
      return read_items(json_.nodes_.back().next - 1, "]})"[bracket], depth + 1);
    }
    if (rest.starts_with("u'")) ++at_;
    if (starts_with_quote(text_.substr(at_)))
      return read_string(text_.substr(at_, quoted_size(text_.substr(at_))));
    const std::string_view word = trimmed(rest.substr(0, rest.find_first_of(",:]})\n\"")));
    if (depth == 0)
      throw TextAfterJson(located("unexpected " + in_quotes(rest.substr(0, rest.find('\n'))) +
                                  " outside the JSON brackets; remove it"));
    if (word.empty()) fail();
    at_ = static_cast<std::size_t>(word.data() + word.size() - text_.data());
    const bool is_key = text_.substr(at_).starts_with(':');
    if (!is_key && (word == "None" || word == "NaN")) return add(Kind::literal, "null");
    if (word == "null" || word == "true" || word == "false") return add(Kind::literal, word);
    const bool is_whole = is_digits(word) && word[0] != '0';
    add(is_whole || (word[0] <= '9' && nlohmann::json::accept(word)) ? Kind::number : Kind::string, word);
  }

  void read_string(std::string_view quoted) {
    if (quoted.empty()) throw Failure(located("a quote is not closed; the file may be cut short"));
    const std::string_view text = within_quotes(quoted);
    std::string strict = "\"";
    for (std::size_t at = text.find('\\') == std::string_view::npos ? text.size() : 0; at < text.size();
         ++at) {
      const bool is_escape = text[at] == '\\';
      const std::string_view piece = is_escape ? text.substr(at++, 2) : json_escape(text[at]);
      strict += piece == "\\x" ? "\\u00" : piece.empty() || piece == "\\'" ? text.substr(at, 1) : piece;
    }
    const nlohmann::json plain =
        strict.size() > 1 ? nlohmann::json::parse(strict + '"', nullptr, false) : nullptr;
    // Half of a surrogate pair would fail the whole file, so it becomes a broken letter.
    if (plain.is_discarded() && folded(strict).find("\\ud") == std::string::npos) fail();
    add(Kind::string, plain.is_null()     ? text
                      : plain.is_string() ? plain.get_ref<const std::string&>()
                                          : replacement_character);
    at_ += quoted.size();
  }

  JsonDocument& json_;
  std::string_view text_;
  std::size_t& at_;
  const std::string& name_;
  std::size_t first_line_;
};

JsonDocument::JsonDocument(std::string_view text, JsonExtent extent, const std::string& name,
                           std::size_t first_line)
    : nodes_{{Kind::array, 0, 0, first}} {
  Parser(*this, text, name, first_line).read_items(root, 0, 0, extent);
}

std::string JsonDocument::dump(Value value) const {
  if (kind(value) == Kind::string) return nlohmann::json(text(value)).dump();
  if (!is_nested(value)) return std::string(text(value));
  const bool is_object = kind(value) == Kind::object;
  std::vector<std::string> items;
  for (const Value item : children(value))
    items.push_back((is_object ? nlohmann::json(key(item)).dump() + ':' : "") + dump(item));
  return is_object ? '{' + joined(items, ",") + '}' : '[' + joined(items, ",") + ']';
}

bool JsonDocument::is_array_of_strings(Value value) const {
  const auto is_string = [](const Node& node) { return node.kind == Kind::string; };
  return kind(value) == Kind::array &&
         std::all_of(&nodes_[value] + 1, nodes_.data() + nodes_[value].next, is_string);
}

std::vector<JsonDocument::Value> JsonDocument::children(Value value) const {
  std::vector<Value> found;
  for (Value child = value + 1; child < nodes_[value].next; child = nodes_[child].next)
    found.push_back(child);
  return found;
}

}  // namespace wordgraph::detail
