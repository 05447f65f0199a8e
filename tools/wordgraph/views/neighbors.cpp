#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class NeighborsText : public TextView {
  using TextView::TextView;

  void on_start(const Row& /*facts*/) override { table_.start_table(shape().columns); }
  void on_row(const Row& row) override { table_.add(row.cells); }

  void on_finish() override {
    table_.finish();
    const WordGraph& graph = session.built_graph();
    for (const std::string& word : session.arguments.operands) {
      if (neighbors(graph, word).empty())
        session.notice(in_quotes(graph.list().normalize(word)) + " has no neighbour");
    }
  }

  TextTable table_{out, style};
};

}  // namespace

std::unique_ptr<Sink> neighbors_view(Session& session) {
  return std::make_unique<NeighborsText>(session);
}

}  // namespace wordgraph::detail::cli
