#include "commands/command.hpp"
#include "commands/puzzle/setters_lists.hpp"
#include "commands/puzzle/sheet_settings.hpp"
#include "commands/results/query_columns.hpp"
#include "graph/graph_data.hpp"
#include "words/missing_words.hpp"

namespace wordgraph::detail {
namespace {

class ChainRequest : public Request {
 public:
  static inline const Columns columns{
      begin_column, target_column, {"steps", integer, "The moves of the chain."}, ladder_column};

  ChainRequest() {
    options = {
        Option::whole("steps", chain_.steps,
                      "The moves of each chain, which has one word more. Unless it is given, fewer will do.")
            .at_least(1),
        Option::list("focus", chain_.focus, {},
                     "Three words of each chain hold one of these letters, such as sh,ch."),
        Option::whole("count", chain_.count, "How many chains.").shown_as("K").at_least(1),
        Option::whole("seed", chain_.seed, "A whole number that decides the draw.").shown_as("S"),
        Option::text("begin", "WORD", begin_, "Start every chain at this word.")};
    lists_.add_word_options(options);
    sheet_.add_options(options);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    lists_.check();
    sheet_.check();
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    sheet_.announce_unused(front);
    const std::vector<Ladder> chains = draw(front, front.graph({begin_}));
    sink.start_table(columns);
    for (const Ladder& chain : chains) sink.add({chain.front(), chain.back(), chain.size() - 1, chain});
    sink.finish();
    return {.found = !chains.empty()};
  }

  Outcome write(FrontEnd& front, std::string_view /*format*/, Output& out) const override {
    const WordGraph& graph = front.graph({begin_});
    std::vector<Puzzle> puzzles;
    for (Ladder& chain : draw(front, graph)) puzzles.push_back({std::move(chain), {}});
    if (!puzzles.empty()) sheet_.write(front, graph, puzzles, out, {.is_dictation = true});
    return {.found = !puzzles.empty()};
  }

 private:
  std::vector<Ladder> draw(FrontEnd& front, const WordGraph& graph) const {
    const WordList list = graph.list();
    if (begin_ && !list.contains(*begin_) && !list.was_removed(*begin_))
      front.notice(why_missing(list, *begin_));
    ChainOptions how = chain_;
    how.words = as_word_choice(lists_.read(front, list));
    how.may_be_shorter = !is_given(chain_.steps);
    how.progress = front.progress("chains");
    Chains found = make_chains(graph, how);
    how.progress = {};
    const std::size_t moves =
        found.ladders.empty() ? static_cast<std::size_t>(how.steps) : found.ladders[0].size() - 1;
    if (moves < static_cast<std::size_t>(how.steps))
      front.notice("the longest chain that was found in these words has " + counted(moves, "step"));
    if (found.ladders.size() < how.count) {
      const bool has_none_at_all = found.ladders.empty() && how.may_be_shorter;
      const std::string of_steps = has_none_at_all ? "" : " of " + counted(moves, "step");
      const std::string so_many =
          found.ladders.empty() ? "no chain" : "only " + counted(found.ladders.size(), "chain");
      front.notice((found.gave_up ? "gave up with " + so_many + of_steps + ", though more may exist"
                                  : "the common words make " + so_many + of_steps) +
                   "; try " + (begin_ ? "another " + option("begin") + ", or " : Message()) +
                   (how.focus.empty() ? Message() : "another " + option("focus") + ", or ") +
                   (has_none_at_all ? Message() : "fewer " + option("steps") + ", or ") + "more words");
    }
    return std::move(found.ladders);
  }

  ChainOptions chain_;
  SettersLists lists_;
  SheetSettings sheet_;
  std::optional<std::string> begin_;
};

}  // namespace

Command chain_command() {
  return {.name = "chain",
          .summary = "Make chains of words for a word-building lesson.",
          .description =
              "Each word is one move from the last, but a chain need not be a shortest ladder. No word "
              "comes twice in one, no position changes three times running, and later chains prefer "
              "unused words. The format html is a dictation to print.",
          .example = "wordgraph chain --taught s,a,t,p,i,n,m,d,g,o,c,k,ck --focus ck --count 3",
          .make = new_request<ChainRequest>,
          .columns = ChainRequest::columns,
          .file_formats = {"html"},
          .if_none = "no such chain"};
}

}  // namespace wordgraph::detail
