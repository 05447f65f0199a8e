#include <algorithm>
#include <unordered_map>

#include "ladders/query.hpp"
#include "search/breadth_first.hpp"

namespace wordgraph {

std::vector<NearTarget> near_targets(const WordGraph& graph, std::string_view begin,
                                     const NearOptions& options) {
  using namespace detail;
  if (options.max_steps.value_or(0) < 0) throw Failure(option("max-steps") + " must be at least 0");
  const GraphData& data = Access::data(graph);
  const Start start(data, begin);
  std::vector<std::pair<WordId, std::string>> rows;
  std::unordered_map<WordId, std::size_t> rows_of;
  for (const std::string& typed : options.targets ? std::span(*options.targets) : std::span<std::string>()) {
    Target target(data, start, typed);
    if (!target.id) continue;
    ++rows_of[*target.id];
    rows.emplace_back(*target.id, std::move(target.word));
  }

  const std::size_t wanted =
      std::min(options.nearest.value_or(SIZE_MAX), options.targets ? rows.size() : SIZE_MAX);
  std::size_t found = 0;
  SearchLimits limits{.is_enough = [&](std::span<const WordId> level) {
    for (const WordId id : level) {
      if (!options.targets) found += id == data.words.unlisted_begin() ? 0U : 1U;
      if (const auto asked = rows_of.find(id); asked != rows_of.end()) found += asked->second;
    }
    return found >= wanted;
  }};
  limits.steps = options.max_steps.value_or(limits.steps);
  BreadthFirst search(data);
  search.run(start, limits);

  if (!options.targets) {
    for (const WordId id : search.reached()) {
      if (id != data.words.unlisted_begin()) rows.emplace_back(id, data.words[id]);
    }
    std::sort(rows.begin(), rows.end());
  }
  std::erase_if(rows, [&](const auto& row) {
    return search.steps(row.first) == unreached || search.steps(row.first) > limits.steps;
  });
  if (options.nearest || !options.targets) {
    std::stable_sort(rows.begin(), rows.end(), [&](const auto& a, const auto& b) {
      return search.steps(a.first) < search.steps(b.first);
    });
  }
  std::vector<NearTarget> near;
  for (const auto& [id, word] : std::span(rows).first(std::min(wanted, rows.size()))) {
    near.push_back({word, search.steps(id),
                    options.ladders ? spelled_out(data, search.path_to(id), start.word, word) : Ladder()});
  }
  return near;
}

}  // namespace wordgraph
