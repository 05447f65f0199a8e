#include "ladders/query.hpp"

#include <array>

#include "support/named.hpp"
#include "words/missing_words.hpp"

namespace wordgraph {
namespace detail {

Query::Query(const WordGraph& holder, WordId from, std::string_view to)
    : graph(holder), begin(from), spelled(holder.list().normalize(to)), unanswered(Status::unreachable) {
  const GraphData& data = Access::data(graph);
  const std::optional<WordId> found = find_word(data.words(), spelled);
  const std::size_t length = found ? graph.length(*found) : data.segmenter().count(spelled);
  if (!data.moves.changes_length() && length != graph.length(begin)) {
    unanswered = Status::different_length;
  } else if (!found || found == data.guest) {
    unanswered = Status::not_in_list;
  } else {
    target = found;
  }
}

Message Query::why_unanswered() const {
  if (unanswered == Status::different_length) {
    return in_quotes(graph.word(begin)) + " has " + counted(graph.length(begin), "letter") + " and " +
           in_quotes(spelled) + " has " + std::to_string(graph.list().length_of(spelled)) + "; " +
           option("moves", "substitute,insert-delete") + " lets a step change the length";
  }
  if (!target) return why_missing(graph.list(), spelled);
  const auto place = [&](WordId id) {
    const std::size_t size = graph.component_size(id);
    return in_quotes(graph.word(id)) + (size == 1 ? " has no neighbour (a component of 1 word)"
                                                  : " is in a component of " + counted(size, "word"));
  };
  Message reason = place(begin) + " and " + place(*target) + ", and no step joins the two";
  if (begin == Access::data(graph).guest) reason += "; also, " + why_missing(graph.list(), graph.word(begin));
  return reason;
}

Ladder spelled_out(const WordGraph& graph, std::span<const WordId> path) {
  Ladder ladder;
  for (const WordId id : path) ladder.emplace_back(graph.word(id));
  return ladder;
}

}  // namespace detail

std::string_view to_string(Status status) {
  static constexpr std::array<detail::Named<Status>, 4> names = {
      {{"ok", Status::ok},
       {"different-length", Status::different_length},
       {"not-in-list", Status::not_in_list},
       {"unreachable", Status::unreachable}}};
  return name_of(names, status);
}

}  // namespace wordgraph
