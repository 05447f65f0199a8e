#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/chance/word_draw.hpp"
#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

// By counting in the words, with ^ before their start and $ after their end.
double chance_after(const std::string& context, char letter, const Words& words, double smoothing) {
  std::map<char, double> seen;
  double all = 0;
  for (const std::string& word : words) {
    const std::string text = '^' + word + '$';
    for (std::size_t at = std::max<std::size_t>(context.size(), 1); at < text.size(); ++at) {
      if (text.substr(at - context.size(), context.size()) != context) continue;
      ++seen[text[at]];
      ++all;
    }
  }
  if (context.empty() || (smoothing == 0 && all > 0)) return seen[letter] / all;
  const auto shorter = [&](char next) { return chance_after(context.substr(1), next, words, smoothing); };
  if (all == 0) return shorter(letter);
  const std::string letters = "abc$";
  if (seen.contains(letter)) return (seen[letter] + smoothing) / (all + smoothing * 4);
  double unseen = 0;
  for (const char other : letters) unseen += seen.contains(other) ? 0 : shorter(other);
  return smoothing * static_cast<double>(4 - seen.size()) / (all + smoothing * 4) * shorter(letter) / unseen;
}

double chance_of(const std::string& word, const Words& words, std::size_t order, double smoothing = 0) {
  const std::string text = '^' + word + '$';
  double chance = 1;
  for (std::size_t at = 1; at < text.size(); ++at) {
    const std::size_t memory = std::min(at, order - 1);
    chance *= chance_after(text.substr(at - memory, memory), text[at], words, smoothing);
  }
  return chance;
}

std::map<std::string, double> chances_at_length(const Words& words, std::size_t order, double smoothing) {
  std::map<std::string, double> chances;
  double total = 0;
  for (const std::string& text : oracle::random_words(1, {"a", "b", "c"}, 3, 3, 500))
    total += chances[text] = order == 0 ? 1 : chance_of(text, words, order, smoothing);
  std::erase_if(chances, [](const auto& entry) { return entry.second == 0; });
  for (auto& entry : chances) entry.second /= total;
  return chances;
}

TEST(LetterModel, DrawsAtALengthWithTheChancesOfTheListsRuns) {
  const Words words = oracle::random_words(2, {"a", "a", "b", "c"}, 1, 5, 14);
  const WordList list = make_words(words);
  const detail::SpelledList spelled(detail::Access::data(list));
  const auto text_of = [](detail::Spelling word) {
    std::string text;
    for (const std::uint32_t letter : word) text += static_cast<char>('a' + letter);
    return text;
  };
  constexpr int draws = 4000;
  for (const auto& [order, smoothing] : std::vector<std::pair<std::size_t, double>>{
           {0, 0}, {1, 0}, {2, 0}, {3, 0}, {1, 1}, {2, 0.5}, {3, 0.5}, {5, 0.1}}) {
    const std::map<std::string, double> chances = chances_at_length(words, order, smoothing);
    const detail::LetterModel letters(spelled, order, smoothing, 3);
    const detail::WordDraw model(letters, 3);
    detail::Draw luck(1);
    std::map<std::string, double> firsts;
    std::map<std::string, double> seconds;
    for (int turn = 0; turn < draws; ++turn) {
      const detail::DrawnWords two = model.draw(3, 2, luck);
      firsts[text_of(two[0])] += 1.0 / draws;
      seconds[text_of(two[1])] += 1.0 / draws;
    }
    for (const auto& [text, chance] : chances) {
      double as_second = 0;
      for (const auto& [other, its] : chances) as_second += other == text ? 0 : its * chance / (1 - its);
      EXPECT_NEAR(firsts[text], chance, 4.5 * std::sqrt(chance / draws) + 1.0 / draws) << order << text;
      EXPECT_NEAR(seconds[text], as_second, 4.5 * std::sqrt(as_second / draws) + 1.0 / draws)
          << order << text;
    }
    const detail::DrawnWords all = model.draw(3, 1000, luck);
    std::set<std::string> distinct;
    for (std::size_t at = 0; at < all.size(); ++at) distinct.insert(text_of(all[at]));
    EXPECT_EQ(std::tuple(all.size(), distinct.size(), firsts.size()),
              std::tuple(chances.size(), chances.size(), chances.size()));
  }
}

