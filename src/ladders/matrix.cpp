// Works out a block of rows at a time, dealt out to their components.
#include <algorithm>
#include <map>

#include <wordgraph/ladders.hpp>

#include "graph/outside_words.hpp"
#include "ladders/matrix_search.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

class MatrixBlocks {
 public:
  MatrixBlocks(const GraphData& graph, const std::vector<std::string>& targets)
      : graph_(graph), components_(graph.listed_components()), width_(targets.size()) {
    for (std::size_t column = 0; column < width_; ++column) {
      if (const auto id = listed(graph.list.normalize(targets[column]))) place(columns_, *id, column, 0);
    }
  }

  void add_row(std::string_view typed) {
    const std::string begin = graph_.list.normalize(typed);
    const std::optional<WordId> id = listed(begin);
    for (const WordId entrance : id ? std::vector{*id} : listed_neighbors(graph_, begin)) {
      if (!columns_.contains(components_.index_of[entrance])) continue;
      place(rows_, entrance, height_ * width_, id ? 0 : 1);
      ++entrances_;
    }
    ++height_;
  }

  // Whole batches of rows, unless the matrix is too wide even for one.
  [[nodiscard]] bool is_full() const {
    constexpr std::size_t enough = std::size_t{1} << 21U;
    const std::size_t size = height_ * (width_ + 16) + entrances_;
    return size >= (height_ % lane_count == 0 ? enough : 16 * enough);
  }

  // Returns how many rows there were.
  std::size_t hand_over(const std::function<void(MatrixRow)>& visit) {
    cells_.assign(height_ * width_, -1);
    std::vector<std::uint32_t> asked;
    for (const auto& [component, rows] : rows_) {
      if (components_[component].size() > 1) {
        asked.push_back(component);
        continue;
      }
      for (const MatrixLine& row : rows) {
        for (const MatrixLine& column : columns_.at(component))
          cells_[row.offset + column.offset] = row.steps;
      }
    }
    for_each_component(components_, asked, [&](const ComponentJob& job) {
      fill_matrix(job, rows_.at(asked[job.place]), columns_.at(asked[job.place]), cells_.data());
    });
    std::vector<std::optional<int>> line(width_);
    for (std::size_t row = 0; row < height_; ++row) {
      std::ranges::transform(std::span(cells_).subspan(row * width_, width_), line.begin(),
                             [](int steps) { return steps < 0 ? std::nullopt : std::optional(steps); });
      visit(line);
    }
    rows_.clear();
    entrances_ = 0;
    return std::exchange(height_, 0);
  }

 private:
  using LinesByComponent = std::map<std::uint32_t, std::vector<MatrixLine>>;

  [[nodiscard]] std::optional<WordId> listed(std::string_view word) const {
    const std::optional<WordId> id = graph_.words.find(word);
    return id == graph_.words.unlisted_begin() ? std::nullopt : id;
  }

  void place(LinesByComponent& all, WordId id, std::size_t offset, int steps) const {
    std::vector<MatrixLine>& lines = all[components_.index_of[id]];
    if (lines.empty() || lines.back().offset != offset) lines.push_back({offset, steps, {}});
    lines.back().vertices.push_back(components_.rank_of[id]);
  }

  const GraphData& graph_;
  const Components& components_;
  std::size_t width_;
  std::size_t height_ = 0;
  std::size_t entrances_ = 0;
  LinesByComponent rows_;
  LinesByComponent columns_;
  std::vector<int> cells_;  // Negative without a ladder.
};

}  // namespace
}  // namespace detail

void for_each_matrix_row(const WordGraph& graph, const std::vector<std::string>& begins,
                         const std::vector<std::string>& targets, const std::function<void(MatrixRow)>& visit,
                         const Progress& progress) {
  detail::MatrixBlocks blocks(detail::Access::data(graph), targets);
  detail::ProgressMeter meter(progress, static_cast<double>(begins.size()));
  for (const std::string& begin : begins) {
    blocks.add_row(begin);
    if (blocks.is_full() || &begin == &begins.back()) meter.add(static_cast<double>(blocks.hand_over(visit)));
  }
}

}  // namespace wordgraph
