#include <algorithm>

#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class Bars : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    bins_.emplace_back(row.cells[0].integer(), row.cells[1].integer());
    fullest_ = std::max(fullest_, bins_.back().second);
  }

  void on_finish() override {
    TextTable table(out, style);
    table.start_table({shape().columns[0], shape().columns[1], {"", CellType::text}});
    for (const auto& [value, count] : bins_) table.add({value, count, bar(count, fullest_, 50)});
    table.finish();
  }

  std::vector<std::pair<std::uint64_t, std::uint64_t>> bins_;
  std::uint64_t fullest_ = 0;
};

}  // namespace

std::unique_ptr<Sink> histogram_view(Session& session) {
  return std::make_unique<Bars>(session);
}

}  // namespace wordgraph::detail::cli
