#include <algorithm>

#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

// Its widths come from the words alone, so that no row is held back.
class MatrixText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    begins_ = facts["begins"].words();
    std::string header = "begin";
    first_width_ = header.size();
    for (const std::string& begin : begins_) first_width_ = std::max(first_width_, display_width(begin));
    header += padding(header, first_width_);
    for (const std::string& target : facts["targets"].words()) {
      widths_.push_back(2 + std::max<std::size_t>(display_width(target), 2));
      header.append(padding(target, widths_.back())).append(target);
    }
    out << style.bold(header) << '\n';
  }

  void on_row(const Row& row) override {
    out << begins_[0] << padding(begins_[0], first_width_);
    begins_ = begins_.subspan(1);
    const Cell::Steps steps = row.cells[0].steps();
    for (std::size_t column = 0; column < steps.size(); ++column) {
      const std::string cell = steps[column] ? std::to_string(*steps[column]) : "-";
      out << ' ' << padding(cell, widths_[column] - 1) << cell;
    }
    out << '\n';
  }

  Cell::Words begins_;
  std::size_t first_width_ = 0;
  std::vector<std::size_t> widths_;
};

}  // namespace

std::unique_ptr<Sink> matrix_view(Session& session) {
  return std::make_unique<MatrixText>(session);
}

}  // namespace wordgraph::detail::cli
