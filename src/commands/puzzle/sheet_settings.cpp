#include "commands/puzzle/sheet_settings.hpp"

#include <set>

#include "export/web/worksheet.hpp"
#include "formats/roles/readers.hpp"
#include "support/phrases.hpp"
#include "text/encoding.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {
namespace {

void announce_clueless(FrontEnd& front, const WordList& list, const std::vector<Puzzle>& puzzles,
                       const Clues& clues) {
  std::set<std::string> known;
  for (const auto& [word, clue] : clues) {
    if (!clue.empty()) known.insert(clue_key(list, word));
  }
  std::vector<std::string> lacking;
  for (const Puzzle& puzzle : puzzles) {
    for (std::size_t rung = 1; rung + 1 < puzzle.ladder.size(); ++rung) {
      const std::string& word = puzzle.ladder[rung];
      if (!known.contains(clue_key(list, without_variant(word))) && known.insert(clue_key(list, word)).second)
        lacking.push_back(in_quotes(word));
    }
  }
  if (lacking.empty()) return;
  const std::span shown = std::span(lacking).first(std::min<std::size_t>(lacking.size(), 20));
  front.notice(option("clues") + " has none for " + counted(lacking.size(), "word") + ": " +
               joined(shown, ", ") + (shown.size() < lacking.size() ? " and more" : ""));
}

}  // namespace

void SheetSettings::add_options(std::vector<Option>& options) {
  for (Option one : {Option::text("title", "TEXT", title_, "The heading of a worksheet."),
                     Option::file("clues", OptionType::pair_file, clues_,
                                  "A table of words and their clues, to print beside the boxes."),
                     Option::text("instructions", "TEXT", instructions_,
                                  "The sentence under the heading, in your own words."),
                     Option::list("labels", labels_, {}, "Your own words for Name, steps and Answers.")
                         .shown_as("NAME,STEPS,ANSWERS")
                         .of_phrases()})
    options.push_back(std::move(one).only_in(Option::Output::page));
}

void SheetSettings::check() const {
  if (!labels_.empty() && labels_.size() != 3)
    throw Failure(option("labels") + " takes three words joined by commas, such as Nombre,pasos,Soluciones");
}

void SheetSettings::announce_unused(FrontEnd& front) const {
  for (const auto& [is_given, name] : {std::pair(!title_.empty(), "title"),
                                       {clues_.is_given, "clues"},
                                       {instructions_.has_value(), "instructions"},
                                       {!labels_.empty(), "labels"}}) {
    if (is_given) front.notice(option(name) + " has no effect without " + option("format", "html"));
  }
}

void SheetSettings::write(FrontEnd& front, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                          Output& out, SheetOptions how) const {
  const std::string encoding = Access::data(graph.list()).options.encoding;
  const auto decoded = [&](const std::string& text) { return decoded_argument(text, encoding); };
  how.title = decoded(title_);
  if (instructions_) how.instructions = decoded(*instructions_);
  if (!labels_.empty()) how.labels = {decoded(labels_[0]), decoded(labels_[1]), decoded(labels_[2])};
  clues_.read_each(front, graph.list(), [&](const Reading& reading) { how.clues = read_clues(reading); });
  if (clues_.is_given) announce_clueless(front, graph.list(), puzzles, how.clues);
  write_puzzle_sheet(out, graph, puzzles, how);
}

}  // namespace wordgraph::detail
