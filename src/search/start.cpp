#include "search/start.hpp"

#include "graph/outside_words.hpp"

namespace wordgraph::detail {

Start::Start(const GraphData& graph, std::string_view typed)
    : word(graph.list.normalize(typed)),
      id(graph.words.find(word).value_or(outsider)),
      listed(id != outsider && id != graph.words.guest()) {
  length = id == outsider ? graph.segmenter().count(graph.spelling(word)) : graph.words.length(id);
  check_begin_word(graph.list, word, length);
  if (id == outsider) entrances = listed_neighbors(graph, word);
}

void Start::onward(const GraphData& graph, WordId from, std::vector<WordId>& out) const {
  if (from == outsider) return out.assign(entrances.begin(), entrances.end());
  graph.neighbors(from, out);
  if (const auto guest = graph.words.guest()) std::erase(out, *guest);
}

}  // namespace wordgraph::detail
