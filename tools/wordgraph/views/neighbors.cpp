#include <set>

#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class NeighborsText : public TextView {
  using TextView::TextView;

  void on_start(const Row& /*facts*/) override { table_.start_table(shape().columns); }

  void on_row(const Row& row) override {
    table_.add(row.cells);
    answered_.emplace(row["word"].text());
  }

  void on_finish() override {
    table_.finish();
    for (const std::string& word : shape().aside("asked").words()) {
      if (!answered_.contains(word)) session.notice(in_quotes(word) + " has no neighbour");
    }
  }

  std::set<std::string> answered_;
  TextTable table_{out, style};
};

}  // namespace

std::unique_ptr<Sink> neighbors_view(Session& session) {
  return std::make_unique<NeighborsText>(session);
}

}  // namespace wordgraph::detail::cli
