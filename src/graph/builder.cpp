// Turns a word list and its begin word into the Boost graph: buckets → edges → adjacency_list.
//
// The bucket h*t holds hat, hit and hot, and any two words in a bucket have an edge. So no word is compared
// with all the others, and the time grows only with the letters and the edges.
#include "graph/builder.hpp"

#include "graph/edge_list.hpp"
#include "graph/graph_data.hpp"
#include "graph/length_buckets.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::shared_ptr<const Adjacency> adjacency_of(std::size_t words, std::vector<Buckets> buckets,
                                              const Progress& progress = {}) {
  EdgeList edges(words, std::move(buckets));
  auto adjacency = std::make_shared<Adjacency>(words);
  BoostGraph& graph = adjacency->graph;
  edges.add_each_to(graph, progress, [&](WordId word, WordId other) { boost::add_edge(word, other, graph); });
  return adjacency;
}

}  // namespace

void for_each_length_graph(const GraphPlan& plan, const std::function<void(LengthGraph)>& work) {
  LengthBuckets found = find_buckets(plan, Numbering::within_length);
  parallel_tasks(found.lengths.size(), [&](std::size_t task) {
    const std::vector<WordId>& words = found.words[found.lengths[task]];
    std::vector<Buckets> own;
    own.push_back(std::move(found.buckets[task]));
    work({found.lengths[task], words, adjacency_of(words.size(), std::move(own))});
  });
}

}  // namespace detail

WordGraph build_graph(const WordList& words, const BuildOptions& options) {
  using namespace detail;
  // The vertices: the listed words and the begin word, numbered alphabetically.
  auto data = std::make_shared<GraphData>(words, options);
  std::vector<Buckets> buckets =
      find_buckets(*data, Numbering::whole_graph, ProgressScope::part(0, 0.4)).buckets;
  data->adjacency = adjacency_of(data->words.size(), std::move(buckets), ProgressScope::part(0.5, 1));
  return Access::wrap<WordGraph>(data);
}

}  // namespace wordgraph
