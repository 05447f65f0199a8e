#include "formats/problems_file.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "formats/json/json_document.hpp"
#include "support/phrases.hpp"
#include "text/numbers.hpp"
#include "text/quotes.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail {
namespace {

using Value = JsonDocument::Value;
using Kind = JsonDocument::Kind;

constexpr const char* example = R"(write a case as "hit" "cog" ["hot","dot"])";

using Keys = std::array<std::string_view, 3>;
constexpr Keys begin_keys{"begin", "beginWord", "startGene"};
constexpr Keys target_keys{"target", "endWord", "endGene"};

bool is_among(const Keys& keys, std::string_view key) {
  return std::find(keys.begin(), keys.end(), key) != keys.end();
}

bool is_cut_short(const std::vector<std::string>& words, std::string_view source) {
  return std::any_of(words.begin(), words.end(), [&](const std::string& word) {
    return (word == "..." || word == "…") && source.find('"' + word + '"') == std::string_view::npos;
  });
}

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
  const auto field = [&](const Keys& keys) {
    const auto has_key = [&](Value value) { return is_among(keys, json.key(value)); };
    if (std::count_if(fields.begin(), fields.end(), has_key) != 1) {
      throw Failure(where + ": a case needs one key \"" + std::string(keys[0]) +
                    R"(", as in {"begin":"hit","target":"cog","words":["hot"]})");
    }
    return *std::find_if(fields.begin(), fields.end(), has_key);
  };
  return {word_at(json, field(begin_keys), where), word_at(json, field(target_keys), where),
          words_at(json, field({"words", "wordList", "bank"}), where)};
}

// Walks any text, and takes the two quoted words before each array. Other quoted words are a case that
// lacks its array, unless they stand in a sentence or after an array.
class CaseScanner {
 public:
  using Take = std::function<void(Problem, const std::string&)>;

  CaseScanner(std::string_view text, std::string name, const Take& take)
      : text_(text), name_(std::move(name)), take_(take) {}

  void run() {
    while (at_ < text_.size()) {
      const std::string_view rest = text_.substr(at_);
      const bool after_name = at_ > 0 && is_name_byte(text_[at_ - 1]);
      const bool is_comment = rest[0] == '#' && line_.is_empty();
      if (rest[0] == '\n') {
        end_line();
        move_by(1);
      } else if (is_comment) {
        move_by(std::min(rest.find('\n'), rest.size()));
      } else if (const std::size_t size = after_name && rest[0] == '\'' ? 0 : quoted_size(rest); size > 0) {
        quoted_.push_back({rest.substr(0, size), number_, std::exchange(label_, {})});
        ++line_.quoted;
        move_by(size);
      } else if (!take_brackets(rest, after_name)) {
        take_bare(rest);
      }
    }
    end_line();
    refuse_leftovers(0);
    if (cases_ == 0) throw Failure(name_ + " holds no case with an array of words; " + example);
  }

 private:
  struct Quoted {
    std::string_view text;
    std::size_t line;
    std::string_view label;
    bool in_sentence = false;
  };

  struct Line {
    std::size_t quoted = 0;
    std::vector<std::string_view> bare;
    bool is_sentence = false;
    bool has_case = false;

    [[nodiscard]] bool is_empty() const { return quoted == 0 && bare.empty() && !has_case; }
  };

  [[nodiscard]] std::string where(std::size_t line) const {
    return name_ + ", case " + std::to_string(cases_ + 1) + " (line " + std::to_string(line) + ")";
  }

  void move_by(std::size_t size) {
    number_ += static_cast<std::size_t>(std::count(text_.data() + at_, text_.data() + at_ + size, '\n'));
    at_ += size;
  }

  void take_bare(std::string_view rest) {
    const std::string_view token = rest.substr(0, rest.find_first_of(" \t,;|=:()[]{}\"\n", 0));
    const char* after_first = rest.data();
    next_point(after_first);
    const std::size_t size = std::max(std::min({token.size(), token.find("“"), token.find("‘")}),
                                      static_cast<std::size_t>(after_first - rest.data()));
    if (const std::string_view word = trimmed(token.substr(0, size)); !word.empty()) {
      // A name is followed by its value.
      const std::size_t next = rest.find_first_not_of(" \t", size);
      const bool is_name = next != std::string_view::npos &&
                           std::string_view("=:(").find(rest[next]) != std::string_view::npos;
      if (!is_name) line_.bare.push_back(word);
      label_ = is_name ? word : "";
      line_.is_sentence = line_.is_sentence || (!is_name && !is_number(word));
    }
    move_by(size);
  }

  void end_line() {
    const auto own = quoted_.end() - static_cast<std::ptrdiff_t>(std::min(line_.quoted, quoted_.size()));
    const bool is_header = cases_ == 0 && line_.quoted > 2;
    if (line_.has_case || is_header || (line_.is_sentence && line_.quoted > 2)) {
      quoted_.erase(own, quoted_.end());
    } else {
      std::for_each(own, quoted_.end(), [&](Quoted& word) { word.in_sentence = line_.is_sentence; });
    }
    line_ = {};
  }

