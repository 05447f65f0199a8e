#include "export/web/worksheet.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "export/layout/text_width.hpp"
#include "export/web/assets.hpp"
#include "export/web/page.hpp"
#include "graph/graph_data.hpp"
#include "words/players_letters.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::string instructions(const GraphData& graph, bool has_clues) {
  const PlayersLetters letters(Access::data(graph.list));
  return "Go from the top word to the bottom one. On each step, " + graph.moves.rules(letters.name) + ". " +
         letters.note + (letters.note.empty() ? "" : " ") +
         (has_clues ? "The clues tell you which words." : "Use only real words.");
}

// Lengths are in millimetres, as worksheet.css has them. The real font is unknown, so this errs on the safe
// side.
double lines_of(std::string_view text, double font, double width) {
  return std::ceil(1.15 * text_width(text) * font / width);
}

// What is left for rungs on a page of Letter, the shorter paper.
double room_under(std::string_view title, std::string_view rules) {
  return std::max(12.0, 218 - 1.4 * (7.8 * lines_of(title, 7.8, 109) + 3.9 * lines_of(rules, 3.9, 182)));
}

constexpr double clue_font = 3.55;
constexpr double narrow_clue = 35;
constexpr double wide_clue = 95;

double rung_height(std::string_view clue, double width) {
  return 1.2 + std::max(10.5, 0.6 + 1.15 * clue_font * lines_of(clue, clue_font, width));
}

class Worksheet {
 public:
  Worksheet(Output& out, const GraphData& graph, const SheetOptions& options)
      : out_(out), graph_(graph), options_(options), printed_(graph.segmenter().as_printed()) {
    for (const auto& [word, clue] : options.clues) {
      if (!clue.empty()) clues_.try_emplace(graph.list.normalize(word), printable(clue));
    }
  }

  void write(const std::vector<Puzzle>& puzzles) {
    const std::optional<SheetLabels>& labels = options_.labels;
    const std::string title = options_.title.empty() && !labels ? "Word ladders" : printable(options_.title);
    const std::string_view way = puzzles.empty() ? "ltr" : direction(puzzles[0].ladder);
    const std::string rules =
        options_.instructions ? printable(*options_.instructions) : instructions(graph_, !clues_.empty());
    room_ = room_under(title, rules);
    write_page_head(out_, title, worksheet_style, !labels);
    out_ << "<header dir=\"" << (labels ? way : "ltr") << "\"><h1 dir=\"auto\">" << Escaped{title, xml_escape}
         << "</h1><p class=\"name\">" << Escaped{labels ? printable(labels->name) : "Name", xml_escape}
         << "</p></header>\n<p dir=\"auto\">" << Escaped{rules, xml_escape} << "</p>\n<main dir=\"" << way
         << "\">\n";
    for (std::size_t at = 0; at < puzzles.size(); ++at) write_puzzle(at + 1, puzzles[at].ladder);
    // A table, since its head is printed again on every page.
    out_ << "</main>\n<table id=\"answers\" dir=\"" << way << "\">\n<thead><tr><th colspan=\"2\"><h1><bdi>"
         << Escaped{labels ? printable(labels->answers) : "Answers", xml_escape}
         << "</bdi> <bdi class=\"sheet\">" << Escaped{title, xml_escape} << "</bdi></h1></th></tr></thead>\n";
    for (std::size_t at = 0; at < puzzles.size(); ++at) write_answer(at + 1, puzzles[at]);
    out_ << "</table>\n</body>\n</html>\n";
  }

