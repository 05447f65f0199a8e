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

std::string instructions(const GraphData& graph, const SheetOptions& options) {
  const ListData& list = Access::data(graph.list);
  const PlayersLetters letters(list);
  if (options.is_dictation) {
    return "Listen to your teacher, and write each word in the next row." +
           (list.sounds ? "" : " The thick box has the " + std::string(letters.name) + " that changes.") +
           (graph.moves.changes_length() && !list.sounds ? " In a shorter row, one is taken away." : "");
  }
  return "Go from the top word to the bottom one. On each step, " + graph.moves.rules(letters.name) + ". " +
         letters.note + (letters.note.empty() ? "" : " ") +
         (options.clues.empty() ? "Use only real words." : "The clues tell you which words.");
}

// Lengths are in millimetres, as worksheet.css has them. The real font is unknown, so this errs on the safe
// side.
double lines_of(std::string_view text, double font, double width) {
  double lines = 0;
  for_each_part(text, "\n",
                [&](std::string_view line) { lines += std::ceil(1.15 * text_width(line) * font / width); });
  return lines;
}

constexpr double page_width = 182;

// What is left for rungs on a page of Letter, the shorter paper. The name stands under a long title.
double room_under(std::string_view title, std::string_view rules, double rules_font) {
  const double name = lines_of(title, 7.8, 109) > 1 ? 13 : 0;
  return std::max(12.0, 218 - name -
                            1.4 * (7.8 * lines_of(title, 7.8, page_width) +
                                   rules_font * lines_of(rules, rules_font, page_width)));
}

constexpr double clue_font = 4.25;
constexpr double narrow_clue = 36;

class Worksheet {
 public:
  Worksheet(Output& out, const GraphData& graph, const SheetOptions& options)
      : out_(out), graph_(graph), options_(options), printed_(graph.segmenter().as_printed()) {
    for (const auto& [word, clue] : options.clues) {
      if (!clue.empty()) clues_.try_emplace(graph.list.normalize(word), printable(clue));
    }
    for (const auto& [word, clue] : options.clues) {
      if (!clue.empty()) clues_.try_emplace(clue_key(graph.list, word), printable(clue));
    }
  }

  void write(const std::vector<Puzzle>& puzzles) {
    const std::optional<SheetLabels>& labels = options_.labels;
    const bool is_dictation = options_.is_dictation;
    const std::string title = !options_.title.empty() || labels ? printable(options_.title)
                              : is_dictation                    ? "Word chains"
                                                                : "Word ladders";
    const std::string_view way = puzzles.empty() ? "ltr" : direction(puzzles[0].ladder);
    const std::string rules =
        options_.instructions ? printable(*options_.instructions) : instructions(graph_, options_);
    room_ = room_under(title, rules, is_dictation ? 5 : 3.9);
    write_page_head(out_, title, worksheet_style, !labels);
    out_ << "<header dir=\"" << (labels ? way : "ltr") << "\"><h1 dir=\"auto\">" << Escaped{title, xml_escape}
         << "</h1><p class=\"name\">" << Escaped{labels ? printable(labels->name) : "Name", xml_escape}
         << "</p></header>\n<p dir=\"auto\" class=\"rules" << (is_dictation ? " dictation" : "") << "\">"
         << Escaped{rules, xml_escape} << "</p>\n<main dir=\"" << way << "\">\n";
    for (std::size_t at = 0; at < puzzles.size(); ++at) write_puzzle(at + 1, puzzles[at].ladder);
    // A table, since its head is printed again on every page.
    out_ << "</main>\n<table id=\"answers\" dir=\"" << way << "\">\n<thead><tr><th colspan=\"2\"><h1><bdi>"
         << Escaped{labels         ? printable(labels->answers)
                    : is_dictation ? "For the teacher"
                                   : "Answers",
                    xml_escape}
         << "</bdi> <bdi class=\"sheet\">" << Escaped{title, xml_escape} << "</bdi></h1></th></tr></thead>\n";
    for (std::size_t at = 0; at < puzzles.size(); ++at)
      is_dictation ? write_script(at, puzzles) : write_answer(at + 1, puzzles[at]);
    out_ << "</table>\n</body>\n</html>\n";
  }

 private:
  // In a puzzle, a box for each letter would give away a rung's length. Sounds are written as words.
  [[nodiscard]] bool has_tiles() const {
    return (options_.is_dictation || !graph_.moves.changes_length()) && !Access::data(graph_.list).sounds;
  }

