#include "formats/advice.hpp"

#include <unicode/uchar.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "formats/lines.hpp"
#include "formats/numbers.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr const char* letters_group = R"(([\p{L}\p{M}]+))";

// The size of the letters that `text` starts with.
std::size_t leading_letters(std::string_view text) {
  const char* end = text.data();
  for (const char* at = end; end < text.data() + text.size(); end = at) {
    if ((U_GET_GC_MASK(static_cast<UChar32>(next_point(at))) & (U_GC_L_MASK | U_GC_M_MASK)) == 0) break;
  }
  return static_cast<std::size_t>(end - text.data());
}

// Apostrophes, hyphens and full stops belong to words; other signs at the end only say something of them.
bool is_mark(std::string_view tail) {
  bool has_sign = false;
  for (const char *at = tail.data(), *end = at + tail.size(); at < end;) {
    const char32_t point = next_point(at);
    if (point >= '0' && point <= '9') continue;
    const bool is_sign =
        (traits_of(point) & (trait::not_word | trait::unusable | trait::trimmable)) == trait::not_word;
    if (!is_sign || std::u32string_view(U"'’-.·׳").find(point) != std::u32string_view::npos) return false;
    has_sign = true;
  }
  return has_sign && tail.size() <= 8;
}

bool is_count(std::string_view tail) {
  return tail.find_first_of(":|=") == 0 && is_digits(tail.substr(1));
}

// A regular expression for the numbers and marks that end the entries.
std::string tails_of(const Entries& entries) {
  std::set<std::string> signs;
  for (Lines lines(entries.text); lines.next_filled();) {
    const std::string_view entry = trimmed(lines.line());
    const std::string_view tail = entry.substr(leading_letters(entry));
    if (tail.size() == entry.size() || (!is_digits(tail) && !is_mark(tail))) continue;
    for (const char *at = tail.data(), *start = at; at < tail.data() + tail.size(); start = at) {
      next_point(at);
      signs.insert(is_digits({start, at}) ? R"(\d)" : literally({start, at}));
    }
  }
  return '[' + joined(std::vector(signs.begin(), signs.end()), "") + "]*";
}

// Where a word stands in a line: after the token before it, and before some sign.
struct Surroundings {
  std::string before;
  std::string after;
  auto operator<=>(const Surroundings&) const = default;  // NOLINT(modernize-use-nullptr)
};

struct Sightings {
  std::set<std::string_view> words;
  std::string_view line;
  std::string_view word;
};

void sight_words(std::string_view line, std::map<Surroundings, Sightings>& seen) {
  std::string before = R"(^\s*)";
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view rest = line.substr(at);
    const std::size_t letters = leading_letters(rest);
    const std::size_t number = std::min(rest.find_first_not_of(decimal_digits), rest.size());
    const auto first_point = [](std::string_view text) {
      const char* end = text.data();
      next_point(end);
      return std::string_view(text.data(), end);
    };
    if (letters > 0) {
      const std::string_view word = rest.substr(0, letters);
      Sightings& here =
          seen[{before, letters == rest.size() ? R"(\s*$)" : literally(first_point(rest.substr(letters)))}];
      if (here.words.insert(word).second && here.line.empty())
        std::tie(here.line, here.word) = std::pair(line, word);
      before = R"(\b)" + literally(word);
    } else if (number > 0) {
      before = R"(\d)";
    } else {
      before += literally(first_point(rest));
    }
    at += std::max({letters, number, first_point(rest).size()});
  }
}

}  // namespace

bool is_phrase(std::string_view text) {
  for (const char *at = text.data(), *end = at + text.size(); at < end;) {
    const char32_t point = next_point(at);
    const bool joins = std::u32string_view(U" -'’").find(point) != std::u32string_view::npos;
    if (!joins && (U_GET_GC_MASK(static_cast<UChar32>(point)) & (U_GC_L_MASK | U_GC_M_MASK)) == 0)
      return false;
  }
  return true;
}

std::string literally(std::string_view text) {
  std::string escaped;
  for (const char c : text) {
    if (std::string_view(R"(\^$.|?*+()[]{}&-:)").find(c) != std::string_view::npos) escaped += '\\';
    escaped += c == '\t' ? R"(\t)" : std::string(1, c);
  }
  return escaped;
}

Message pattern_for_lines(std::string_view text) {
  const std::vector<std::string_view> sample = sample_lines(text);
  std::map<Surroundings, Sightings> seen;
  for (const std::string_view line : sample) {
    if (line.size() <= 200) sight_words(line, seen);
  }
  const auto best = std::max_element(seen.begin(), seen.end(), [](const auto& a, const auto& b) {
    return a.second.words.size() < b.second.words.size();
  });
  if (best == seen.end() || 3 * best->second.words.size() < std::max<std::size_t>(sample.size(), 4))
    return {};
  const auto& [words, line, word] = best->second;
  if (word == line) return {};
  std::string pattern = best->first.before + letters_group + "(?=" + best->first.after + ')';
  const std::string_view rest =
      line.substr(static_cast<std::size_t>(word.data() - line.data()) + word.size());
  if (const std::size_t gap = rest.find_first_of(decimal_digits); gap <= 8)
    pattern += "(?:" + literally(rest.substr(0, gap)) + R"((\d[\d.]*))?)";
  return "; " + option("pattern", pattern) + " takes " + in_quotes(word) + " out of " + in_quotes(line);
}

Message advise(const Entries& entries, const LayoutContext& context) {
  const std::vector<std::string_view> sample = sample_lines(entries.text, 2000);
  std::vector<std::string_view> numbered;
  std::size_t numbers = 0;
  std::size_t marked = 0;
  std::size_t phrases = 0;
  std::size_t no_words = 0;
  for (const std::string_view entry : sample) {
    const std::string_view tail = entry.substr(leading_letters(entry));
    if (is_digits(entry)) ++numbers;
    if (tail.size() < entry.size() && is_digits(tail)) numbered.push_back(entry);
    if (tail.size() < entry.size() && is_mark(tail) && !is_count(tail)) ++marked;
    if (!tail.empty() && is_phrase(entry)) ++phrases;
    if (!is_plain_word(entry)) ++no_words;
  }
  Message keep = "; " + option("any-chars") + " keeps such entries";
  if (numbers >= 2 && sample.size() - numbers <= 1 + sample.size() / 20) {
    context.notice("holds numbers, which were read as words; if the words stand beside them, " +
                   option("column") + " picks those");
  }
  // Only the list itself can be given a pattern.
  if (context.role != Role::list || !context.pattern.empty()) return keep;
  const auto without_tails = [&] {
    return option("pattern", entries.before + letters_group + tails_of(entries) + entries.after);
  };
  if (numbered.size() >= 2 && 20 * numbered.size() >= sample.size()) {
    context.notice("many entries end in a number, such as " + in_quotes(numbered[0]) +
                   ", and digits count as letters" +
                   (entries.before.empty() ? Message() : "; " + without_tails() + " drops the numbers"));
  }
  if (2 * marked > no_words && !entries.before.empty())
    return "; " + without_tails() + " keeps them without their marks";
  if (2 * no_words <= sample.size() || 2 * phrases > no_words) return keep;
  const Message pattern = entries.plain ? pattern_for_lines(entries.text) : Message();
  return pattern.empty() ? keep : pattern + ", and " + option("any-chars") + " keeps whole entries";
}

}  // namespace wordgraph::detail
