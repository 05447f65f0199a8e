// libFuzzer target for the reader of rows in every role, and for dictionaries and coding problems. The first
// byte picks the role and the file's name, and the second the options.
#include <array>
#include <cstdint>
#include <cstdlib>
#include <fstream>

#include <wordgraph/wordgraph.hpp>

#include "formats/roles/readers.hpp"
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

void read_as(unsigned role, const std::filesystem::path& file, ReadOptions options) {
  const WordList rules = make_words({}, options);
  const auto read = [&](const std::function<void(const detail::Reading&)>& reader) {
    detail::Notices notices;
    detail::read_companion_file(rules, {file}, notices, reader);
  };
  if (role == 0) return check_list(read_words(file, options));
  if (role == 1) return static_cast<void>(read_targets(rules, file, options.column));
  if (role == 2) return read([](const auto& reading) { read_pairs_file(reading, 64, [](auto&&...) {}); });
  if (role == 3) return read(detail::read_puzzle_table);
  if (role == 4) return read(detail::read_clues);
  if (role == 5)
    return read([](const auto& reading) {
      read_ladders(reading, [](const Ladder& words) { return words.size() > 2; });
    });
  if (role == 6) {
    for (const Problem& problem : read_problems(file).cases)
      solution(problem.begin, problem.target, problem.words);
    return;
  }
  options.sounds = role == 7 || role == 8;
  options.sound_column = role == 8 ? "1" : "";
  options.expand = role == 9;
  if (role == 10) options.pattern = R"((\w+)\W(\d*))";
  if (role == 11) options.frequencies = file;
  check_list(read_words(file, options));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size < 2) return 0;
  const unsigned role = (data[0] & 15U) % 12;
  const unsigned choice = data[1];
  const ReadOptions options{.letters = (choice & 1U) != 0 ? Letters::jamo : Letters::grapheme,
                            .any_chars = (choice & 2U) != 0,
                            .encoding = std::array{"utf-8", "utf-8", "", "latin1"}[choice >> 6U],
                            .column = std::array{"", "word", "2", "all"}[choice >> 2U & 3U],
                            .max_length = (choice & 16U) != 0 ? 5U : 1000U,
                            .max_words = 1000,
                            .language = std::array{"", "ro", "he", "tr"}[size % 4],
                            .separator = (choice & 32U) != 0 ? "|" : ""};
  const std::filesystem::path file =
      scratch_folder() /
      (role == 9 ? "a.dic" : std::array{"a.txt", "a.txt", "a.csv", "a.dic"}[data[0] >> 6U]);
  // A dictionary's affixes come before the byte 1, if there is one.
  const std::string bytes(data + 2, data + size);
  const std::size_t split = file.extension() == ".dic" ? bytes.find('\1') + 1 : 0;
  std::filesystem::remove(scratch_folder() / "a.aff");
  if (split > 0) std::ofstream(scratch_folder() / "a.aff", std::ios::binary) << bytes.substr(0, split - 1);
  std::ofstream(file, std::ios::binary) << bytes.substr(split);
  try {
    read_as(role, file, options);
  } catch (const Error&) {
    return 0;  // A refusal is a fine answer to noise.
  }
  return 0;
}
