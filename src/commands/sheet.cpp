#include "commands/command.hpp"
#include "commands/puzzle/sheet_settings.hpp"
#include "formats/roles/readers.hpp"
#include "graph/graph_data.hpp"
#include "ladders/explained.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {
namespace {

class SheetRequest : public Request {
 public:
  SheetRequest() {
    options = {
        Option::file("file", OptionType::word_file, file_).operand().required(),
        Option::flag("any-words", any_words_, "Check only the moves, and not that the list has the words.")};
    sheet_.add_options(options);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override { sheet_.check(); }

  Outcome write(FrontEnd& front, std::string_view /*format*/, Output& out) const override {
    const WordGraph& graph = front.graph();
    const WordList list = graph.list();
    const bool any_chars = Access::data(list).options.any_chars;
    std::vector<TypedLadder> ladders;
    for (const std::string& line : file_.words)
      ladders.push_back(
          {"ladder " + std::to_string(ladders.size() + 1), typed_ladder(mended_utf8(line), any_chars)});
    const auto has_step = [&](const Ladder& ladder) { return has_a_move(graph, ladder); };
    file_.read_each(front, list, [&](const Reading& reading) {
      std::ranges::move(read_ladders(reading, has_step), std::back_inserter(ladders));
    });
    if (ladders.empty())
      throw Failure("there is no ladder to print; write one on each line, or head a column ladder");
    refuse_mistakes(graph, ladders);
    std::vector<Puzzle> puzzles(ladders.size());
    for (std::size_t at = 0; at < ladders.size(); ++at) {
      for (const std::string& word : ladders[at].words) puzzles[at].ladder.push_back(list.normalize(word));
    }
    sheet_.write(front, graph, puzzles, out);
    return {};
  }

 private:
  void refuse_mistakes(const WordGraph& graph, const std::vector<TypedLadder>& ladders) const {
    constexpr std::size_t most = 100;
    Notices mistakes;
    bool lacks_words = false;
    bool lacks_rungs = false;
    for (const auto& [where, ladder, is_only_ends] : ladders) {
      if (mistakes.size() >= most) break;
      const Notices faults =
          ladder.size() < 2
              ? Notices{"a ladder needs two words or more on one line, with spaces or commas between them"}
              : faulty_steps(graph, ladder, !any_words_);
      if (faults.empty()) continue;
      lacks_rungs = lacks_rungs || is_only_ends;
      lacks_words =
          lacks_words || (ladder.size() > 1 && faulty_steps(graph, ladder, false).size() < faults.size());
      add_notices(mistakes, where, faults);
    }
    if (mistakes.empty()) return;
    Message all = mistakes.size() == 1 ? ""
                                       : (mistakes.size() >= most ? "the first " : "") +
                                             counted(mistakes.size(), "mistake") + ":\n  ";
    for (const Message& mistake : mistakes) all += (&mistake == mistakes.data() ? "" : "\n  ") + mistake;
    if (lacks_words)
      all += "\n  " + option("words") + " names your dictionary, and " + option("any-words") +
             " does without one";
    if (lacks_rungs)
      all += "\n  the file has only the ends of its ladders; puzzle with " + option("keep") +
             " finds the words between them";
    throw Failure(all);
  }

  Source file_;
  bool any_words_ = false;
  SheetSettings sheet_;
};

}  // namespace

Command sheet_command() {
  return {.name = "sheet",
          .summary = "Print your own ladders as a worksheet.",
          .description =
              "FILE has a ladder on each line, or is a table with a column ladder. Each is checked, and the "
              "result is a web page to print, with the answers on a page of their own.",
          .example = "echo 'cat cot dot dog' | wordgraph sheet - -o sheet.html",
          .make = new_request<SheetRequest>,
          .result = Command::Result::file,
          .file_formats = {"html"}};
}

}  // namespace wordgraph::detail