  void write_puzzle(std::size_t number, const Ladder& ladder) {
    const double box = options_.is_dictation ? 16.5 : 10.5;
    double boxes = 52;
    for (const std::string& word : ladder)
      boxes = std::max(boxes, has_tiles() ? box * static_cast<double>(printed_.count(word)) : 0);
    const bool is_wordy = std::ranges::any_of(
        ladder, [&](const std::string& word) { return lines_of(clue_of(word), clue_font, narrow_clue) > 2; });
    const double clue_width = is_wordy ? std::max(narrow_clue, page_width - 10 - boxes) : narrow_clue;
    // A ladder shrinks to fit its page, and one that would get too small to write in, or its clues to read,
    // runs on.
    double height = 0;
    for (const std::string& word : ladder)
      height += 1.2 + std::max(box, 2 + 1.15 * clue_font * lines_of(clue_of(word), clue_font, clue_width));
    const double least_scale = clues_.empty() ? 0.5 : 0.8;
    const double scale = std::min({1.0, room_ / height, (page_width - 6) / boxes});
    // One label cannot be both a plural and a singular.
    const std::string steps = options_.is_dictation || (options_.labels && ladder.size() == 2) ? ""
                              : options_.labels
                                  ? with_commas(ladder.size() - 1) + ' ' + printable(options_.labels->steps)
                                  : counted(ladder.size() - 1, "step");
    out_ << "<section class=\"puzzle" << (clues_.empty() ? "" : " clued")
         << (options_.is_dictation ? " dictation" : "") << R"(" style=")";
    if (scale < least_scale) out_ << "display: block; break-inside: auto; ";
    out_ << "zoom: " << std::max(scale, least_scale) << "\"><h2>" << number << " <small dir=\"auto\">"
         << Escaped{steps, xml_escape} << "</small></h2><table class=\"" << (has_tiles() ? "tiles" : "lines")
         << "\" dir=\"" << direction(ladder) << "\">\n";
    for (std::size_t rung = 0; rung < ladder.size(); ++rung) write_rung(ladder, rung, clue_width);
    out_ << "</table></section>\n";
  }

  void write_rung(const Ladder& ladder, std::size_t rung, double clue_width) {
    const bool is_given = rung == 0 || (rung + 1 == ladder.size() && !options_.is_dictation);
    const Step step = options_.is_dictation ? step_to(ladder, rung) : Step();
    std::vector<std::string> cells{ladder[rung]};
    if (has_tiles()) printed_.split(ladder[rung], cells);
    out_ << (is_given ? "<tr class=\"given\">" : "<tr>");
    std::size_t offset = 0;
    for (const std::string& cell : cells) {
      out_ << (offset >= step.offset && offset < step.offset + step.size ? R"(<td class="changes">)" : "<td>")
           << Escaped{is_given ? cell : std::string_view(), xml_escape} << "</td>";
      offset += cell.size();
    }
    if (!clues_.empty())
      out_ << R"(<th dir="auto" style="width: )" << clue_width << R"(mm">)"
           << Escaped{clue_of(ladder[rung]), xml_escape} << "</th>";
    out_ << "</tr>\n";
  }

  [[nodiscard]] Step step_to(const Ladder& ladder, std::size_t rung) const {
    return (rung == 0 ? std::nullopt : planned_step(graph_, ladder[rung - 1], ladder[rung])).value_or(Step());
  }

  // What the teacher reads out, with four chains side by side.
  void write_script(std::size_t at, const std::vector<Puzzle>& chains) {
    const Ladder& chain = chains[at].ladder;
    out_ << (at % 4 == 0 ? R"(<tr><td colspan="2">)" : "") << R"(<section class="script"><h2>)" << at + 1
         << "</h2><table>\n";
    for (std::size_t rung = 0; rung < chain.size(); ++rung) {
      const std::string_view word = chain[rung];
      const Step step = step_to(chain, rung);
      const std::size_t start = std::min(step.offset, word.size());
      const std::string_view changed = word.substr(start, step.size);
      out_ << "<tr><td>" << Escaped{word.substr(0, start), xml_escape} << "<b>"
           << Escaped{changed, xml_escape} << "</b>"
           << Escaped{word.substr(start + changed.size()), xml_escape} << R"(</td><td><small dir="ltr">)"
           << Escaped{step.change, xml_escape} << "</small></td></tr>\n";
    }
    out_ << "</table></section>" << (at % 4 == 3 || at + 1 == chains.size() ? "</td></tr>\n" : "\n");
  }

  void write_answer(std::size_t number, const Puzzle& puzzle) {
    const Ladder& ladder = puzzle.ladder;
    out_ << "<tr><th>" << number << "</th><td><span dir=\"" << direction(ladder) << "\">"
         << Escaped{ladder[0], xml_escape};
    for (std::size_t rung = 1; rung < ladder.size(); ++rung)
      out_ << (is_right_to_left(ladder[0]) ? " ← " : " → ") << Escaped{ladder[rung], xml_escape};
    out_ << "</span>";
    if (puzzle.count != "1" && !puzzle.count.empty() && clues_.empty() && !options_.labels)
      out_ << R"( <small dir="ltr">one of )" << Escaped{with_commas(puzzle.count), xml_escape}
           << " as short</small>";
    out_ << "</td></tr>\n";
  }

  [[nodiscard]] std::string_view clue_of(const std::string& word) const {
    auto found = clues_.find(graph_.list.normalize(word));
    if (found == clues_.end()) found = clues_.find(clue_key(graph_.list, word));
    if (found == clues_.end()) found = clues_.find(clue_key(graph_.list, without_variant(word)));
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

std::string clue_key(const WordList& list, std::string_view word) {
  return Access::data(list).language.fold(list.normalize(word));
}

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
