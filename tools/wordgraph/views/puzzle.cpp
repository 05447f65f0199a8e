#include <algorithm>

#include "text/dates.hpp"
#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class PuzzlesText : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    out << ladder_headline(style, row);
    const bool has_dates = std::ranges::count(row.columns, "date", &Column::name) > 0;
    if (has_dates && !row["date"].is_missing() && parse_date(row["date"].text()))
      out << ", " << row["date"].text();
    out << '\n';
    if (shape().aside("reveal").is_true() && !row["ladder"].is_missing())
      write_ladder(out, style, *shape().rungs, row["ladder"].words());
    has_rows_ = true;
  }

  void on_finish() override {
    // A file of puzzles may come back as --not-in.
    if (!has_rows_ || shape().aside("reveal").is_true() || !session.destination.is_terminal()) return;
    const std::uint64_t seed = shape().aside("seed").integer();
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
