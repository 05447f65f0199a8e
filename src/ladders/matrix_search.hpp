#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "search/component_jobs.hpp"

namespace wordgraph::detail {

// A row or a column of a matrix, as far as it touches one component.
struct MatrixLine {
  std::size_t offset;                   // A cell lies at the sum of its row's and its column's.
  int steps;                            // Taken before reaching the vertices: 1 from an unlisted word.
  std::vector<std::uint32_t> vertices;  // Of the compact component.
};

// Fills the cell of each row and column with the steps between their nearest vertices.
void fill_matrix(const ComponentJob& job, const std::vector<MatrixLine>& rows,
                 const std::vector<MatrixLine>& columns, int* cells);

}  // namespace wordgraph::detail