  void refuse_leftovers(std::size_t used) {
    quoted_.resize(quoted_.size() - used);
    std::erase_if(quoted_, [&](const Quoted& word) {
      return word.in_sentence || (word.line == number_ && line_.is_sentence);
    });
    if (quoted_.size() >= 2)
      throw Failure(where(quoted_[0].line) + ": no array of words follows " + in_quotes(quoted_[0].text) +
                    "; " + example);
    quoted_.clear();
  }

  // Returns false for a bracket that holds no case and no list.
  bool take_brackets(std::string_view rest, bool after_name) {
    if ((rest[0] != '[' && rest[0] != '{') || (rest[0] == '[' && after_name)) return false;
    const std::string_view inside = rest.substr(skip_gaps(rest, 1));
    const bool has_ends =
        quoted_.size() >= 2 || (line_.quoted == 0 && line_.bare.size() == 2 && !line_.has_case);
    const std::size_t key = starts_with_quote(inside)
                                ? quoted_size(inside)
                                : std::min(inside.find_first_of(" :\n;("), inside.size());
    if (inside.starts_with('{') && rest[0] == '[') return false;
    const bool is_class = is_among({"public", "protected", "private"}, inside.substr(0, key));
    if (rest[0] == '{' && !is_class && inside.substr(skip_gaps(inside, key)).starts_with(':'))
      return take_object(rest);
    const bool is_list =
        starts_with_quote(inside) ||
        (rest[0] == '[' && (!line_.is_sentence || line_.bare.size() == 2) && !inside.starts_with('['));
    if (!is_list || (!has_ends && line_.quoted != 1) ||
        (!has_ends && (line_.has_case || line_.is_sentence))) {
      // What follows a case, or a name such as "Output:", is an answer.
      return starts_with_quote(inside) && skip_strings(rest);
    }
    if (!has_ends)
      throw Failure(where(number_) + ": expected a begin word and a target before the array; " + example);

    const JsonDocument json(rest, JsonExtent::first_value, name_ + ", case " + std::to_string(cases_ + 1),
                            number_);
    const bool is_quoted =
        quoted_.size() >= 2 && (line_.quoted > 0 || line_.bare.size() != 2 || !quoted_.back().in_sentence);
    const auto end = [&](std::size_t index) {
      if (!is_quoted) return std::string(line_.bare[index]);
      const Quoted& word = quoted_.end()[static_cast<std::ptrdiff_t>(index) - 2];
      const JsonDocument string(word.text, JsonExtent::first_value, name_, word.line);
      return word_at(string, JsonDocument::first, where(word.line));
    };
    const bool target_is_first = is_quoted && is_among(target_keys, quoted_.end()[-2].label) &&
                                 is_among(begin_keys, quoted_.back().label);
    Problem problem{end(target_is_first ? 1 : 0), end(target_is_first ? 0 : 1), {}};
    refuse_leftovers(is_quoted ? 2 : 0);
    problem.words = words_at(json, JsonDocument::first, where(number_));
    if (is_cut_short(problem.words, rest.substr(0, json.consumed())))
      throw Failure(where(number_) + ": the array is cut short by '...'; write out its words");
    hand_over(std::move(problem), json);
    return true;
  }

  bool take_object(std::string_view rest) {
    const JsonDocument json(rest, JsonExtent::first_value, name_ + ", case " + std::to_string(cases_ + 1),
                            number_);
    refuse_leftovers(0);
    hand_over(object_case(json, JsonDocument::first, where(number_)), json);
    return true;
  }

  // Passes over an array of strings alone. Any other may hold a whole case.
  bool skip_strings(std::string_view rest) {
    std::size_t at = skip_gaps(rest, 1);
    while (const std::size_t size = quoted_size(rest.substr(at))) {
      at = skip_gaps(rest, at + size);
      if (rest.substr(at).starts_with(',')) at = skip_gaps(rest, at + 1);
    }
    if (!rest.substr(at).starts_with(']') && !rest.substr(at).starts_with('}')) return false;
    move_by(at + 1);
    return true;
  }

  void hand_over(Problem problem, const JsonDocument& json) {
    take_(std::move(problem), where(number_));
    ++cases_;
    move_by(json.consumed());
    line_ = {};
    line_.has_case = true;
  }

  std::string_view text_;
  std::string name_;
  const Take& take_;
  std::size_t at_ = 0;
  std::size_t number_ = 1;
  std::size_t cases_ = 0;
  std::vector<Quoted> quoted_;  // Since the last case.
  std::string_view label_;      // Of the next quoted word.
  Line line_;
};

}  // namespace

ProblemKeys read_problems_file(const std::filesystem::path& file, const std::string& encoding,
                               Notices& notices,
                               const std::function<void(Problem problem, const std::string& where)>& take) {
  Notices noticed;
  TextSource source(file, {encoding}, noticed);
  const std::string text = source.read_rest();
  add_notices(notices, source_name(file), noticed);
  CaseScanner(text, source_name(file), take).run();
  if (text.find("startGene") != std::string::npos) return ProblemKeys::leetcode_433;
  return text.find("beginWord") != std::string::npos ? ProblemKeys::leetcode_127 : ProblemKeys::own;
}

}  // namespace wordgraph::detail
