// libFuzzer target for every reader. The first byte picks the reader and its options.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include <wordgraph/wordgraph.hpp>

#include "words/questions.hpp"

namespace {

using namespace wordgraph;

void require(bool holds) {
  if (!holds) std::abort();
}

const std::filesystem::path& scratch_folder() {
  static const std::filesystem::path folder = [] {
    std::string pattern = std::filesystem::temp_directory_path() / "wordgraph-fuzz-XXXXXX";
    require(mkdtemp(pattern.data()) != nullptr);
    return pattern;
  }();
  return folder;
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
                            .column = std::array{"", "", "2", "all"}[choice >> 4U & 3U],
                            .max_length = (choice & 16U) != 0 ? 5U : 1000U,
                            .expand = choice >> 6U == 3 && (choice & 32U) != 0,
                            .max_words = 1000,
                            .language = std::array{"", "", "he", "tr"}[size % 4],
                            .sounds = choice % 4 == 0 && choice >> 6U != 3 && size % 3 == 0};
  const std::filesystem::path file =
      scratch_folder() / std::array{"a.txt", "a.txt", "a.csv", "a.dic"}[choice >> 6U];
  // A dictionary's affixes come before the byte 1, if there is one.
  const std::string bytes(data + 1, data + size);
  const std::size_t split = choice >> 6U == 3 ? bytes.find('\1') + 1 : 0;
  std::filesystem::remove(scratch_folder() / "a.aff");
  if (split > 0) std::ofstream(scratch_folder() / "a.aff", std::ios::binary) << bytes.substr(0, split - 1);
  std::ofstream(file, std::ios::binary) << bytes.substr(split);
  try {
    if (choice % 4 == 0) check_list(read_words(file, options));
    if (choice % 4 == 1) read_targets(make_words({}, options), file);
    if (choice % 4 == 2)
      detail::for_each_batch_of_pairs(
          make_words({}, options), {file}, [](auto /*pairs*/) {}, 64);
    if (choice % 4 != 3) return 0;
    for (const Problem& problem : read_problems(file).cases)
      solution(problem.begin, problem.target, problem.words);
  } catch (const Error&) {
    return 0;  // A refusal is a fine answer to noise.
  }
  return 0;
}
