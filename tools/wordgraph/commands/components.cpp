#include "tables/connectivity_tables.hpp"
#include "text_table.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class LargestComponents : public TextView {
  using TextView::TextView;
  static constexpr std::size_t rows_on_a_screen = 15;

  void on_start(const Row& /*facts*/) override { table_.start_table(shape().columns); }

  void on_row(const Row& row) override {
    if (++rows_ <= rows_on_a_screen) table_.add(row.cells);
  }

  void on_finish() override {
    table_.finish();
    if (rows_ <= rows_on_a_screen) return;
    out << style.dim("and " + with_commas(rows_ - rows_on_a_screen) + " more; --format tsv lists all")
        << '\n';
  }

  TextTable table_{out, style};
  std::size_t rows_ = 0;
};

ExitStatus run_components(Session& session) {
  ComponentsRequest request;
  request.min_size = session.arguments.number("min-size").value_or(request.min_size);
  LargestComponents text(session);
  components_table(session, request, session.sink(text));
  return answered;
}

}  // namespace

Command components_command() {
  return {"components",
          "",
          0,
          0,
          "List the groups of words that ladders join.",
          "Gives a row for each connected component, largest first. Text shows only the largest few.",
          "wordgraph components --length 5 --min-size 10",
          {{"min-size", "N", "Only components of at least N words."}, begin_option(), format_option()},
          run_components};
}

}  // namespace wordgraph::detail::cli
