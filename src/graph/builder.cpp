// Turns a word list and its begin word into the Boost graph: buckets for each length, then degrees,
// then edges in alphabetical order.
#include <algorithm>
#include <numeric>

#include "graph/adjacency.hpp"
#include "graph/buckets.hpp"
#include "graph/graph_data.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::vector<Buckets> find_buckets(const GraphData& graph, EdgeBudget& budget) {
  const WordPool& words = graph.words();
  std::vector<std::vector<WordId>> by_length(max_letters + 1);
  for (WordId id = 0; id < words.size(); ++id) by_length[words.lengths[id]].push_back(id);
  std::vector<std::size_t> lengths;
  for (std::size_t length = 1; length <= max_letters; ++length) {
    if (!by_length[length].empty()) lengths.push_back(length);
  }
  std::sort(lengths.begin(), lengths.end(),
            [&](std::size_t a, std::size_t b) { return by_length[a].size() > by_length[b].size(); });

  std::vector<Buckets> found(lengths.size(), Buckets(budget));
  parallel_tasks(lengths.size(), [&](std::size_t task) {
    const std::size_t length = lengths[task];
    Alphabet alphabet(graph.segmenter());
    const LengthGroup group = spell_group(words, by_length[length], alphabet);
    const LengthGroup shorter =
        graph.moves.changes_length() ? spell_group(words, by_length[length - 1], alphabet) : LengthGroup{};
    Buckets buckets(budget);
    for (const MoveRule* rule : graph.moves.distinct()) rule->find_edges(group, shorter, buckets);
    buckets.settle();
    found[task] = std::move(buckets);
  });
  return found;
}

std::shared_ptr<const Adjacency> build_adjacency(const GraphData& data) {
  const std::size_t size = data.words().size();
  // Compact copies count both ends of every edge in 32 bits.
  EdgeBudget budget(std::min<std::size_t>(data.options.max_edges, std::numeric_limits<std::int32_t>::max()));
  std::vector<Buckets> found = find_buckets(data, budget);

  // Each word's later neighbours end at ends[word].
  std::vector<std::uint32_t> ends(size + 1);
  std::vector<std::uint32_t> earlier(size);
  for (const Buckets& buckets : found) {
    buckets.for_each_edge([&](WordId first, WordId second) {
      ++ends[first + 1];
      ++earlier[second];
    });
  }
  std::partial_sum(ends.begin(), ends.end(), ends.begin());
  std::vector<WordId> later(ends.back());
  for (const Buckets& buckets : found) {
    buckets.for_each_edge([&](WordId first, WordId second) { later[ends[first]++] = second; });
  }
  found = {};

  auto adjacency = std::make_shared<Adjacency>(size);
  BoostGraph& graph = adjacency->graph;
  reserve_edges(graph, later.size());
  for (std::uint32_t word = 0, start = 0; word < size; start = ends[word++]) {
    reserve_neighbors(graph, word, earlier[word] + ends[word] - start);
    if (ends[word] - start > 1) std::sort(later.begin() + start, later.begin() + ends[word]);
  }
  for (std::uint32_t word = 0, edge = 0; word < size; ++word) {
    for (; edge < ends[word]; ++edge) {
      // The far ends lie all over memory: fetch a vertex well ahead, and then its edge list.
      if (edge + 16 < later.size()) {
        prefetch_vertex(graph, later[edge + 16]);
        prefetch_neighbors(graph, later[edge + 8], boost::out_degree(later[edge + 8], graph));
      }
      boost::add_edge(word, later[edge], graph);
    }
  }
  return adjacency;
}

}  // namespace

std::size_t GraphData::degree(WordId id) const {
  return boost::out_degree(id, adjacency->graph);
}

void GraphData::neighbors(WordId id, std::vector<WordId>& out) const {
  out.clear();
  for (const auto other : boost::make_iterator_range(boost::adjacent_vertices(id, adjacency->graph))) {
    out.push_back(static_cast<WordId>(other));
  }
}

}  // namespace detail

WordGraph build_graph(const WordList& words, const BuildOptions& options) {
  auto data = std::make_shared<detail::GraphData>(words, options);
  data->adjacency = detail::build_adjacency(*data);
  return detail::Access::wrap<WordGraph>(data);
}

const BoostGraph& boost_graph(const WordGraph& graph) {
  return detail::Access::data(graph).adjacency->graph;
}

std::size_t WordGraph::edge_count() const {
  return boost::num_edges(boost_graph(*this));
}

}  // namespace wordgraph
