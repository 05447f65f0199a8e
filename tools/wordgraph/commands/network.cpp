#include "list_settings.hpp"
#include "tables/measure_tables.hpp"
#include "text_table.hpp"
#include "text_view.hpp"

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

ExitStatus run_network(Session& session) {
  NetworkText text(session);
  network_table(session, measure_options(session.arguments), session.sink(text));
  return answered;
}

}  // namespace

Command network_command() {
  return {"network",
          "",
          0,
          0,
          "Give the standard table of network figures.",
          "Mean degree and steps, transitivity, clustering, assortativity and modularity, for the whole "
          "graph and for its largest component.",
          "wordgraph network --length 4",
          with_measure_options({begin_option()}),
          run_network};
}

}  // namespace wordgraph::detail::cli
