#include "tables/puzzle_tables.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

constexpr const char* out_of_reach = "no way on";

class HintText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    if (!facts["problem"].is_missing()) {
      out << style.bold("not valid") << ": " << facts["problem"].text() << '\n';
    } else if (facts["steps_left"].is_missing()) {
      out << style.bold(out_of_reach) << '\n';
    } else {
      write_standing(facts);
      if (!facts["next"].is_missing()) write_advice(facts);
    }
  }

  void write_standing(const Row& facts) {
    const std::uint64_t left = facts["steps_left"].integer();
    const std::uint64_t wasted = facts["wasted"].integer();
    out << style.bold(left == 0 ? "solved" : counted(left, "step") + " to go") << ": "
        << counted(facts["steps"].integer(), "step") << " taken, "
        << (wasted == 0 ? "none" : with_commas(wasted)) << " wasted\n";
  }

  void write_advice(const Row& facts) {
    const WordList list = session.given_plan().list;
    const std::string here = list.normalize(session.arguments.operands().back());
    const std::string_view next = facts["next"].text();
    const Move move = planned_step(session.given_plan(), here, next).value().move;
    const std::string unit = session.arguments.has("sounds") ? "phoneme" : "letter";
    const std::string place = unit + ' ' + std::to_string(facts["position"].integer());
    const bool adds = list.length_of(next) > list.length_of(here);
    out << "  "
        << (move == Move::substitute ? "change " + place
            : move == Move::swap     ? "swap " + place + " and the next"
            : move == Move::anagram  ? "rearrange the " + unit + 's'
            : adds                   ? "add a new " + place
                                     : "drop " + place)
        << " of " << here;
    if (session.arguments.has("reveal")) out << ": " << style.accent(next);
    out << '\n';
  }
};

ExitStatus run_hint(Session& session) {
  const std::optional<std::string> target = session.arguments.text("target");
  if (!target) throw Failure("hint needs --target WORD, where the ladder should end");
  HintText text(session);
  return session.conclude(hint_table(session, {session.arguments.operands(), *target}, session.sink(text)),
                          out_of_reach);
}

}  // namespace

Command hint_command() {
  return {"hint",
          "WORD...",
          1,
          any_number,
          "Help a player who is stuck.",
          "Takes the ladder so far, and tells how many steps are left and which letter to change. Exits "
          "with 1 if a step is illegal or the target is out of reach.",
          "wordgraph hint cold cord --target warm",
          {{"target", "WORD", "Where the ladder should end. Required."},
           {"reveal", "", "Show the next word in text; other formats always hold it."},
           format_option()},
          run_hint};
}

}  // namespace wordgraph::detail::cli
