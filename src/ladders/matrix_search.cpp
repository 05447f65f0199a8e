// The shorter side of the matrix takes the lanes, and the other waits for them at its vertices.
#include "ladders/matrix_search.hpp"

#include <algorithm>
#include <bit>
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

// The steps from each lane to each goal, in binary: a plane holds one bit of all of them, so that an
// arrival of any number of lanes is a few ORs.
using Planes = std::vector<std::vector<Lanes>>;

Planes search_batch(BitSearch& search, std::size_t goals, const Goals& waiting) {
  Planes planes;
  std::vector<Lanes> answered(goals);
  std::size_t open = goals;
  Lanes all{};
  for (const Lanes& sources : search.arrivals()) all |= sources;
  do {
    const auto steps = static_cast<std::size_t>(search.steps());
    if (steps >> planes.size() != 0) planes.emplace_back(goals);
    for (std::size_t place = 0; place < search.frontier().size(); ++place) {
      for (const std::uint32_t goal : waiting.at(search.frontier()[place])) {
        const Lanes first_time = search.arrivals()[place].without(answered[goal]);
        if (first_time.is_empty()) continue;
        for (std::size_t bit = 0; bit < planes.size(); ++bit) {
          if ((steps >> bit & 1U) != 0) planes[bit][goal] |= first_time;
        }
        open -= all.without(answered[goal] |= first_time).is_empty() ? 1U : 0U;
      }
    }
  } while (open > 0 && search.advance());
  return planes;
}

// Eight bits of the steps to a goal, from this plane on.
std::array<std::uint8_t, lane_count> bytes_of(const Planes& planes, std::size_t goal,
                                              std::size_t first_plane) {
  using Bytes = std::array<std::uint8_t, 8>;
  static constexpr auto spread = [] {
    std::array<Bytes, 256> all{};
    for (std::size_t at = 0; at < std::size_t{8} * 256; ++at) all[at / 8][at % 8] = at / 8 >> at % 8 & 1U;
    return all;
  }();
  std::array<std::uint64_t, lane_count / 8> steps{};
  for (std::size_t plane = first_plane; plane < std::min(planes.size(), first_plane + 8); ++plane) {
    const Lanes lanes = planes[plane][goal];
    for (std::size_t byte = 0; byte < steps.size(); ++byte) {
      const Bytes digits = spread[lanes.bits[byte / 8] >> 8 * (byte % 8) & 255U];
      steps[byte] |= std::bit_cast<std::uint64_t>(digits) << (plane - first_plane);
    }
  }
  return std::bit_cast<std::array<std::uint8_t, lane_count>>(steps);
}

// A few goals at a time, so that writes stay close whichever side is the rows.
void store(const Planes& planes, std::span<const MatrixLine> sources, std::span<const MatrixLine> goals,
           int* cells) {
  constexpr std::size_t tile = 32;
  std::array<std::array<std::uint8_t, lane_count>, tile> bytes{};
  std::array<std::size_t, tile> offsets{};
  std::array<int, tile> added{};
  for (std::size_t first = 0; first < goals.size(); first += tile) {
    const std::size_t count = std::min(tile, goals.size() - first);
    for (std::size_t plane = 0; plane == 0 || plane < planes.size(); plane += 8) {
      for (std::size_t goal = 0; goal < count; ++goal) {
        bytes[goal] = bytes_of(planes, first + goal, plane);
        offsets[goal] = goals[first + goal].offset;
        added[goal] = goals[first + goal].steps;
      }
      for (std::size_t lane = 0; lane < sources.size(); ++lane) {
        int* const line = cells + sources[lane].offset;
        const int before = sources[lane].steps;
        for (std::size_t goal = 0; goal < count && plane == 0; ++goal)
          line[offsets[goal]] = before + added[goal] + bytes[goal][lane];
        for (std::size_t goal = 0; goal < count && plane > 0; ++goal)
          line[offsets[goal]] += bytes[goal][lane] << plane;
      }
    }
  }
}

}  // namespace

void fill_matrix(const ComponentJob& job, const std::vector<MatrixLine>& rows,
                 const std::vector<MatrixLine>& columns, int* cells) {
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
    store(search_batch(search, goals.size(), waiting), own, goals, cells);
  });
}

}  // namespace wordgraph::detail
