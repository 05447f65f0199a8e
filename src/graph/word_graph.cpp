#include <algorithm>
#include <numeric>
#include <stdexcept>

#include "graph/graph_data.hpp"
#include "words/missing_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

WordId checked(WordId id, std::size_t size) {
  if (id >= size) throw std::out_of_range("wordgraph: this WordId is not of this graph");
  return id;
}

WordGraph rebuilt(const GraphData& graph, std::optional<std::string> begin) {
  BuildOptions options = graph.options;
  options.begin = std::move(begin);
  return build_graph(graph.list, options);
}

}  // namespace

GraphData::GraphData(WordList listed, BuildOptions chosen)
    : list(std::move(listed)), options(std::move(chosen)), moves(options.moves) {
  if (!options.begin) return;
  const std::string word = list.normalize(*options.begin);
  begin = find_word(words(), word);
  if (begin) return;
  const std::size_t length = list.length_of(word);
  if (length == 0) throw Failure("the begin word is empty");
  if (length > max_letters)
    throw Failure("the begin word " + in_quotes(word) + " has more than 1,000 letters");
  WordPool alone;
  alone.add(word, length, std::numeric_limits<std::uint32_t>::max());
  with_guest_ = merged(words(), alone);
  begin = guest = find_word(with_guest_, word);
}

const Components& GraphData::components() const {
  if (!components_found_) {
    const std::lock_guard lock(components_mutex_);
    if (!components_found_) components_ = find_components(*adjacency);
    components_found_ = true;
  }
  return components_;
}

WordId required_word(const WordGraph& graph, std::string_view word) {
  if (const auto id = graph.find(word)) return *id;
  throw Failure(why_missing(graph.list(), word) + " (" + option("begin") + " adds a word)");
}

WordGraph starting_at(const WordGraph& graph, std::string_view begin) {
  const GraphData& data = Access::data(graph);
  const std::optional<WordId> id = graph.find(begin);
  return id && (!data.guest || data.guest == id) ? graph : rebuilt(data, std::string(begin));
}

WordGraph without_guest(const WordGraph& graph) {
  return Access::data(graph).guest ? rebuilt(Access::data(graph), std::nullopt) : graph;
}

}  // namespace detail

std::size_t WordGraph::size() const {
  return data_->words().size();
}

std::optional<WordId> WordGraph::begin_word() const {
  return data_->begin;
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
  return detail::find_word(data_->words(), data_->list.normalize(word));
}

std::string_view WordGraph::word(WordId id) const {
  return data_->words()[detail::checked(id, size())];
}

std::size_t WordGraph::length(WordId id) const {
  return data_->words().lengths[detail::checked(id, size())];
}

std::optional<double> WordGraph::frequency(WordId id) const {
  const double frequency = data_->words().frequency(detail::checked(id, size()));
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
