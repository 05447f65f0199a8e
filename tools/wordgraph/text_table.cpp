#include "text_table.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace wordgraph::detail::cli {
namespace {

std::string with_four_decimals(double number) {
  const double size = std::abs(number);
  if (number == std::floor(number) && size < 1e18) return std::to_string(static_cast<std::int64_t>(number));
  const auto form = size >= 0.001 && size < 1e18 ? std::chars_format::fixed : std::chars_format::general;
  std::array<char, 32> digits{};
  return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, form, 4).ptr};
}

std::string shown(const Cell& cell, std::string_view column) {
  if (const auto* text = cell.as<Cell::Text>()) return std::string(*text);
  if (const auto* words = cell.as<Cell::Words>()) return joined(*words, column == "ladder" ? " → " : ", ");
  if (const auto* integer = cell.as<Cell::Integer>()) return with_commas(*integer);
  if (const auto* real = cell.as<double>()) return with_four_decimals(*real);
  if (const auto* truth = cell.as<bool>()) return *truth ? "true" : "false";
  return {};
}

}  // namespace

void TextTable::on_start(const Row& /*facts*/) {
  for (const Column& column : shape().columns) {
    header_.emplace_back(column.name);
    widths_.push_back(display_width(column.name));
  }
}

void TextTable::on_row(const Row& row) {
  Texts& texts = held_.emplace_back();
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    texts.push_back(shown(row.cells[column], row.columns[column].name));
    widths_[column] = std::max(widths_[column], display_width(texts.back()));
  }
  if (held_.size() == 5000) write_held_rows();
}

std::string TextTable::aligned(const Texts& cells) const {
  std::string line;
  for (std::size_t column = 0; column < cells.size(); ++column) {
    const bool numeric = is_numeric(shape().columns[column].type);
    const std::string spaces = padding(cells[column], widths_[column]);
    line.append(numeric ? spaces : cells[column]).append(numeric ? cells[column] : spaces).append("  ");
  }
  line.erase(line.find_last_not_of(' ') + 1);
  return line;
}

void TextTable::write_held_rows() {
  if (!header_.empty()) out_ << style_.bold(aligned(header_)) << '\n';
  header_.clear();
  for (const Texts& row : held_) out_ << aligned(row) << '\n';
  held_.clear();
}

}  // namespace wordgraph::detail::cli
