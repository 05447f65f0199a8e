// Dijkstra's search on the graph of both lists, where an extra word costs more than any ladder is long.
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <algorithm>
#include <functional>
#include <limits>

#include "graph/adjacency.hpp"
#include "ladders/explained.hpp"
#include "ladders/query.hpp"
#include "search/breadth_first.hpp"
#include "words/united.hpp"

namespace wordgraph {

Connection detail::find_connection(const GraphPlan& plan, std::string_view begin, std::string_view target,
                                   const WordList& with_extra, Message& why_none) {
  BuildOptions options = plan.options;
  options.begin = begin;
  const WordGraph both = build_graph(with_extra, options);
  const GraphData& graph = Access::data(both);
  const Start start(graph, begin);
  const Target end(graph, start, target);
  BreadthFirst search(graph);
  if (end.id) search.run(start, {.target = end.id});
  Connection connection;
  if (!end.id || search.steps(*end.id) == unreached) {
    connection.status = end.unanswered;
    why_none = why_unanswered(graph, start, end);
    connection.why_none = why_none.text();
    return connection;
  }

  const WordPool& listed = Access::data(plan.list).words;
  std::vector<bool> is_extra(both.size());
  for (std::uint32_t id = 0, next = 0; id < both.size(); ++id) {
    is_extra[id] = next == listed.size() || listed[next] != both.word(id);
    if (!is_extra[id]) ++next;
  }
  const auto cost_to_enter = [&](std::size_t id) -> std::uint64_t {
    return is_extra[id] ? both.size() + 1 : 1;
  };

  // From the target, so that the ladder can then be chosen alphabetically from its begin word.
  const BoostGraph& edges = boost_graph(both);
  const auto weights = boost::make_function_property_map<BoostGraph::edge_descriptor>(
      [&](const BoostGraph::edge_descriptor& edge) { return cost_to_enter(boost::source(edge, edges)); });
  std::vector<std::uint64_t> cost(both.size());
  boost::dijkstra_shortest_paths_no_color_map(edges, *end.id, boost::dummy_property_map(), cost.data(),
                                              weights, boost::get(boost::vertex_index, edges), std::less<>(),
                                              std::plus<>(), std::numeric_limits<std::uint64_t>::max(),
                                              std::uint64_t{0}, boost::default_dijkstra_visitor());

  std::vector<WordId> path{start.id};
  std::vector<WordId> neighbors;
  while (path.back() != *end.id) {
    graph.neighbors(path.back(), neighbors);
    path.push_back(*std::find_if(neighbors.begin(), neighbors.end(), [&](WordId next) {
      return cost[next] + cost_to_enter(next) == cost[path.back()];
    }));
  }
  connection.ladder = spelled_out(graph, path, start.word, end.word);
  // The begin word is free, unless it is the target too.
  for (std::size_t rung = path.size() > 1 ? 1 : 0; rung < path.size(); ++rung) {
    if (is_extra[path[rung]]) connection.added.push_back(connection.ladder[rung]);
  }
  connection.status = Status::ok;
  connection.steps = static_cast<int>(path.size()) - 1;
  return connection;
}

Connection connect(const WordGraph& graph, std::string_view begin, std::string_view target,
                   const WordList& extra) {
  detail::Message why_none;
  return find_connection(detail::Access::data(graph), begin, target, detail::united(graph.list(), extra),
                         why_none);
}

}  // namespace wordgraph
