#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class HintText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    if (!facts["problem"].is_missing()) {
      out << style.bold("not valid") << ": " << facts["problem"].text() << '\n';
    } else if (facts["steps_left"].is_missing()) {
      out << style.bold(session.arguments.command.if_none) << '\n';
    } else {
      write_standing(facts);
      if (!facts["next"].is_missing()) write_advice(facts);
      if (!facts["caution"].is_missing()) out << "  " << facts["caution"].text() << '\n';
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
    out << "  " << shape().aside("advice").text();
    if (shape().aside("reveal").is_true()) out << ": " << style.accent(facts["next"].text());
    out << '\n';
  }
};

}  // namespace

std::unique_ptr<Sink> hint_view(Session& session) {
  return std::make_unique<HintText>(session);
}

}  // namespace wordgraph::detail::cli
