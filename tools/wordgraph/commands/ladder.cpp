#include <utility>

#include <wordgraph/error.hpp>
#include <wordgraph/ladders.hpp>

#include "ladder_text.hpp"
#include "table.hpp"

namespace wordgraph::cli {
namespace {

using Visit = std::function<void(const Ladder&)>;

// The ladders that were asked for, and the facts that every format starts with.
class Answer {
 public:
  Answer(Session& session, const WordGraph& graph, std::uint64_t limit)
      : session_(session),
        graph_(graph),
        limit_(limit),
        begin_(graph.list().normalize(session.arguments.operands()[0])),
        target_(graph.list().normalize(session.arguments.operands()[1])),
        ladders_(shortest_ladders(graph, begin_, target_)),
        count_(ladders_.count()) {}

  ExitStatus write() {
    const Format format = session_.format();
    if (format == Format::text) {
      write_text();
    } else {
      format == Format::json ? write_json() : write_rows();
      if (!ladders_.steps()) session_.notice("no ladder: " + ladders_.why_none());
    }
    if (cut_short_) {
      session_.notice("listed the first " + grouped(limit_) + " of " + grouped(count_) +
                      " ladders; --limit 0 lists all");
    }
    return ladders_.steps() ? answered : none_found;
  }

 private:
  void for_each(const Visit& visit) {
    if (!ladders_.steps()) return;
    if (session_.arguments.has("prefer-common")) return visit(ladders_.commonest());
    if (!session_.arguments.has("all")) return visit(ladders_.first());
    std::uint64_t listed = 0;
    ladders_.for_each([&](const Ladder& ladder) {
      cut_short_ = limit_ != 0 && listed++ == limit_;
      if (!cut_short_) visit(ladder);
      return !cut_short_;
    });
  }

  [[nodiscard]] std::vector<Cell> facts() const {
    return {begin_, target_, to_string(ladders_.status()), ladders_.steps(), count_};
  }

  void write_text() {
    session_.out << session_.style.bold(begin_ + " → " + target_) << ": ";
    const std::optional<int> steps = ladders_.steps();
    session_.out << (steps ? ladder_facts(*steps, count_) : "no ladder\n  " + ladders_.why_none()) << "\n";
    const bool as_lines = session_.arguments.has("all");
    for_each([&](const Ladder& ladder) {
      if (!as_lines) return write_ladder(session_, graph_, ladder);
      session_.out << "  " << ladder_line(session_, graph_, ladder) << "\n";
    });
  }

  void write_json() {
    std::string text = "{";
    append_json_fields(text, names_, facts());
    session_.out << text << ",\"ladders\":[";
    std::string_view before = "\n";
    for_each([&](const Ladder& ladder) {
      text = std::exchange(before, ",\n");
      Cell(ladder).append_to(text, Format::json);
      session_.out << text;
    });
    session_.out << "]}\n";
  }

  void write_rows() {
    Table table(session_, names_);
    std::vector<Cell> row = facts();
    row.emplace_back();
    if (!ladders_.steps()) table.add(row);
    for_each([&](const Ladder& ladder) {
      row.back() = ladder;
      table.add(row);
    });
    table.finish();
  }

  Session& session_;
  const WordGraph& graph_;
  std::uint64_t limit_;
  std::string begin_;
  std::string target_;
  ShortestLadders ladders_;
  std::string count_;
  Names names_{"begin", "target", "status", "steps", "count", "ladder"};
  bool cut_short_ = false;
};

ExitStatus run(Session& session) {
  const Arguments& arguments = session.arguments;
  const std::uint64_t limit = arguments.number("limit").value_or(1000);
  if (arguments.has("all") && arguments.has("prefer-common")) {
    throw Error("--prefer-common picks one ladder and --all lists them all; give one of the two");
  }
  if (arguments.has("limit") && !arguments.has("all")) session.notice("--limit has no effect without --all");
  const std::string& begin = arguments.operands()[0];
  const WordGraph& graph = session.graph_for({begin}, begin);
  if (arguments.has("prefer-common")) session.need_commonness("--prefer-common");
  return Answer(session, graph, limit).write();
}

}  // namespace

Command ladder_command() {
  return {"ladder",
          "BEGIN TARGET",
          2,
          2,
          "Find a shortest ladder between two words.",
          "Shows the alphabetically first shortest ladder and counts them all. BEGIN need not be in the "
          "list. With no ladder, says why and exits with 1.",
          "wordgraph ladder cold warm",
          {{"all", "", "List every shortest ladder, alphabetically."},
           {"limit", "N", "With --all, stop after N; 1000 by default, 0 for no limit."},
           {"prefer-common", "", "Show the one whose rarest inner word is commonest."},
           format_option()},
          run};
}

}  // namespace wordgraph::cli
