#include "ladders/shortest_ladders.hpp"

#include <algorithm>

#include "graph/familiar_words.hpp"
#include "ladders/explained.hpp"
#include "search/meeting.hpp"

namespace wordgraph {
namespace detail {

Message why_none(const ShortestLadders& ladders) {
  const LadderData& data = Access::data(ladders);
  return ladders.steps() ? Message() : why_unanswered(data.graph, data.start, data.target);
}

LadderData::LadderData(WordGraph source, std::string_view begin, std::string_view end)
    : holder(std::move(source)),
      graph(Access::data(holder)),
      start(graph, begin),
      target(graph, start, end) {}

}  // namespace detail

ShortestLadders shortest_ladders(const WordGraph& graph, std::string_view begin, std::string_view target) {
  auto data = std::make_shared<detail::LadderData>(graph, begin, target);
  if (data->target.id) data->layers = detail::Meeting(data->graph, data->start, *data->target.id).layers();
  return detail::Access::wrap<ShortestLadders>(std::move(data));
}

std::optional<std::uint64_t> ShortestLadders::cost() const {
  return data_->cost;
}

Status ShortestLadders::status() const {
  return steps() ? Status::ok : data_->target.unanswered;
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
  if (!steps()) return {};
  return spelled_out(data_->graph, first_path(data_->layers), data_->start.word, data_->target.word);
}

Ladder ShortestLadders::commonest() const {
  const detail::Layers& layers = data_->layers;
  if (layers.words.empty()) return {};
  const detail::VertexWords& words = data_->graph.words;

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
  return spelled_out(data_->graph, path, data_->start.word, data_->target.word);
}

ShortestLadders ShortestLadders::inoffensive() const {
  const detail::Layers& layers = data_->layers;
  if (std::ranges::all_of(layers.next, [](const auto& next) { return next.size() < 2; })) return *this;
  auto fewer = std::make_shared<detail::LadderData>(*data_);
  std::vector<bool> is_barred(layers.words.size());
  const auto leads_nowhere = [&](std::uint32_t place) { return bool(is_barred[place]); };
  for (std::size_t place = layers.words.size() - 1; place-- > 0;) {
    is_barred[place] =
        std::ranges::all_of(layers.next[place], leads_nowhere) ||
        (place > 0 && fitness_of(data_->graph, layers.words[place]) == detail::Fitness::offensive);
    if (!is_barred[place]) std::erase_if(fewer->layers.next[place], leads_nowhere);
  }
  return is_barred[0] ? *this : ShortestLadders(std::move(fewer));
}

void ShortestLadders::for_each(const std::function<bool(const Ladder&)>& visit) const {
  const detail::Layers& layers = data_->layers;
  if (!layers.steps) return;
  const auto last = static_cast<std::size_t>(*layers.steps);
  Ladder ladder(last + 1);
  std::vector<std::uint32_t> places(last + 1);
  std::vector<std::size_t> choices(last + 1);  // At each rung, which of its successors is taken.
  for (std::size_t rung = 0;;) {
    ladder[rung] = rung == 0      ? data_->start.word
                   : rung == last ? data_->target.word
                                  : data_->graph.words[layers.words[places[rung]]];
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
