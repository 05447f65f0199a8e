#include "export/selection.hpp"

#include <algorithm>

#include <wordgraph/error.hpp>

#include "graph/eccentricity.hpp"
#include "graph/layers.hpp"

namespace wordgraph::detail {

Selection::Selection(const WordGraph& whole, const ExportOptions& options)
    : graph(whole), data(Access::data(whole)), origin(data.begin) {
  if ((options.component ? 1 : 0) + (options.around ? 1 : 0) + (options.to ? 1 : 0) > 1) {
    throw Error("--component, --around and --from exclude each other; give one");
  }
  if (options.to) {
    choose_ladders(named_word(*options.to));
  } else if (options.component) {
    kind = Kind::component;
    focus = named_word(*options.component);
    const std::span<const WordId> members = data.components()[data.components().index_of[*focus]];
    words.assign(members.begin(), members.end());
  } else if (options.around) {
    if (options.depth < 0) throw Error("--depth cannot be negative");
    kind = Kind::around;
    focus = named_word(*options.around);
    if (!origin) origin = focus;
    BreadthFirst search(data);
    search.run(*focus, {.steps = options.depth});
    words.assign(search.reached().begin(), search.reached().end());
    chosen_.resize(graph.size());
    for (const WordId id : words) chosen_[id] = true;
  } else {
    words = graph.ids();
    edge_count = graph.edge_count();
  }
  if (kind != Kind::whole) {
    std::sort(words.begin(), words.end());
    for_each_edge([&](WordId /*from*/, WordId /*to*/) { ++edge_count; });
  }
  if (origin) {
    BreadthFirst search(data);
    search.run(*origin);
    distances_.resize(graph.size());
    for (const WordId id : words) distances_[id] = search.steps(id);
  }
}

void Selection::measure(const Progress& progress) {
  eccentricities = find_eccentricities(data, data.components().holding(words), progress);
}

WordId Selection::named_word(const std::string& word) const {
  if (const auto id = graph.find(word)) return *id;
  throw Error(graph.list().why_missing(word) + " (--begin adds a word)");
}

void Selection::choose_ladders(WordId target) {
  if (!origin) throw Error("--to needs a begin word; give --from");
  kind = Kind::ladders;
  focus = target;
  BreadthFirst search(data);
  search.run(*origin, {.target = target});
  const Layers layers = find_layers(data, search, target);
  if (layers.words.empty() || target == data.guest) {
    throw Error("there is no ladder from " + in_quotes(graph.word(*origin)) + " to " +
                in_quotes(graph.word(target)));
  }
  words = layers.words;
  for (std::size_t place = 0; place < words.size(); ++place) {
    for (const std::uint32_t next : layers.next[place]) ladder_edges_.emplace_back(words[place], words[next]);
  }
  ladder_count = count_ladders(layers);
}

}  // namespace wordgraph::detail
