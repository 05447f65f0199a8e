#include <wordgraph/puzzles.hpp>

#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class PuzzlesText : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    out << ladder_headline(style, row) << '\n';
    if (session.arguments.has("reveal")) write_ladder(session, row["ladder"].words());
    has_rows_ = true;
  }

  void on_finish() override {
    // A file of puzzles may come back as --not-in.
    if (!has_rows_ || session.arguments.has("reveal") || !session.destination.is_terminal()) return;
    const std::uint64_t seed = session.arguments.number("seed").value_or(PuzzleOptions().seed);
    out << style.dim("--reveal shows the answer; --seed " + std::to_string(seed + 1) + " draws again")
        << '\n';
  }

  bool has_rows_ = false;
};

}  // namespace

std::unique_ptr<Sink> puzzle_view(Session& session) {
  return std::make_unique<PuzzlesText>(session);
}

}  // namespace wordgraph::detail::cli
