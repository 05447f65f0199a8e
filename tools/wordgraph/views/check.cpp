#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class VerdictText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    const Cell& shortest = facts["shortest"];
    const std::string best = shortest.is_missing() ? "" : counted(shortest.integer(), "step");
    if (!facts["problem"].is_missing()) {
      out << style.bold("not valid") << ": " << facts["problem"].text() << '\n'
          << (best.empty() ? "no ladder joins its ends" : "the shortest ladder between its ends has " + best)
          << '\n';
      return;
    }
    const std::uint64_t over = facts["steps"].integer() - shortest.integer();
    out << style.bold("valid") << ": " << counted(facts["steps"].integer(), "step")
        << (over == 0 ? ", and no ladder is shorter"
                      : ", " + std::to_string(over) + " more than the shortest, of " + best)
        << '\n';
    write_ladder(out, style, *shape().rungs, shape().aside("ladder").words());
  }
};

}  // namespace

std::unique_ptr<Sink> check_view(Session& session) {
  return std::make_unique<VerdictText>(session);
}

}  // namespace wordgraph::detail::cli