 private:
  void write_puzzle(std::size_t number, const Ladder& ladder) {
    // A box for each letter would give away a rung's length, and sounds are written as words.
    const bool has_tiles = !graph_.moves.changes_length() && !Access::data(graph_.list).sounds;
    const bool is_wordy = std::ranges::any_of(
        ladder, [&](const std::string& word) { return lines_of(clue_of(word), clue_font, narrow_clue) > 2; });
    // A ladder shrinks to fit its page, and one that would get too small to write in runs on.
    double height = 0;
    for (const std::string& word : ladder)
      height += rung_height(clue_of(word), is_wordy ? wide_clue : narrow_clue);
    const double scale = std::min(1.0, room_ / height);
    const std::string steps = options_.labels
                                  ? with_commas(ladder.size() - 1) + ' ' + printable(options_.labels->steps)
                                  : counted(ladder.size() - 1, "step");
    out_ << "<section class=\"puzzle" << (clues_.empty() ? "" : " clued") << (is_wordy ? " wordy" : "")
         << R"(" style=")";
    if (scale < 0.5) out_ << "display: block; break-inside: auto; ";
    out_ << "zoom: " << std::max(scale, 0.5) << "\"><h2>" << number << " <small dir=\"auto\">"
         << Escaped{steps, xml_escape} << "</small></h2><table class=\"" << (has_tiles ? "tiles" : "lines")
         << "\" dir=\"" << direction(ladder) << "\">\n";
    for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
      const bool is_given = rung == 0 || rung + 1 == ladder.size();
      std::vector<std::string> cells{ladder[rung]};
      if (has_tiles) printed_.split(ladder[rung], cells);
      out_ << (is_given ? "<tr class=\"given\">" : "<tr>");
      for (const std::string& cell : cells)
        out_ << "<td>" << Escaped{is_given ? cell : std::string_view(), xml_escape} << "</td>";
      if (!clues_.empty())
        out_ << R"(<th dir="auto">)" << Escaped{clue_of(ladder[rung]), xml_escape} << "</th>";
      out_ << "</tr>\n";
    }
    out_ << "</table></section>\n";
  }

  void write_answer(std::size_t number, const Puzzle& puzzle) {
    const Ladder& ladder = puzzle.ladder;
    out_ << "<tr><th>" << number << "</th><td><span dir=\"" << direction(ladder) << "\">"
         << Escaped{ladder[0], xml_escape};
    for (std::size_t rung = 1; rung < ladder.size(); ++rung)
      out_ << (is_right_to_left(ladder[0]) ? " ← " : " → ") << Escaped{ladder[rung], xml_escape};
    out_ << "</span>";
    if (puzzle.count != "1" && !puzzle.count.empty() && clues_.empty()) {
      out_ << " <small dir=\"ltr\">" << (options_.labels ? "1/" : "one of ")
           << Escaped{with_commas(puzzle.count), xml_escape} << (options_.labels ? "" : " as short")
           << "</small>";
    }
    out_ << "</td></tr>\n";
  }

  [[nodiscard]] std::string_view clue_of(const std::string& word) const {
    auto found = clues_.find(graph_.list.normalize(word));
    if (found == clues_.end()) found = clues_.find(graph_.list.normalize(without_variant(word)));
    return found == clues_.end() ? std::string_view() : found->second;
  }

  static std::string_view direction(const Ladder& ladder) {
    return is_right_to_left(ladder[0]) ? "rtl" : "ltr";
  }

  Output& out_;
  const GraphData& graph_;
  const SheetOptions& options_;
  Segmenter printed_;
  std::map<std::string, std::string> clues_;
  double room_ = 0;
};

}  // namespace

void write_puzzle_sheet(Output& out, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                        const SheetOptions& options) {
  for (const Puzzle& puzzle : puzzles) {
    if (puzzle.ladder.empty()) throw Failure("a puzzle needs a ladder");
  }
  Worksheet(out, Access::data(graph), options).write(puzzles);
}

}  // namespace detail

void write_sheet(std::ostream& out, const WordGraph& graph, const std::vector<Puzzle>& puzzles,
                 const SheetOptions& options) {
  detail::Output buffered = detail::output_to(out);
  write_puzzle_sheet(buffered, graph, puzzles, options);
  buffered.flush();
}

}  // namespace wordgraph
