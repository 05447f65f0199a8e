// The shorter side of the matrix takes the lanes, and the other waits for them at its vertices.
#include "ladders/matrix_search.hpp"

#include <algorithm>
#include <numeric>

namespace wordgraph::detail {
namespace {

// The lines at each vertex.
class Goals {
 public:
  Goals(std::uint32_t size, const std::vector<MatrixLine>& lines) : starts_(size + 2) {
    for (const MatrixLine& line : lines) {
      for (const std::uint32_t vertex : line.vertices) ++starts_[vertex + 2];
    }
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    lines_.resize(starts_.back());
    for (std::uint32_t index = 0; index < lines.size(); ++index) {
      for (const std::uint32_t vertex : lines[index].vertices) lines_[starts_[vertex + 1]++] = index;
    }
  }

  [[nodiscard]] std::span<const std::uint32_t> at(std::uint32_t vertex) const {
    return {lines_.data() + starts_[vertex], lines_.data() + starts_[vertex + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_;
  std::vector<std::uint32_t> lines_;
};

void fill_batch(BitSearch& search, std::span<const MatrixLine> sources, const std::vector<MatrixLine>& goals,
                const Goals& waiting, std::optional<int>* cells) {
  std::vector<Lanes> answered(goals.size());
  std::size_t open = sources.size() * goals.size();
  do {
    for (std::size_t place = 0; place < search.frontier().size(); ++place) {
      for (const std::uint32_t index : waiting.at(search.frontier()[place])) {
        std::optional<int>* const line = cells + goals[index].offset;
        const int steps = search.steps() + goals[index].steps;
        search.arrivals()[place].without(answered[index]).for_each([&](std::uint32_t lane) {
          line[sources[lane].offset] = steps + sources[lane].steps;
          --open;
        });
        answered[index] |= search.arrivals()[place];
      }
    }
  } while (open > 0 && search.advance());
}

}  // namespace

void fill_matrix(const ComponentJob& job, const std::vector<MatrixLine>& rows,
                 const std::vector<MatrixLine>& columns, std::optional<int>* cells) {
  const bool from_rows = batches_for(rows.size()) < batches_for(columns.size());
  const std::span sources(from_rows ? rows : columns);
  const std::vector<MatrixLine>& goals = from_rows ? columns : rows;
  const Goals waiting(job.graph.size(), goals);
  for_each_search(batches_for(sources.size()), job.search, [&](BitSearch& search, std::size_t batch) {
    const std::size_t first = batch * lane_count;
    const auto own = sources.subspan(first, std::min<std::size_t>(lane_count, sources.size() - first));
    search.start_lanes(job.graph, own.size());
    for (std::uint32_t lane = 0; lane < own.size(); ++lane) {
      for (const std::uint32_t vertex : own[lane].vertices) search.add_source(lane, vertex);
    }
    fill_batch(search, own, goals, waiting, cells);
  });
}

}  // namespace wordgraph::detail
