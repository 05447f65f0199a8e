#include "ladder_text.hpp"
#include "tables/choices.hpp"
#include "tables/ladder_tables.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class LaddersText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    if (!session.arguments.has("cost") || facts["cost"].is_missing()) {
      out << ladder_headline(style, facts) << '\n';
    } else {
      out << ladder_headline(style, facts, "cheapest ladder") << ", cost "
          << with_commas(facts["cost"].integer()) << '\n';
    }
  }

  void on_row(const Row& row) override {
    const Cell::Words ladder = row["ladder"].words();
    if (session.arguments.has("slack")) {
      if (std::exchange(rungs_, ladder.size()) != ladder.size())
        out << style.dim(counted(rungs_ - 1, "step")) << '\n';
    } else if (!session.arguments.has("all")) {
      return write_ladder(session, ladder);
    }
    out << "  " << ladder_line(session, ladder) << '\n';
  }

  std::size_t rungs_ = 0;
};

ExitStatus run_ladder(Session& session) {
  const Arguments& arguments = session.arguments;
  const LadderRequest request{.begin = arguments.operands()[0],
                              .target = arguments.operands()[1],
                              .all = arguments.has("all"),
                              .limit = arguments.number("limit"),
                              .prefer_common = arguments.has("prefer-common"),
                              .slack = arguments.small_number("slack"),
                              .cost = arguments.choice("cost", cost_names)};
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
           {"slack", "N", "List the ladders up to N steps longer too, by steps and then alphabetically."},
           {"limit", "N", "With --all or --slack, stop after N; 1000 by default, 0 for no limit."},
           {"prefer-common", "", "Show the one whose rarest inner word is commonest."},
           {"cost", "NAME",
            "The cheapest ladder: by how far letters move in the alphabet, or by how rare its words are.",
            names_in(cost_names)},
           format_option()},
          run_ladder};
}

}  // namespace wordgraph::detail::cli
