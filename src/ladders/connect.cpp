// Dijkstra's search on the graph of both lists, where an extra word costs more than any ladder is long.
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/property_map/function_property_map.hpp>

#include <algorithm>
#include <functional>
#include <limits>

#include "graph/adjacency.hpp"
#include "ladders/explained.hpp"
#include "ladders/query.hpp"

namespace wordgraph {

Connection detail::find_connection(const WordGraph& graph, std::string_view begin, std::string_view target,
                                   const WordList& extra, Message& why_none) {
  BuildOptions options = detail::Access::data(graph).options;
  options.begin = begin;
  const WordGraph both = build_graph(detail::united(graph.list(), extra), options);
  const detail::Query query(both, both.find(begin).value(), target);
  Connection connection;
  if (!query.target || both.component(*query.target) != both.component(query.begin)) {
    connection.status = query.unanswered;
    why_none = query.why_unanswered();
    connection.why_none = why_none.text();
    return connection;
  }

  const detail::WordPool& listed = detail::Access::data(graph.list()).words;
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
  boost::dijkstra_shortest_paths_no_color_map(edges, *query.target, boost::dummy_property_map(), cost.data(),
                                              weights, boost::get(boost::vertex_index, edges), std::less<>(),
                                              std::plus<>(), std::numeric_limits<std::uint64_t>::max(),
                                              std::uint64_t{0}, boost::default_dijkstra_visitor());

  std::vector<WordId> path{query.begin};
  std::vector<WordId> neighbors;
  while (path.back() != *query.target) {
    detail::Access::data(both).neighbors(path.back(), neighbors);
    path.push_back(*std::find_if(neighbors.begin(), neighbors.end(), [&](WordId next) {
      return cost[next] + cost_to_enter(next) == cost[path.back()];
    }));
  }
  // The begin word is free, unless it is the target too.
  for (const WordId id : std::span(path).subspan(path.size() > 1 ? 1 : 0)) {
    if (is_extra[id]) connection.added.emplace_back(both.word(id));
  }
  connection.status = Status::ok;
  connection.steps = static_cast<int>(path.size()) - 1;
  connection.ladder = detail::spelled_out(both, path);
  return connection;
}

Connection connect(const WordGraph& graph, std::string_view begin, std::string_view target,
                   const WordList& extra) {
  detail::Message why_none;
  return detail::find_connection(graph, begin, target, extra, why_none);
}

}  // namespace wordgraph
