// What games and sheets may show, on any list.
#include <set>

#include <wordgraph/puzzles.hpp>
#include <wordgraph/research.hpp>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using Shown = std::set<std::string>;

WordGraph graph_in(const Words& words, const ReadOptions& options = {}) {
  return build_graph(make_words(words, options));
}

Shown shown_by_all_puzzles(const WordGraph& graph, PuzzleOptions options = {}) {
  options.steps = 1;
  options.max_steps = 4;
  options.count = 999;
  Shown shown;
  for (const Puzzle& puzzle : make_puzzles(graph, options))
    shown.insert(puzzle.ladder.begin(), puzzle.ladder.end());
  return shown;
}

TEST(Unfit, EachLanguageHasItsWordsAndAnUnknownOneHasAll) {
  const Words words{"bitte", "mitte", "motte", "nutte", "kutte", "kette", "fette"};
  for (const auto& [language, barred] : {std::pair<std::string, Words>("de", {"nutte"}),
                                         {"fr", {"bitte"}},
                                         {"", {"bitte", "nutte"}},
                                         {"el", {"bitte", "nutte"}},
                                         {"es", {}}}) {
    Shown expected(words.begin(), words.end());
    for (const std::string& word : barred) expected.erase(word);
    EXPECT_EQ(shown_by_all_puzzles(graph_in(words, {.language = language})), expected) << language;
  }
  EXPECT_EQ(shown_by_all_puzzles(graph_in(words), {.allow_offensive = true}).size(), words.size());
}

TEST(Unfit, NeitherCaseNorAccentsNorEndingsHideAWord) {
  EXPECT_EQ(shown_by_all_puzzles(graph_in({"Hure", "Kure", "Kurs"}, {.letter_case = Case::keep})),
            (Shown{"Kure", "Kurs"}));
  EXPECT_EQ(
      shown_by_all_puzzles(graph_in({"étron", "etren", "etrez"}, {.language = "fr", .ignore_accents = true})),
      (Shown{"etren", "etrez"}));
  EXPECT_EQ(shown_by_all_puzzles(graph_in({"새끼야", "토끼야", "토끼가"})), (Shown{"토끼가", "토끼야"}));
}

TEST(Unfit, AnEnglishListKeepsWhatOffendsOnlyAbroad) {
  EXPECT_TRUE(shown_by_all_puzzles(graph_in({"bite", "kite", "site", "size"})).contains("bite"));
  EXPECT_FALSE(shown_by_all_puzzles(graph_in({"bite", "vite", "dite", "dire"})).contains("bite"));
}

TEST(Unfit, RareEnglishWordsMakeNoListEnglish) {
  Words words;
  std::vector<double> counts;
  for (const char first : std::string("abcdefghijklmnopqrstuvwxyz")) {
    for (const char last : std::string("abcdefghijklmnopqrstuvwxyz")) words.push_back({first, 'q', last});
  }
  words.insert(words.end(), {"con", "coq"});
  counts.assign(words.size(), 1000);
  for (const std::string& word : words_of(builtin_words({.min_length = 3, .max_length = 3})))
    words.push_back(word);
  counts.resize(words.size(), 1);
  const WordGraph graph = build_graph(make_words(words, {}, counts));
  EXPECT_EQ(hint(graph, {"coq"}, "can").next, "");
  for (const Puzzle& puzzle : make_puzzles(graph, {.steps = 2, .count = 9}))
    EXPECT_EQ(puzzle.ladder[0][1], 'q');
}

TEST(Unfit, ARareNameIsNoDisguiseForASound) {
  const WordList list =
      read("cunt K AH N T\nakunt K AH N T\nhunt HH AH N T\nbunt B AH N T\n", "a.dict", {.sounds = true});
  EXPECT_EQ(shown_by_all_puzzles(build_graph(list)), (Shown{"bunt", "hunt"}));
}

TEST(Unfit, AGrimWordIsARungOnlyForWantOfAnotherAndNeverInAChain) {
  const auto answers = [](const Words& words) {
    std::set<Ladder> all;
    for (const Puzzle& puzzle : make_puzzles(graph_of(words, {.begin = "deed"}), {.steps = 2, .count = 9}))
      all.insert(puzzle.ladder);
    return all;
  };
  EXPECT_EQ(answers({"dead", "deed", "read", "reed"}), (std::set<Ladder>{{"deed", "reed", "read"}}));
  EXPECT_EQ(answers({"dead", "deed", "read"}), (std::set<Ladder>{{"deed", "dead", "read"}}));
  const WordGraph graph = graph_of({"dead", "deed", "read"});
  EXPECT_TRUE(make_puzzles(graph, {.steps = 1}).empty());
  EXPECT_TRUE(make_chains(graph, {.steps = 2}).ladders.empty());
  EXPECT_EQ(make_chains(graph, {.steps = 2, .words = {.allow_offensive = true}}).ladders.size(), 1U);
}

TEST(Unfit, AnEndThatWasNamedIsShownButComesLast) {
  const WordGraph graph = graph_of({"loop", "poop", "pool", "tool"});
  EXPECT_EQ(make_puzzles(graph, {.steps = 2, .target = "poop"}).at(0).ladder,
            (Ladder{"tool", "pool", "poop"}));
  for (std::uint64_t seed = 1; seed < 9; ++seed) {
    const std::vector<Puzzle> all =
        make_puzzles(graph, {.steps = 1, .count = 2, .seed = seed, .ends = Words{"poop", "pool", "tool"}});
    EXPECT_EQ(std::ranges::count(all.at(0).ladder, "poop"), 0);
    EXPECT_EQ(std::ranges::count(all.at(1).ladder, "poop"), 1);
  }
}

TEST(Unfit, LaddersAndHintsGoRoundWhereTheyCan) {
  const ShortestLadders both =
      shortest_ladders(graph_of({"chick", "chink", "thick", "think"}), "think", "chick");
  EXPECT_EQ(both.count(), "2");
  EXPECT_EQ(listed(both.inoffensive()), (std::vector<Ladder>{{"think", "thick", "chick"}}));
  EXPECT_EQ(both.inoffensive().count(), "1");
  const WordGraph graph = graph_of({"chick", "chink", "think"});
  EXPECT_EQ(shortest_ladders(graph, "think", "chick").inoffensive().first().at(1), "chink");
  const Hint careful = hint(graph, {"think"}, "chick");
  EXPECT_TRUE(careful.next.empty() && !careful.position && mentions(careful.caution, "offend"));
  EXPECT_EQ(hint(graph, {"think"}, "chick", {.allow_offensive = true}).next, "chink");
}

TEST(Unfit, NoneIsSuggestedForATypo) {
  EXPECT_EQ(make_words({"china", "chink"}).why_missing("chinc"),
            "'chinc' is not in the list; did you mean 'china'?");
}

TEST(Unfit, NoPseudowordOffendsInAnyLanguage) {
  const WordGraph graph = graph_in({"pata", "ruta", "pura", "puto"});
  const auto made = [&](bool allows) {
    Shown all;
    for (const Pseudoword& row : pseudowords(graph, Words{"pata"},
                                             {.chance = {.order = 2},
                                             .count = 99,
                                             .match_n = false,
                                             .match_old20 = false,
                                             .allow_offensive = allows,
                                             .match_degree = false}))
      all.insert(row.word);
    return all;
  };
  EXPECT_FALSE(made(false).contains("puta"));
  EXPECT_TRUE(made(true).contains("puta"));
}

}  // namespace
}  // namespace wordgraph::test
