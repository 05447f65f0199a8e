#include <algorithm>

#include "ladders/query.hpp"
#include "search/breadth_first.hpp"

namespace wordgraph {
namespace detail {

struct DistanceData {
  DistanceData(const WordGraph& source, std::string_view word)
      : graph(starting_at(source, word)), begin(graph.find(word).value()), search(Access::data(graph)) {
    search.run(begin);
  }

  [[nodiscard]] std::optional<WordId> reached(std::string_view word) const {
    const std::optional<WordId> target = Query(graph, begin, word).target;
    return target && search.steps(*target) != unreached ? target : std::nullopt;
  }

  WordGraph graph;
  WordId begin;
  BreadthFirst search;
};

}  // namespace detail

Distances distances_from(const WordGraph& graph, std::string_view begin) {
  return detail::Access::wrap<Distances>(std::make_shared<detail::DistanceData>(graph, begin));
}

Status Distances::status_of(std::string_view target) const {
  return data_->reached(target) ? Status::ok : detail::Query(data_->graph, data_->begin, target).unanswered;
}

std::optional<int> Distances::steps_to(std::string_view target) const {
  const auto id = data_->reached(target);
  return id ? std::optional(data_->search.steps(*id)) : std::nullopt;
}

Ladder Distances::ladder_to(std::string_view target) const {
  const auto id = data_->reached(target);
  return id ? detail::spelled_out(data_->graph, data_->search.path_to(*id)) : Ladder{};
}

std::vector<std::string> Distances::reachable() const {
  const detail::BreadthFirst& search = data_->search;
  const bool unlisted = data_->begin == detail::Access::data(data_->graph).guest;
  std::vector<WordId> ids(search.reached().begin() + (unlisted ? 1 : 0), search.reached().end());
  std::sort(ids.begin(), ids.end(), [&](WordId a, WordId b) {
    return std::pair(search.steps(a), a) < std::pair(search.steps(b), b);
  });
  return detail::spelled_out(data_->graph, ids);
}

int solution(std::string_view begin, std::string_view target, const std::vector<std::string>& words) {
  if (begin.empty()) return 0;
  const WordGraph graph = build_graph(detail::verbatim_words(words, begin), {.begin = std::string(begin)});
  return distances_from(graph, begin).steps_to(target).value_or(0);
}

}  // namespace wordgraph
