#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class HintText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    if (!facts["problem"].is_missing()) {
      out << style.bold("not valid") << ": " << facts["problem"].text() << '\n';
    } else if (facts["steps_left"].is_missing()) {
      out << style.bold(why_not("hint")) << '\n';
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
    const std::string here = list.normalize(session.arguments.operands.back());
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

}  // namespace

std::unique_ptr<Sink> hint_view(Session& session) {
  return std::make_unique<HintText>(session);
}

}  // namespace wordgraph::detail::cli
