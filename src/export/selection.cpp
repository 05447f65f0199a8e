#include "export/selection.hpp"

#include <algorithm>

#include "ladders/explained.hpp"
#include "ladders/shortest_ladders.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {

Selection::Selection(const WordGraph& whole, const ExportOptions& options)
    : graph(whole), data(Access::data(whole)), origin(data.words.begin()) {
  if ((options.component ? 1 : 0) + (options.around ? 1 : 0) + (options.to ? 1 : 0) > 1) {
    throw Failure(option("component") + ", " + option("around") + " and " + option("from") +
                  " exclude each other; give one");
  }
  if (options.to) {
    choose_ladders(*options.to);
    return;
  }
  std::optional<BreadthFirst> search;
  if (options.component) {
    kind = Kind::component;
    focus = required_word(graph, *options.component);
    const std::span<const WordId> members = data.components()[data.components().index_of[*focus]];
    words.assign(members.begin(), members.end());
  } else if (options.around) {
    if (options.depth < 0) throw Failure(option("depth") + " cannot be negative");
    kind = Kind::around;
    focus = required_word(graph, *options.around);
    if (!origin) origin = focus;
    search.emplace(data).run(*focus, {.steps = options.depth});
    words.assign(search->reached().begin(), search->reached().end());
  } else {
    words = graph.ids();
    edge_count = graph.edge_count();
  }
  if (kind != Kind::whole) {
    std::sort(words.begin(), words.end());
    for_each_edge([&](WordId /*from*/, WordId /*to*/) { ++edge_count; });
  }
  if (!origin) return;
  if (!search || origin != focus) search.emplace(data).run(*origin);
  for (const WordId id : words) distances_.push_back(search->steps(id));
}

void Selection::measure(const Progress& progress) {
  subjects_.emplace(graph, words);
  for (const char* name : {"degree", "component", "eccentricity"}) {
    const Measure& measure = measure_named(name);
    attributes.push_back({measure.name, measure.type, std::string(measure.caption),
                          measure.compute(*subjects_, {.progress = progress})});
  }
  if (!origin) return;
  attributes.push_back({"distance", CellType::integer, "steps from " + std::string(graph.word(*origin)),
                        [this](std::size_t row) { return Cell(distance_at(row)); }});
}

const Attribute* Selection::attribute(std::string_view name) const {
  for (const Attribute& carried : attributes) {
    if (carried.name == name) return &carried;
  }
  return nullptr;
}

std::size_t Selection::row_of(WordId id) const {
  const auto found = std::lower_bound(words.begin(), words.end(), id);
  return found != words.end() && *found == id ? static_cast<std::size_t>(found - words.begin())
                                              : words.size();
}

void Selection::choose_ladders(const std::string& target) {
  if (!origin) throw Failure(option("to") + " needs a begin word; give " + option("from"));
  kind = Kind::ladders;
  const ShortestLadders ladders = shortest_ladders(graph, graph.word(*origin), target);
  if (!ladders.steps()) throw NoLadder(why_none(ladders));
  const Layers& layers = Access::data(ladders).layers;
  focus = layers.words.back();
  ladder_count = ladders.count();
  words = layers.words;
  std::sort(words.begin(), words.end());
  distances_.resize(words.size());
  for (std::size_t place = 0; place < words.size(); ++place) {
    const WordId from = layers.words[place];
    for (const std::uint32_t next : layers.next[place]) {
      ladder_edges_.emplace_back(from, layers.words[next]);
      distances_[row_of(layers.words[next])] = distances_[row_of(from)] + 1;
    }
  }
  edge_count = ladder_edges_.size();
}

}  // namespace wordgraph::detail
