#include "search/breadth_first.hpp"

#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/visitors.hpp>

#include <utility>

#include "graph/trail.hpp"

namespace wordgraph::detail {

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

  const BoostGraph& graph = graph_.adjacency->graph;
  Trail queue(graph, reached_, [&](WordId next) {
    return steps_[next] >= limits.steps || (limits.target && steps_[*limits.target] != unreached);
  });
  const auto recorders =
      boost::make_bfs_visitor(std::pair(boost::record_distances(steps_.data(), boost::on_tree_edge()),
                                        boost::record_predecessors(previous_.data(), boost::on_tree_edge())));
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

}  // namespace wordgraph::detail
