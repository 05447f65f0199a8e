#include "graph/search.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/visitors.hpp>

#include <algorithm>
#include <numeric>

#include "graph/adjacency.hpp"

namespace wordgraph::detail {
namespace {

// A queue that keeps what it was given, and ends a search early by calling itself empty.
template <class Stop>
class Trail {
 public:
  Trail(std::vector<WordId>& words, Stop stop) : words_(words), head_(words.size()), stop_(stop) {}

  void push(std::size_t vertex) { words_.push_back(static_cast<WordId>(vertex)); }
  [[nodiscard]] std::size_t top() const { return words_[head_]; }
  void pop() { ++head_; }
  [[nodiscard]] bool empty() const { return head_ == words_.size() || stop_(words_[head_]); }

 private:
  std::vector<WordId>& words_;
  std::size_t head_;
  Stop stop_;
};

}  // namespace

BreadthFirst::BreadthFirst(const GraphData& graph)
    : graph_(graph),
      steps_(graph.words().size(), unreached),
      previous_(graph.words().size()),
      colors_(graph.words().size()) {}

void BreadthFirst::run(WordId source, const SearchLimits& limits) {
  const bool first_run = reached_.empty();
  for (const WordId id : reached_) {
    steps_[id] = unreached;
    colors_[id] = boost::white_color;
  }
  reached_.clear();
  steps_[source] = 0;

  Trail queue(reached_, [&](WordId next) {
    return steps_[next] >= limits.steps || (limits.target && steps_[*limits.target] != unreached);
  });
  const auto recorders =
      boost::make_bfs_visitor(std::pair(boost::record_distances(steps_.data(), boost::on_tree_edge()),
                                        boost::record_predecessors(previous_.data(), boost::on_tree_edge())));
  const BoostGraph& graph = graph_.adjacency->graph;
  if (first_run) {
    boost::breadth_first_search(graph, source, queue, recorders, colors_.data());
  } else {
    boost::breadth_first_visit(graph, source, queue, recorders, colors_.data());
  }
}

// The queue holds words in the order of their first ladders, since neighbours come alphabetically.
std::vector<WordId> BreadthFirst::path_to(WordId id) const {
  std::vector<WordId> path(static_cast<std::size_t>(steps_[id]) + 1);
  for (auto rung = path.rbegin(); rung != path.rend(); ++rung, id = previous_[id]) *rung = id;
  return path;
}

Components find_components(const GraphData& graph) {
  const std::uint32_t size = graph.words().size();
  Components found;
  found.members.reserve(size);
  std::vector<Components::Extent> extents;
  std::vector<boost::default_color_type> colors(size);
  std::uint32_t largest = 0;
  for (WordId first = 0; first < size; ++first) {
    if (colors[first] != boost::white_color) continue;
    const auto start = static_cast<std::uint32_t>(found.members.size());
    Trail queue(found.members, [](WordId /*next*/) { return false; });
    boost::breadth_first_visit(graph.adjacency->graph, first, queue, boost::default_bfs_visitor(),
                               colors.data());
    extents.push_back({start, static_cast<std::uint32_t>(found.members.size()) - start});
    largest = std::max(largest, extents.back().size);
  }

  // A counting sort by size keeps equal ones in the order of their first words.
  std::vector<std::uint32_t> places(largest + 1);
  for (const auto& extent : extents) ++places[largest - extent.size + 1];
  std::partial_sum(places.begin(), places.end(), places.begin());
  found.extents.resize(extents.size());
  found.index_of.resize(size);
  found.rank_of.resize(size);
  for (const auto& extent : extents) {
    const std::uint32_t index = places[largest - extent.size]++;
    found.extents[index] = extent;
    for (std::uint32_t rank = 0; rank < extent.size; ++rank) {
      found.index_of[found.members[extent.start + rank]] = index;
      found.rank_of[found.members[extent.start + rank]] = rank;
    }
  }
  return found;
}

}  // namespace wordgraph::detail
