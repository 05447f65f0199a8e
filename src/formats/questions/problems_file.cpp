#include "formats/questions/problems_file.hpp"

#include <algorithm>
#include <utility>

#include "formats/json/json_document.hpp"
#include "formats/lines.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail {
namespace {

using Value = JsonDocument::Value;
using Kind = JsonDocument::Kind;

constexpr const char* example = R"(write a case as "hit" "cog" ["hot","dot"])";

std::string word_at(const JsonDocument& json, Value value, const std::string& where) {
  if (json.kind(value) != Kind::string) throw Failure(where + ": a word must be a string in quotes");
  if (json.text(value).find(replacement_character) != std::string_view::npos) {
    throw Failure(where + ": " + in_quotes(json.text(value)) + " has broken bytes; " + option("encoding") +
                  " names the encoding");
  }
  return std::string(json.text(value));
}

std::vector<std::string> words_at(const JsonDocument& json, Value value, const std::string& where) {
  if (json.kind(value) != Kind::array) throw Failure(where + ": \"words\" must be an array of strings");
  std::vector<std::string> words;
  for (const Value item : json.children(value)) words.push_back(word_at(json, item, where));
  return words;
}

Problem object_case(const JsonDocument& json, Value object, const std::string& where) {
  const std::vector<Value> fields = json.children(object);
  const auto field = [&](const std::string& key) {
    const auto has_key = [&](Value value) { return json.key(value) == key; };
    if (std::count_if(fields.begin(), fields.end(), has_key) != 1) {
      throw Failure(where + ": a case needs one key \"" + key +
                    R"(", as in {"begin":"hit","target":"cog","words":["hot"]})");
    }
    return *std::find_if(fields.begin(), fields.end(), has_key);
  };
  return {word_at(json, field("begin"), where), word_at(json, field("target"), where),
          words_at(json, field("words"), where)};
}

void read_objects(const Lines& lines, const std::string& name, std::vector<Problem>& cases) {
  const JsonDocument json(lines.line_and_rest(), JsonExtent::whole_text, name, lines.number());
  for (const Value value : json.children(JsonDocument::root)) {
    for (const Value object : json.kind(value) == Kind::array ? json.children(value) : std::vector{value}) {
      cases.push_back(object_case(json, object, name + ", case " + std::to_string(cases.size() + 1)));
    }
  }
}

bool starts_with_quote(std::string_view text) {
  return text.starts_with('"') || text.starts_with('\'') || text.starts_with("“") || text.starts_with("‘");
}

// Reads the case that starts on the current line, and moves to the line where its array ends.
Problem line_case(Lines& lines, const std::string& name) {
  const std::string where = name + ", line " + std::to_string(lines.number());
  const std::string_view text = lines.line_and_rest();
  std::vector<std::string> quoted;
  std::vector<std::string> bare;
  for (std::size_t at = 0; at < lines.line().size();) {
    const std::string_view rest = text.substr(at);
    if (rest[0] != '[' && !starts_with_quote(rest)) {
      const std::string_view token = rest.substr(0, rest.find_first_of(" \t,;|=[\"\n"));
      if (!trimmed(token).empty()) bare.emplace_back(trimmed(token));
      at += std::max<std::size_t>(token.size(), 1);
      continue;
    }
    const JsonDocument json(rest, JsonExtent::first_value, name, lines.number());
    const Value value = json.children(JsonDocument::root).at(0);
    at += json.consumed();
    if (rest[0] != '[') {
      quoted.push_back(word_at(json, value, where));
      continue;
    }
    const std::vector<std::string>& ends = quoted.empty() ? bare : quoted;
    if (ends.size() != 2)
      throw Failure(where + ": expected a begin word and a target before the array; " + example);
    while (lines.rest().size() > text.size() - at) lines.next();
    return {ends[0], ends[1], words_at(json, value, where)};
  }
  throw Failure(where + ": no array of words in " + in_quotes(lines.line()) + "; " + example);
}

// A header has no array, and either names its columns or has no quotes.
bool is_header(std::string_view line) {
  const auto has = [&](std::string_view part) { return line.find(part) != std::string_view::npos; };
  return !has("[") && (!has("\"") || has("\"words\""));
}

}  // namespace

std::vector<Problem> read_problems_file(const std::filesystem::path& file, const std::string& encoding,
                                        Notices& notices) {
  Notices noticed;
  TextSource source(file, encoding, Role::list, noticed);
  const std::string text = source.read_rest();
  std::vector<Problem> cases;
  bool header_seen = false;
  for (Lines lines(text); lines.next_filled();) {
    const std::string_view line = trimmed(lines.line());
    if (line[0] == '{' || line[0] == '[') {
      read_objects(lines, source.name(), cases);
      break;
    }
    const bool table_rule = line.find_first_not_of("|-: ") == std::string_view::npos;
    if (table_rule) continue;
    if (cases.empty() && is_header(line) && !std::exchange(header_seen, true)) {
      if (line.find("words") == std::string_view::npos) {
        noticed.emplace_back("took " + in_quotes(line) + " for a header, since it has no array");
      }
      continue;
    }
    cases.push_back(line_case(lines, source.name()));
  }
  if (cases.empty()) throw Failure(source.name() + " holds no case with an array of words; " + example);
  add_notices(notices, source.name(), noticed);
  return cases;
}

}  // namespace wordgraph::detail
