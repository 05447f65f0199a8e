#include "ladder_text.hpp"
#include "tables/ladder_tables.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class LaddersText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override { out << ladder_headline(style, facts) << '\n'; }

  void on_row(const Row& row) override {
    if (!session.arguments.has("all")) return write_ladder(session, row["ladder"].words());
    out << "  " << ladder_line(session, row["ladder"].words()) << '\n';
  }
};

ExitStatus run_ladder(Session& session) {
  const Arguments& arguments = session.arguments;
  const LadderRequest request{.begin = arguments.operands()[0],
                              .target = arguments.operands()[1],
                              .all = arguments.has("all"),
                              .limit = arguments.number("limit"),
                              .prefer_common = arguments.has("prefer-common")};
  LaddersText text(session);
  return session.conclude(ladder_table(session, request, session.sink(text)), "no ladder");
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
          run_ladder};
}

}  // namespace wordgraph::detail::cli