TEST(Baseline, OfAModelThatKnowsOnlyTheListIsTheList) {
  const Words words = oracle::random_words(3, {"a", "c", "é"}, 1, 4, 60);
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    const auto [all, largest] = network(graph_of(words, {.moves = moves}));
    const auto rows = baseline(graph_of(words, {.begin = "az", .moves = moves}),
                               {.chance = {.order = 9}, .runs = 2, .smoothing = 0});
    EXPECT_EQ(std::tuple(rows.at(0).observed, rows.at(3).observed, rows.at(7).observed),
              std::tuple(static_cast<double>(all.edges), static_cast<double>(largest.words), all.mean_steps));
    EXPECT_EQ(std::tie(rows.back().figure, rows.back().mean), std::tuple("real_words", 1.0));
    for (const BaselineFigure& row : std::span(rows).first(rows.size() - 1)) {
      EXPECT_NEAR(row.mean.value_or(-9), row.observed.value_or(-9), 1e-12) << row.figure;
      EXPECT_FALSE(row.z) << row.figure;
    }
  }
}

TEST(Baseline, MeetsTheExpectedEdgesOnAnyNumberOfThreads) {
  std::string dictionary;
  const Words words = oracle::random_words(4, {"a", "b", "c", "d"}, 4, 4, 80);
  for (const std::string& word : words)
    dictionary += word + '\t' +
                  std::string{word[0], 'h', ' ', word[1], 'h', ' ', word[2], 'h', ' ', word[3], 'h', '\n'};
  const BaselineOptions options{.chance = {.order = 0}, .runs = 300};
  const BaselineFigure edges = baseline(build_graph(spoken(dictionary)), options).at(0);
  // Each of the 256 strings has 12 neighbours.
  EXPECT_NEAR(*edges.mean, static_cast<double>(words.size() * (words.size() - 1)) / 2 * 12 / 255,
              4 * *edges.sd / std::sqrt(300));
  EXPECT_DOUBLE_EQ(*edges.z, (*edges.observed - *edges.mean) / *edges.sd);
  const ThreadLimit one(1);
  EXPECT_EQ(baseline(graph_of(words), options).at(0).mean, edges.mean);
}

TEST(Baseline, NamesTheOrderWhenThereAreTooFewWords) {
  const WordList list = spoken("sea S IY\nsee S IY\n", {.homophones = Homophones::separate});
  EXPECT_TRUE(mentions(error_of([&] { baseline(build_graph(list), {.smoothing = 0}); }), "--order"));
}

TEST(Pseudowords, MatchTheirStimuliAndComeFromTheModel) {
  const Words words = oracle::random_words(5, {"a", "b", "c", "d", "e", "f"}, 3, 5, 300);
  const Words stimuli(words.begin(), words.begin() + 12);
  const WordGraph graph = graph_of(words, {.moves = {Move::swap}});
  const std::vector<Pseudoword> rows = pseudowords(graph, stimuli, {.count = 2, .match_n = true});
  std::set<std::string> made(words.begin(), words.end());
  ASSERT_EQ(rows.size(), 24U);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    ASSERT_EQ(rows[row].stimulus, stimuli[row / 2]);
    if (rows[row].word.empty()) continue;
    EXPECT_TRUE(made.insert(rows[row].word).second && chance_of(rows[row].word, words, 3) > 0);
    const std::vector<Norms> both = norms(graph, Words{rows[row].word, rows[row].stimulus});
    EXPECT_EQ(std::tie(rows[row].length, rows[row].n, rows[row].old20),
              std::tie(both[1].length, both[0].n, both[0].old20));
    EXPECT_TRUE(*both[0].n + 1 >= *both[1].n && *both[0].n <= *both[1].n + 1 &&
                std::abs(*both[0].old20 - *both[1].old20) < 0.151);
    EXPECT_TRUE(rows[row].degree == both[0].degree && *both[0].degree + 1 >= *both[1].degree &&
                *both[0].degree <= *both[1].degree + 1);
    EXPECT_EQ(rows[row].shape, more_norms(graph, Words{rows[row].stimulus})[0].shape);
  }
  EXPECT_GE(made.size(), words.size() + 20);
  const ThreadLimit one(1);
  EXPECT_EQ(pseudowords(graph, stimuli, {.count = 2, .match_n = true}).back().word, rows.back().word);
}

