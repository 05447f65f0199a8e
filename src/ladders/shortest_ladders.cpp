#include <algorithm>

#include "ladders/explained.hpp"
#include "ladders/query.hpp"
#include "search/layers.hpp"

namespace wordgraph {
namespace detail {

struct LadderData {
  Query query;
  Layers layers;
};

Message why_none(const ShortestLadders& ladders) {
  return ladders.steps() ? Message() : Access::data(ladders).query.why_unanswered();
}

}  // namespace detail

ShortestLadders shortest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target) {
  const WordGraph holder = detail::starting_at(graph, begin);
  auto data = std::make_shared<detail::LadderData>(
      detail::LadderData{detail::Query(holder, holder.find(begin).value(), target), {}});
  if (const std::optional<WordId> end = data->query.target) {
    detail::BreadthFirst search(detail::Access::data(holder));
    search.run(data->query.begin, {.target = end});
    data->layers = detail::find_layers(detail::Access::data(holder), search, *end);
  }
  return detail::Access::wrap<ShortestLadders>(data);
}

Status ShortestLadders::status() const {
  return steps() ? Status::ok : data_->query.unanswered;
}

std::optional<int> ShortestLadders::steps() const {
  return data_->layers.steps;
}

std::string ShortestLadders::count() const {
  return detail::count_ladders(data_->layers);
}

std::string ShortestLadders::why_none() const {
  return detail::why_none(*this).text();
}

Ladder ShortestLadders::first() const {
  Ladder first;
  for_each([&](const Ladder& ladder) {
    first = ladder;
    return false;
  });
  return first;
}

Ladder ShortestLadders::commonest() const {
  const detail::Layers& layers = data_->layers;
  if (layers.words.empty()) return {};
  const detail::WordPool& words = detail::Access::data(data_->query.graph).words();

  // For each word, the rarest word on its best way to the target. The ends do not count.
  const std::size_t last = layers.words.size() - 1;
  std::vector<detail::Commonness> rarest(last + 1);
  rarest[last].frequency = std::numeric_limits<double>::infinity();
  for (std::size_t place = last; place-- > 0;) {
    rarest[place] = rarest[layers.next[place][0]];
    for (const std::uint32_t next : layers.next[place]) rarest[place] = std::max(rarest[place], rarest[next]);
    if (place > 0) rarest[place] = std::min(rarest[place], words.commonness(layers.words[place]));
  }

  std::vector<WordId> path{layers.words[0]};
  for (std::size_t place = 0; place != last; path.push_back(layers.words[place])) {
    place = *std::find_if(layers.next[place].begin(), layers.next[place].end(),
                          [&](std::uint32_t next) { return rarest[next] >= rarest[0]; });
  }
  return detail::spelled_out(data_->query.graph, path);
}

void ShortestLadders::for_each(const std::function<bool(const Ladder&)>& visit) const {
  const detail::Layers& layers = data_->layers;
  if (!layers.steps) return;
  const auto last = static_cast<std::size_t>(*layers.steps);
  Ladder ladder(last + 1);
  std::vector<std::uint32_t> places(last + 1);
  std::vector<std::size_t> choices(last + 1);  // At each rung, which of its successors is taken.
  for (std::size_t rung = 0;;) {
    ladder[rung] = data_->query.graph.word(layers.words[places[rung]]);
    if (rung < last) {
      choices[rung] = 0;
    } else {
      if (!visit(ladder)) return;
      do {
        if (rung-- == 0) return;
      } while (++choices[rung] == layers.next[places[rung]].size());
    }
    places[rung + 1] = layers.next[places[rung]][choices[rung]];
    ++rung;
  }
}

}  // namespace wordgraph
