// Cut words and bridges from one pass over the block-cut tree. Boost's biconnected_components
// finishes a block only after all blocks below it, so each block's weight is ready when it comes.
#include <boost/graph/biconnected_components.hpp>

#include <algorithm>
#include <tuple>

#include <wordgraph/analysis.hpp>
#include <wordgraph/boost_graph.hpp>

namespace wordgraph {
namespace {

class BlockTree {
 public:
  explicit BlockTree(const WordGraph& graph)
      : graph_(graph),
        discovered_(graph.size()),
        parent_(graph.size()),
        below_(graph.size()),
        heaviest_(graph.size()) {
    if (graph.size() == 0) return;
    std::vector<std::size_t> low_points(graph.size());
    std::vector<std::size_t> ignored;
    const BoostGraph& edges = boost_graph(graph);
    boost::biconnected_components(edges, BlockMap{this}, std::back_inserter(ignored),
                                  boost::discover_time_map(discovered_.data())
                                      .lowpoint_map(low_points.data())
                                      .predecessor_map(parent_.data()));
    close_block();
  }

  [[nodiscard]] std::vector<CutWord> cut_words() const {
    std::vector<CutWord> found;
    for (WordId id = 0; id < graph_.size(); ++id) {
      if (below_[id] == 0) continue;
      const std::size_t others = graph_.component_size(id) - 1;
      const std::size_t cut_off = others - std::max<std::size_t>(heaviest_[id], others - below_[id]);
      if (cut_off > 0) found.push_back({id, cut_off});
    }
    return found;
  }

  std::vector<Bridge> bridges;

 private:
  // Takes Boost's labelling of the edges as a stream, in place of a number stored for each.
  struct BlockMap {
    using key_type = BoostGraph::edge_descriptor;
    using value_type = std::size_t;
    using reference = std::size_t;
    using category = boost::writable_property_map_tag;

    BlockTree* tree;
    friend void put(const BlockMap& map, const key_type& edge, std::size_t block) { map.add(edge, block); }
    void add(const key_type& edge, std::size_t block) const { tree->add_edge(edge, block); }
  };

  // Every word of a block but its top one is the lower end of exactly one tree edge in it.
  void add_edge(const BoostGraph::edge_descriptor& edge, std::size_t block) {
    if (block != block_) close_block();
    block_ = block;
    const auto from = static_cast<WordId>(boost::source(edge, boost_graph(graph_)));
    const auto to = static_cast<WordId>(boost::target(edge, boost_graph(graph_)));
    if (edges_++ == 0 || discovered_[from] < discovered_[top_]) top_ = from;
    if (parent_[to] != from) return;
    weight_ += 1 + below_[to];
    lower_end_ = to;
  }

  void close_block() {
    if (edges_ == 0) return;
    below_[top_] += weight_;
    heaviest_[top_] = std::max(heaviest_[top_], weight_);
    if (edges_ == 1) {
      bridges.push_back({std::min(top_, lower_end_), std::max(top_, lower_end_),
                         std::min<std::size_t>(weight_, graph_.component_size(top_) - weight_)});
    }
    edges_ = 0;
    weight_ = 0;
  }

  const WordGraph& graph_;
  std::vector<std::size_t> discovered_;
  std::vector<std::size_t> parent_;
  std::vector<std::uint32_t> below_;     // Words in all the branches that hang from a word,
  std::vector<std::uint32_t> heaviest_;  // and in the largest of them.

  // The block that is coming in.
  std::size_t block_ = 0;
  std::size_t edges_ = 0;
  std::uint32_t weight_ = 0;
  WordId top_ = 0;
  WordId lower_end_ = 0;
};

}  // namespace

std::vector<CutWord> cut_words(const WordGraph& graph) {
  std::vector<CutWord> found = BlockTree(graph).cut_words();
  std::sort(found.begin(), found.end(), [](const CutWord& a, const CutWord& b) {
    return std::tie(b.cut_off, a.word) < std::tie(a.cut_off, b.word);
  });
  return found;
}

std::vector<Bridge> bridges(const WordGraph& graph) {
  std::vector<Bridge> found = BlockTree(graph).bridges;
  std::sort(found.begin(), found.end(), [](const Bridge& a, const Bridge& b) {
    return std::tie(b.cut_off, a.word, a.other) < std::tie(a.cut_off, b.word, b.other);
  });
  return found;
}

}  // namespace wordgraph