std::set<std::string> every_pseudoword(const WordList& list, const std::string& like, Words excluded = {}) {
  std::set<std::string> all;
  const PseudowordOptions options{.chance = {.order = 0},
                                  .count = 2000,
                                  .match_n = false,
                                  .match_old20 = false,
                                  .excluded = std::move(excluded),
                                  .match_degree = false,
                                  .match_shape = false};
  for (const Pseudoword& row : pseudowords(build_graph(list), Words{like}, options)) {
    if (!row.word.empty()) all.insert(row.word);
  }
  return all;
}

TEST(Pseudowords, AreNeverWordsThatWereReadOrObscenities) {
  using Set = std::set<std::string>;
  EXPECT_EQ(every_pseudoword(make_words({"ab", "aa"}, {.top = 1}), "ab", {"BB"}), Set{"ba"});
  EXPECT_EQ(every_pseudoword(make_words({"xq", "qx", "xxx", "xqx"}, {.max_length = 2}), "qqq"),
            (Set{"qqq", "qqx", "qxq", "qxx", "xqq", "xxq"}));
  EXPECT_EQ(
      every_pseudoword(spoken("at A T\nat(2) A A\nta T A\n", {.avoid = {"ta"}, .first_variant = true}), "at"),
      Set{"/T T/"});
  const Set four = every_pseudoword(make_words({"this"}), "this");
  EXPECT_TRUE(four.contains("thit") && !four.contains("shit") && !four.contains("tits"));
  EXPECT_FALSE(four.contains("hist") || four.contains("hits")) << "English has more words than this list";
}

TEST(Pseudowords, SoundLikeNoEnglishWordInAnyNotation) {
  const auto made = every_pseudoword(spoken("ship\t/ˈʃɪp/\ntip\t/ˈtɪp/\npit\t/ˈpɪt/\n"), "tip");
  EXPECT_TRUE(made.contains("/t ɪ ʃ/") && !made.contains("/ʃ ɪ t/") && !made.contains("/p ɪ p/"));
  const auto rhymes = every_pseudoword(spoken("bank\t/bæŋk/\nwag\t/wæɡ/\n"), "bank");
  EXPECT_TRUE(rhymes.contains("/b æ ŋ b/") && !rhymes.contains("/w æ ŋ k/"));
  const auto stressed =
      every_pseudoword(spoken("ba B A1\nab A0 B\n", {.stress = true, .notation = Notation::arpabet}), "ba");
  EXPECT_TRUE(stressed.contains("/B B/") && !stressed.contains("/B A0/") && !stressed.contains("/A1 B/"));
}

TEST(Pseudowords, HaveTheLettersThatTheListReadsInThem) {
  using Set = std::set<std::string>;
  // A c and an h would be one letter.
  EXPECT_EQ(every_pseudoword(make_words({"cc", "hh"}, {.digraphs = {"ch"}}), "cc"), Set{"hc"});
  const WordGraph greek = build_graph(make_words({"σας", "τος"}, {.language = "el"}));
  const PseudowordOptions loosely{
      .chance = {.order = 1}, .count = 200, .match_old20 = false, .match_degree = false};
  for (const Pseudoword& row : pseudowords(greek, Words{"σας"}, loosely))
    EXPECT_FALSE(greek.list().contains(row.word));
  const WordGraph korean = build_graph(make_words({"가나", "나가"}, {.letters = Letters::jamo}));
  EXPECT_TRUE(
      (Set{"가가", "나나"})
          .contains(pseudowords(korean, Words{"가나"}, {.chance = {.order = 2}, .match_degree = false})
                        .at(0)
                        .word));
}

}  // namespace
}  // namespace wordgraph::test
