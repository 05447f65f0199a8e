#include "commands/command.hpp"
#include "commands/results/measure_rows.hpp"

namespace wordgraph::detail {
namespace {

class NetworkRequest : public Request {
 public:
  static inline const Columns columns{
      {"scope", text, "all for the whole graph, and largest for its largest component."},
      {"words", integer, "The vertices."},
      {"edges", integer, "The pairs of words that are one move apart."},
      {"components", integer, "The groups of words that ladders join."},
      {"isolated", integer, "The words without a neighbour."},
      {"mean_degree", real, "The mean number of neighbours."},
      {"mean_steps", real, "The mean distance over the pairs that a ladder joins."},
      {"transitivity", real, "3 times the triangles, over the pairs of adjacent edges."},
      {"clustering", real, "The mean share of joined neighbours, over words of degree 2 or more."},
      {"assortativity", real, "Pearson's r of the degrees at an edge's two ends."},
      {"communities", integer, "Their number, by the Leiden method."},
      {"modularity", real, "Of those communities."}};

  NetworkRequest() {
    options = {begin_option(begin_)};
    add_measure_options(options, measure_);
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({begin_});
    const Components& all = Access::data(graph).components();
    announce_sampling(front, all, all.at_least(2), "mean_steps", measure_named("closeness").exact_cost,
                      measure_.sample);
    const Networks found =
        network(graph, {measure_.seed, measure_.resolution, measure_.sample, front.progress("network")});
    sink.start_table(columns);
    for (const auto& [scope, n] : {std::pair("all", found.all), {"largest", found.largest}}) {
      sink.add({scope, n.words, n.edges, n.components, n.isolated, n.mean_degree, n.mean_steps,
                n.transitivity, n.clustering, n.assortativity, n.communities, n.modularity});
    }
    sink.finish();
    return {};
  }

 private:
  MeasureOptions measure_;
  std::optional<std::string> begin_;
};

}  // namespace

Command network_command() {
  return {.name = "network",
          .summary = "Give the standard table of network figures.",
          .description =
              "Mean degree and steps, transitivity, clustering, assortativity and modularity, for the whole "
              "graph and for its largest component.",
          .example = "wordgraph network --length 4",
          .make = new_request<NetworkRequest>,
          .columns = NetworkRequest::columns};
}

}  // namespace wordgraph::detail
