#include "text_table.hpp"
#include "views/text_view.hpp"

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

}  // namespace

std::unique_ptr<Sink> components_view(Session& session) {
  return std::make_unique<LargestComponents>(session);
}

}  // namespace wordgraph::detail::cli
