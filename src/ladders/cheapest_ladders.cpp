// What a step costs, by each rule.
#include <unordered_map>

#include "ladders/shortest_ladders.hpp"
#include "search/cheapest.hpp"
#include "words/ranks.hpp"

namespace wordgraph {
namespace detail {
namespace {

struct KeptRanks {
  Lazy<Ranks> ranks;
};

// A letter of several code points counts as its first.
class AlphabetCost {
 public:
  AlphabetCost(const GraphData& graph, const Start& start) : graph_(graph), start_(start) {}

  std::uint64_t operator()(WordId from, WordId to) {
    const std::u32string& before = points_of(from);
    const std::u32string& after = points_of(to);
    const auto [old_point, new_point] = std::mismatch(before.begin(), before.end(), after.begin());
    return old_point == before.end() ? 0
                                     : std::max(*old_point, *new_point) - std::min(*old_point, *new_point);
  }

 private:
  const std::u32string& points_of(WordId id) {
    std::u32string& points = points_[id];
    if (!points.empty()) return points;
    std::vector<std::string> letters;
    graph_.segmenter().split(id == no_vertex ? start_.word : graph_.words[id], letters);
    for (const std::string& letter : letters) {
      const char* first = letter.data();
      points += next_point(first);
    }
    return points;
  }

  const GraphData& graph_;
  const Start& start_;
  std::unordered_map<WordId, std::u32string> points_;
};

void find_cheapest(LadderData& data, const StepWeight& weight, const StepWeight& step_cost) {
  if (data.target.id) data.layers = lightest_layers(data.graph, data.start, *data.target.id, weight);
  const std::vector<WordId> path = first_path(data.layers);
  if (!path.empty()) data.cost = 0;
  for (std::size_t rung = 1; rung < path.size(); ++rung) *data.cost += step_cost(path[rung - 1], path[rung]);
}

}  // namespace

void check_cost(Cost cost, const ReadOptions& read, const MoveSet& moves) {
  if (cost != Cost::alphabet) return;
  if (read.sounds)
    throw Failure(option("cost", "alphabet") + " needs letters, and " + option("sounds") + " gives phonemes");
  for (const MoveRule* rule : moves.all()) {
    if (rule->edit == Edit::replacement) continue;
    throw Failure(option("cost", "alphabet") + " prices only substitutions; leave " + rule->name +
                  " out of the " + option("moves"));
  }
}

}  // namespace detail

ShortestLadders cheapest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target,
                                 Cost cost) {
  using namespace detail;
  auto data = std::make_shared<LadderData>(graph, begin, target);
  check_cost(cost, Access::data(data->graph.list).options, data->graph.moves);
  if (cost == Cost::alphabet) {
    AlphabetCost difference(data->graph, data->start);
    find_cheapest(*data, std::ref(difference), std::ref(difference));
  } else {
    const Ranks& ranks = data->graph.kept<KeptRanks>().ranks.get(
        [&] { return Ranks(Access::data(data->graph.list), std::nullopt); });
    const auto rank = [&](WordId id) { return ranks.of(data->graph.words.commonness(id)); };
    find_cheapest(*data, weight_of_tolls(rank), [&](WordId /*from*/, WordId to) { return rank(to); });
  }
  return Access::wrap<ShortestLadders>(std::move(data));
}

}  // namespace wordgraph
