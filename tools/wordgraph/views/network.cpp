#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

// On its side, since twelve columns fit no screen.
class NetworkText : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override { scopes_.emplace_back(row.cells.begin(), row.cells.end()); }

  void on_finish() override {
    TextTable table(out, style);
    table.start_table({{"", CellType::text}, {"all", CellType::real}, {"largest", CellType::real}});
    for (std::size_t at = 1; at < shape().columns.size(); ++at)
      table.add({shape().columns[at].name, scopes_[0][at], scopes_[1][at]});
    table.finish();
  }

  std::vector<std::vector<Cell>> scopes_;
};

}  // namespace

std::unique_ptr<Sink> network_view(Session& session) {
  return std::make_unique<NetworkText>(session);
}

}  // namespace wordgraph::detail::cli
