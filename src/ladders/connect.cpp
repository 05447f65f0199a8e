// The cheapest ladder on the graph of both lists, where only an extra word costs anything.
#include "ladders/explained.hpp"
#include "ladders/query.hpp"
#include "search/cheapest.hpp"
#include "words/united.hpp"

namespace wordgraph {

Connection detail::find_connection(const GraphPlan& plan, std::string_view begin, std::string_view target,
                                   const WordList& with_extra, Message& why_none) {
  BuildOptions options = plan.options;
  options.begin = begin;
  const WordGraph both = build_graph(with_extra, options);
  const GraphData& graph = Access::data(both);
  const WordPool& listed = Access::data(plan.list).words;
  std::vector<bool> is_extra(both.size());
  for (std::uint32_t id = 0, next = 0; id < both.size(); ++id) {
    is_extra[id] = next == listed.size() || listed[next] != both.word(id);
    if (!is_extra[id]) ++next;
  }

  const Start start(graph, begin);
  const Target end(graph, start, target);
  const StepWeight weight = weight_of_tolls([&](WordId id) { return is_extra[id] ? 1U : 0U; });
  const std::vector<WordId> path =
      first_path(end.id ? lightest_layers(graph, start, *end.id, weight) : Layers());
  Connection connection;
  if (path.empty()) {
    connection.status = end.unanswered;
    why_none = why_unanswered(graph, start, end);
    connection.why_none = why_none.text();
    return connection;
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
