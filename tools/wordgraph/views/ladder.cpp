#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class LaddersText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    if (shape().aside("cost").is_missing()) {
      out << ladder_headline(style, facts) << '\n';
    } else {
      out << ladder_headline(style, facts, "cheapest ladder") << ", cost "
          << with_commas(facts["cost"].integer()) << '\n';
    }
  }

  void on_row(const Row& row) override {
    const Cell::Words ladder = row["ladder"].words();
    if (!shape().aside("slack").is_missing()) {
      if (std::exchange(rungs_, ladder.size()) != ladder.size())
        out << style.dim(counted(rungs_ - 1, "step")) << '\n';
    } else if (!shape().aside("all").is_true()) {
      return write_ladder(out, style, *shape().rungs, ladder);
    }
    out << "  " << ladder_line(style, *shape().rungs, ladder) << '\n';
  }

  std::size_t rungs_ = 0;
};

}  // namespace

std::unique_ptr<Sink> ladder_view(Session& session) {
  return std::make_unique<LaddersText>(session);
}

}  // namespace wordgraph::detail::cli
