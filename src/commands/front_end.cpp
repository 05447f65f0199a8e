#include "commands/front_end.hpp"

#include "graph/graph_plan.hpp"
#include "words/missing_words.hpp"

namespace wordgraph::detail {

const GraphPlan& FrontEnd::plan(const GraphNeed& need) {
  const GraphPlan& provided = provide_plan(need);
  if (const auto unlisted = provided.words.unlisted_begin())
    explain_if_removed(provided.list, provided.words[*unlisted]);
  return provided;
}

const WordGraph& FrontEnd::graph(const GraphNeed& need) {
  plan(need);
  return provide_graph();
}

void FrontEnd::notices(const Notices& messages) {
  for (const Message& message : messages) notice(message);
}

void FrontEnd::explain_if_removed(const WordList& list, std::string_view word) {
  check_phonemes(list, word);
  if (explanations_left_ == 0 || inquiries_left_ == 0) return;
  --inquiries_left_;
  if (!list.was_removed(word)) return;
  --explanations_left_;
  notice(why_missing(list, word));
}

void FrontEnd::announce_unlisted(const WordList& list, const std::vector<std::string>& targets) {
  std::vector<std::string_view> unlisted;
  for (const std::string& target : targets) {
    if (target.empty() || list.contains(target)) continue;
    explain_if_removed(list, target);
    unlisted.emplace_back(target);
  }
  if (unlisted.empty()) return;
  notice("no ladder ends at " + counted(unlisted.size(), "target") + " that the list lacks" +
         (unlisted.size() == 1 ? ": " : ", such as ") + in_quotes(unlisted[0]));
}

void FrontEnd::check_phonemes(const WordList& list, std::string_view word) {
  const std::optional<Sounds>& sounds = Access::data(list).sounds;
  if (!sounds || sounds->all().empty() || has_warned_of_phonemes_) return;
  const std::string unknown = sounds->unknown_phoneme(list.normalize(word));
  if (unknown.empty()) return;
  has_warned_of_phonemes_ = true;
  const Sounds::Sound& example = sounds->all()[sounds->all().size() / 2];
  notice("no word has the phoneme " + in_quotes(unknown) + " of " + in_quotes(word) +
         "; the dictionary writes " + in_quotes(example.names[0]) + " as " +
         in_quotes('/' + example.phonemes + '/'));
}

void FrontEnd::announce_ambiguous_i(const WordList& list, const std::vector<std::string>& typed) {
  if (Access::data(list).language.is_known() || Access::data(list).options.letter_case == Case::keep) return;
  for (const std::string& word : typed) {
    if (word.find('I') == std::string::npos) continue;
    const std::string turkish = Language::named("tr")->fold(printable(word));
    if (!list.contains(turkish)) continue;
    return notice(in_quotes(word) + " was read as " + in_quotes(list.normalize(word)) + "; with " +
                  option("language", "tr") + " it is " + in_quotes(turkish));
  }
}

}  // namespace wordgraph::detail
