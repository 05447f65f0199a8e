#include <algorithm>

#include "ladders/explained.hpp"
#include "ladders/shortest_ladders.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::size_t first_changed_letter(const GraphData& graph, std::string_view from, std::string_view to) {
  Alphabet alphabet(graph.segmenter());
  const std::vector<std::uint32_t> before = alphabet.spell(graph.spelling(from));
  const std::vector<std::uint32_t> after = alphabet.spell(graph.spelling(to));
  const auto changed = std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first;
  return 1 + static_cast<std::size_t>(changed - before.begin());
}

}  // namespace

Hint find_hint(const WordGraph& graph, const Ladder& ladder, std::string_view target, Message& trouble) {
  trouble = first_faulty_step(graph, ladder);
  Hint hint;
  hint.valid = trouble.empty();
  hint.problem = trouble.text();
  hint.steps = static_cast<int>(ladder.size()) - 1;
  if (!hint.valid) return hint;
  const ShortestLadders way_on = shortest_ladders(graph, ladder.back(), target);
  trouble = why_none(way_on);
  hint.why_none = trouble.text();
  hint.steps_left = way_on.steps();
  if (!hint.steps_left) return hint;
  hint.wasted = hint.steps + *hint.steps_left - shortest_ladders(graph, ladder[0], target).steps().value();
  if (hint.steps_left == 0) return hint;

  const LadderData& data = Access::data(way_on);
  const Layers& layers = data.layers;
  const VertexWords& words = data.graph.words;
  const std::uint32_t commonest =
      *std::max_element(layers.next[0].begin(), layers.next[0].end(), [&](std::uint32_t a, std::uint32_t b) {
        return words.commonness(layers.words[a]) < words.commonness(layers.words[b]);
      });
  hint.next = hint.steps_left == 1 ? data.target.word : words[layers.words[commonest]];
  hint.position = first_changed_letter(data.graph, data.start.word, hint.next);
  return hint;
}

}  // namespace detail

Hint hint(const WordGraph& graph, const Ladder& ladder, std::string_view target) {
  detail::Message trouble;
  return detail::find_hint(graph, ladder, target, trouble);
}

}  // namespace wordgraph
