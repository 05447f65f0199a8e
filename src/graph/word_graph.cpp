#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "graph/graph_data.hpp"
#include "words/filters.hpp"
#include "words/missing_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

WordId checked(WordId id, std::size_t size) {
  if (id >= size) throw std::out_of_range("wordgraph: this WordId is not of this graph");
  return id;
}

}  // namespace

const Components& GraphData::components() const {
  return memory_->components.get([&] { return find_components(*adjacency); });
}

const Components& GraphData::listed_components() const {
  if (!words.unlisted_begin()) return components();
  return memory_->listed_components.get([&] { return find_components(*adjacency, words.unlisted_begin()); });
}

WordGraph with_begin_word(const WordGraph& graph, const std::string& begin) {
  const GraphData& model = Access::data(graph);
  BuildOptions options = model.options;
  options.begin = begin;
  auto data = std::make_shared<GraphData>(model.list, options);
  const auto added = [](const VertexWords& words) {
    return words.unlisted_begin() ? words[*words.begin()] : "";
  };
  if (added(model.words) != added(data->words)) return build_graph(model.list, options);
  data->share_edges(model);
  return Access::wrap<WordGraph>(data);
}

const GraphData& with_move(const GraphData& graph, Move move) {
  struct Kept {
    std::vector<Lazy<WordGraph>> by_move = std::vector<Lazy<WordGraph>>(move_names().size());
  };
  const BuildOptions& options = graph.options;
  if (std::find(options.moves.begin(), options.moves.end(), move) != options.moves.end()) return graph;
  return Access::data(graph.kept<Kept>().by_move[static_cast<std::size_t>(move)].get([&] {
    return build_graph(graph.list, {options.begin, {move}, options.max_edges});
  }));
}

const WordGraph& with_all_lengths(const WordGraph& graph) {
  struct Kept {
    Lazy<WordGraph> whole;
  };
  const GraphData& data = Access::data(graph);
  const ListData& list = Access::data(data.list);
  if (data.moves.changes_length()) require_all_lengths(list, "norms are measured against the words");
  if (list.set_aside.size() == 0) return graph;
  return data.kept<Kept>().whole.get([&] { return build_graph(with_all_lengths(list), data.options); });
}

WordId required_word(const WordGraph& graph, std::string_view word) {
  if (const auto id = graph.find(word)) return *id;
  throw Failure(why_missing(graph.list(), word) + " (" + option("begin") + " adds a word)");
}

}  // namespace detail

std::size_t WordGraph::size() const {
  return data_->words.size();
}

std::optional<WordId> WordGraph::begin_word() const {
  return data_->words.begin();
}

WordList WordGraph::list() const {
  return data_->list;
}

std::vector<WordId> WordGraph::ids() const {
  std::vector<WordId> all(size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

std::optional<WordId> WordGraph::find(std::string_view word) const {
  return data_->words.find(data_->list.normalize(word));
}

std::string_view WordGraph::word(WordId id) const {
  return data_->words[detail::checked(id, size())];
}

std::size_t WordGraph::length(WordId id) const {
  return data_->words.length(detail::checked(id, size()));
}

std::optional<double> WordGraph::frequency(WordId id) const {
  const double frequency = data_->words.frequency(detail::checked(id, size()));
  return std::isnan(frequency) ? std::nullopt : std::optional(frequency);
}

std::size_t WordGraph::degree(WordId id) const {
  return data_->degree(detail::checked(id, size()));
}

std::size_t WordGraph::component(WordId id) const {
  return std::size_t{1} + data_->components().index_of[detail::checked(id, size())];
}

std::size_t WordGraph::component_size(WordId id) const {
  return data_->components()[component(id) - 1].size();
}

}  // namespace wordgraph
