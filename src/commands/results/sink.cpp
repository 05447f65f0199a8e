#include "commands/results/sink.hpp"

#include <stdexcept>

namespace wordgraph::detail {

const Cell& Row::operator[](std::string_view name) const {
  for (std::size_t at = 0; at < columns.size(); ++at) {
    if (columns[at].name == name) return cells[at];
  }
  throw std::out_of_range(std::string("wordgraph: no column ").append(name));
}

const Cell& Shape::aside(std::string_view name) const {
  for (const auto& [own, cell] : asides) {
    if (own == name) return cell;
  }
  throw std::out_of_range(std::string("wordgraph: no aside ").append(name));
}

void Sink::start(Shape shape, std::span<const Cell> facts) {
  shape_ = std::move(shape);
  on_start({shape_.facts, facts});
}

void Sink::start(Shape shape, std::initializer_list<Cell> facts) {
  start(std::move(shape), std::span(facts.begin(), facts.size()));
}

void Sink::start_table(Columns columns) {
  start({.columns = std::move(columns)}, {});
}

}  // namespace wordgraph::detail
