#include "export/selection.hpp"

#include "export/export_names.hpp"

#include "ladders/explained.hpp"
#include "ladders/shortest_ladders.hpp"
#include "search/breadth_first.hpp"
#include "support/message.hpp"

namespace wordgraph::detail {

Selection::Selection(const WordGraph& whole, const ExportOptions& options)
    : graph(whole), data(Access::data(whole)), origin(data.words.begin()) {
  for (const std::optional<std::string>& typed : {data.options.begin, options.component, options.around})
    keep_name(typed.value_or(""));
  for (const std::string& typed : options.to) keep_name(typed);
  if (!options.to.empty()) {
    choose_ladders(options.to);
    return;
  }
  std::optional<BreadthFirst> search;
  if (options.component) {
    kind = Kind::component;
    named = {required_word(graph, *options.component)};
    const std::span<const WordId> members = data.components()[data.components().index_of[named[0]]];
    words.assign(members.begin(), members.end());
  } else if (options.around) {
    kind = Kind::around;
    named = {required_word(graph, *options.around)};
    if (!origin) origin = named[0];
    search.emplace(data).run(named[0], {.steps = options.depth});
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
  if (!search || origin != named[0]) search.emplace(data).run(*origin);
  for (const WordId id : words) distances_.push_back(search->steps(id));
}

void Selection::keep_name(std::string_view typed) {
  const std::string word = data.list.normalize(typed);
  if (const auto id = data.words.find(word); id && data.words[*id] != word)
    asked_names_.try_emplace(*id, word);
}

void Selection::measure(std::string_view column, const ExportOptions& options) {
  if (attribute(column) != nullptr) return;
  if (!subjects_) subjects_.emplace(graph, words);
  const Measure& measure = measure_named(column);
  MeasureOptions how = options.measures;
  how.progress = options.progress;
  attributes.push_back(
      {measure.name, measure.type, std::string(measure.caption), measure.compute(*subjects_, how)});
}

void Selection::measure_all(const ExportOptions& options) {
  for (const char* name : {"degree", "component", "eccentricity"}) measure(name, options);
  if (origin) {
    attributes.push_back({"distance", CellType::integer, "steps from " + std::string(name(*origin)),
                          [this](std::size_t row) { return Cell(distance_at(row)); }});
  }
  for (const std::string& name : options.columns) measure(name, options);
  if (std::ranges::count(special_colors, options.color) == 0) measure(options.color, options);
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

void Selection::choose_ladders(const std::vector<std::string>& targets) {
  if (!origin) throw Failure(option("to") + " needs a begin word; give " + option("from"));
  kind = Kind::ladders;
  std::map<WordId, int> steps{{*origin, 0}};
  for (const std::string& target : targets) {
    const ShortestLadders ladders = shortest_ladders(graph, name(*origin), target);
    if (!ladders.steps()) throw NoLadder(why_none(ladders));
    const Layers& layers = Access::data(ladders).layers;
    if (named.empty()) ladder_count = ladders.count();
    if (std::find(named.begin(), named.end(), layers.words.back()) == named.end())
      named.push_back(layers.words.back());
    for (std::size_t place = 0; place < layers.words.size(); ++place) {
      const WordId from = layers.words[place];
      for (const std::uint32_t next : layers.next[place]) {
        ladder_edges_.emplace_back(from, layers.words[next]);
        steps[layers.words[next]] = steps[from] + 1;
      }
    }
  }
  std::sort(ladder_edges_.begin(), ladder_edges_.end(), [&](const auto& a, const auto& b) {
    return std::pair(steps[a.first], a) < std::pair(steps[b.first], b);
  });
  ladder_edges_.erase(std::unique(ladder_edges_.begin(), ladder_edges_.end()), ladder_edges_.end());
  edge_count = ladder_edges_.size();
  for (const auto& [id, distance] : steps) {
    words.push_back(id);
    distances_.push_back(distance);
  }
}

}  // namespace wordgraph::detail
