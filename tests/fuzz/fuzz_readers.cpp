// libFuzzer target for every reader. The first byte picks the reader and its options.
#include <array>
#include <cstdint>
#include <cstdlib>

#include <wordgraph/wordgraph.hpp>

#include "words/read_queries.hpp"
#include "words/read_words.hpp"

namespace {

using namespace wordgraph;

void require(bool holds) {
  if (!holds) std::abort();
}

// A listed word must be found again, and have the length that a query for it has.
void check_list(const WordList& list) {
  const WordGraph graph =
      build_graph(list, {.moves = {Move::substitute, Move::insert_delete}, .max_edges = 10'000});
  for (const WordId id : graph.ids()) {
    require(graph.find(graph.word(id)) == id);
    require(list.length_of(graph.word(id)) == graph.length(id));
  }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const unsigned choice = data[0];
  const ReadOptions options{.letters = (choice & 4U) != 0 ? Letters::jamo : Letters::grapheme,
                            .any_chars = (choice & 8U) != 0,
                            .column = std::array{"", "", "2", "all"}[choice >> 4U & 3U]};
  detail::ByteSource bytes(std::array{"a.txt", "a.txt", "a.csv", "a.dic"}[choice >> 6U],
                           std::string(data + 1, data + size));
  try {
    if (choice % 4 == 0) check_list(detail::read_words_from(bytes, options));
    if (choice % 4 == 1) detail::read_targets_from(make_words({}, options), bytes);
    if (choice % 4 == 2) detail::read_pairs_from(make_words({}, options), bytes, 64, [](auto /*pairs*/) {});
    if (choice % 4 != 3) return 0;
    for (const Problem& problem : detail::read_problems_from(bytes, {}).cases) {
      solution(problem.begin, problem.target, problem.words);
    }
  } catch (const Error&) {
    return 0;  // A refusal is a fine answer to noise.
  }
  return 0;
}
