#include <algorithm>

#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class Bars : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    const auto* const letter = row.cells[0].as<std::string_view>();
    bins_.push_back({letter != nullptr ? std::string(*letter) : "",
                     letter != nullptr ? 0 : row.cells[0].integer(), row.cells[1].integer()});
    fullest_ = std::max(fullest_, bins_.back().count);
  }

  void on_finish() override {
    TextTable table(out, style);
    table.start_table({shape().columns[0], shape().columns[1], {"", CellType::text}});
    for (const auto& [letter, number, count] : bins_)
      table.add({letter.empty() ? Cell(number) : Cell(letter), count, bar(count, fullest_, 50)});
    table.finish();
  }

  // Of a letter or of a number.
  struct Bin {
    std::string letter;
    std::uint64_t number;
    std::uint64_t count;
  };

  std::vector<Bin> bins_;
  std::uint64_t fullest_ = 0;
};

}  // namespace

std::unique_ptr<Sink> histogram_view(Session& session) {
  return std::make_unique<Bars>(session);
}

}  // namespace wordgraph::detail::cli
