#include "commands/puzzle/setters_lists.hpp"

#include <algorithm>

#include "commands/options/shared_options.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

// A word that is not listed must not pass in silence: it may be the one that was to be kept out.
void announce_lacking(FrontEnd& front, const Message& whose, std::size_t count, std::string_view unit,
                      const std::string& example) {
  if (count > 0)
    front.notice("the list lacks " + counted(count, unit) + " of " + whose + ", such as " + example);
}

std::vector<std::string> read_ends(FrontEnd& front, const WordList& list, const Source& ends,
                                   const TargetColumn& column) {
  std::vector<std::string> all = ends.read(front, list, column);
  const auto unlisted = std::stable_partition(all.begin(), all.end(),
                                              [&](const std::string& word) { return list.contains(word); });
  if (unlisted != all.end())
    announce_lacking(front, option("ends"), static_cast<std::size_t>(all.end() - unlisted), "word",
                     in_quotes(*unlisted));
  return all;
}

// Most unlisted words are simply of no concern, but one with punctuation may be a listed one in disguise.
std::vector<std::string> read_hidden(FrontEnd& front, const WordList& list, const Source& hidden,
                                     const TargetColumn& column) {
  std::vector<std::string> all = hidden.read(front, list, column);
  const auto odd = std::stable_partition(all.begin(), all.end(), [&](const std::string& word) {
    return word.empty() || is_plain_word(word) || list.contains(word);
  });
  if (odd != all.end()) {
    front.notice(option("hide") + " hides nothing by " +
                 counted(static_cast<std::size_t>(all.end() - odd), "entry", "entries") +
                 " with punctuation, such as " + in_quotes(*odd) +
                 "; write each word bare, on a line of its own");
  }
  return all;
}

void read_earlier(FrontEnd& front, const WordList& list, const Source& earlier, PuzzleOptions& options) {
  std::size_t unlisted = 0;
  std::string example;
  earlier.read_pairs(front, list, [&](std::span<const WordPair> pairs) {
    for (const auto [begin, target] : pairs) {
      options.earlier.emplace_back(begin, target);
      if (!list.contains(target) && unlisted++ == 0) example = in_quotes(begin) + " and " + in_quotes(target);
    }
  });
  announce_lacking(front, option("not-in"), unlisted, "pair", example);
}

}  // namespace

void SettersLists::add_word_options(std::vector<Option>& options) {
  options.insert(
      options.end(),
      {Option::file("common", OptionType::word_file, common_,
                    "Show only the words of this list, as the common ones."),
       Option::whole("common-top", fields.common_top,
                     "Show only the N commonest of those, or of the words that the filters keep.")
           .at_least(1),
       Option::flag("common-builtin", fields.common_builtin, "Show only the built-in list's common words."),
       Option::file("hide", OptionType::word_file, hidden_,
                    "Never show these words. They stay legal, so a puzzle's par holds.")
           .repeatable(),
       allow_offensive_option(fields.allow_offensive),
       Option::column("target-column", column_,
                      "The column of words, if the file of --hide or --ends is a table.")});
}

PuzzleOptions SettersLists::read(FrontEnd& front, const WordList& list) const {
  PuzzleOptions options = fields;
  const TargetColumn place{column_, ends.inputs.size() + hidden_.inputs.size() > 1};
  if (common_.is_given) options.common = common_.read_list(front, list, Filtered::no);
  if (ends.is_given) options.ends = read_ends(front, list, ends, place);
  options.hidden = read_hidden(front, list, hidden_, place);
  read_earlier(front, list, earlier, options);
  return options;
}

}  // namespace wordgraph::detail
