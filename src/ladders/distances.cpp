#include <algorithm>

#include "ladders/query.hpp"
#include "search/breadth_first.hpp"

namespace wordgraph {
namespace detail {

struct DistanceData {
  DistanceData(WordGraph source, std::string_view word)
      : holder(std::move(source)), graph(Access::data(holder)), start(graph, word), search(graph) {
    search.run(start);
  }

  [[nodiscard]] std::optional<WordId> reached(const Target& target) const {
    return target.id && search.steps(*target.id) != unreached ? target.id : std::nullopt;
  }
  [[nodiscard]] Target target(std::string_view word) const { return {graph, start, word}; }

  WordGraph holder;
  const GraphData& graph;
  Start start;
  BreadthFirst search;
};

}  // namespace detail

Distances distances_from(const WordGraph& graph, std::string_view begin) {
  return detail::Access::wrap<Distances>(std::make_shared<detail::DistanceData>(graph, begin));
}

Status Distances::status_of(std::string_view target) const {
  const detail::Target found = data_->target(target);
  return data_->reached(found) ? Status::ok : found.unanswered;
}

std::optional<int> Distances::steps_to(std::string_view target) const {
  const auto id = data_->reached(data_->target(target));
  return id ? std::optional(data_->search.steps(*id)) : std::nullopt;
}

Ladder Distances::ladder_to(std::string_view target) const {
  const detail::Target end = data_->target(target);
  const auto id = data_->reached(end);
  return id ? spelled_out(data_->graph, data_->search.path_to(*id), data_->start.word, end.word) : Ladder{};
}

std::vector<std::string> Distances::reachable() const {
  const detail::BreadthFirst& search = data_->search;
  const bool from_unlisted = data_->start.id == data_->graph.words.unlisted_begin();
  std::vector<WordId> ids(search.reached().begin() + (from_unlisted ? 1 : 0), search.reached().end());
  std::sort(ids.begin(), ids.end(), [&](WordId a, WordId b) {
    return std::pair(search.steps(a), a) < std::pair(search.steps(b), b);
  });
  return spelled_out(data_->graph, ids);
}

}  // namespace wordgraph
