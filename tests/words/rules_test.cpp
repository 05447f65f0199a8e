#include <algorithm>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

TEST(Letters, AreWhatAReaderSees) {
  const WordList list = make_words({});
  EXPECT_EQ(list.length_of("an\u0303o"), 3U);
  EXPECT_EQ(list.length_of("\u1109\u1161\u1100\u116A"), 2U);
  EXPECT_EQ(list.length_of("किताब"), 3U);
  EXPECT_EQ(list.length_of("a👩\u200D🔬🇰🇷"), 3U);
  EXPECT_EQ(make_words({}, {.letters = Letters::jamo}).length_of("한a글"), 7U);
}

TEST(Letters, OtherCharactersSkipAnEntry) {
  const Words entries{"Bob's", "x-ray", "a b", "a\tb", "0012", "می\u200Cرود", std::string(1001, 'a')};
  EXPECT_EQ(words_of(make_words(entries)), (Words{"0012", "می\u200Cرود"}));
  EXPECT_EQ(words_of(make_words(entries, {.any_chars = true})),
            (Words{"0012", "a b", "bob's", "x-ray", "می\u200Cرود"}));
  EXPECT_EQ(make_words({std::string(1000, 'a')}).size(), 1U);
}

TEST(Case, FoldingKeepsTheLength) {
  EXPECT_EQ(words_of(make_words({"İZ", "MAẞE", "ΟΔΟΣ", "J\u030C"})), (Words{"iz", "maße", "ǰ", "οδος"}));
  const WordList kept = make_words({"Cold", "cold"}, {.letter_case = Case::keep});
  EXPECT_EQ(kept.size(), 2U);
  EXPECT_FALSE(kept.contains("COLD"));
  const WordList lower = make_words({"Paris", "cold"}, {.letter_case = Case::lower});
  EXPECT_TRUE(lower.contains(" COLD"));
  EXPECT_TRUE(mentions(lower.why_missing("paris"), "--case fold"));
}

Words with_names(int twins, int other_names) {
  Words entries{"Rome", "cold"};
  for (int number = 0; number < twins + other_names; ++number) {
    entries.push_back("N" + std::to_string(100'000 + number));
    if (number < twins) entries.push_back("n" + std::to_string(100'000 + number));
  }
  return entries;
}

TEST(Case, AutomaticLooksAtAllLengthsAndDistinctEntries) {
  for (const std::size_t longest : {4U, 1000U}) {
    const auto keeps_names = [&](const Words& entries) {
      return make_words(entries, {.max_length = longest}).contains("rome");
    };
    EXPECT_TRUE(keeps_names(with_names(99, 5)));
    EXPECT_FALSE(keeps_names(with_names(100, 9899)));
    EXPECT_TRUE(keeps_names(with_names(100, 9900)));
    Words repeated = with_names(100, 0);
    repeated.insert(repeated.end(), 20'000, "Rome");
    EXPECT_FALSE(keeps_names(repeated));
  }
}

TEST(Sorting, LargeListsWithLongCommonPrefixesComeOutSorted) {
  Words words = oracle::random_words(1, {"a", "é", "한", "aaaaaaaaaaaaaaaaaaaaaaaa"}, 6, 12, 200'000);
  ASSERT_GT(words.size(), 1U << 17U);  // From here on, threads share the sort.
  const Words listed = words_of(make_words(words));
  std::sort(words.begin(), words.end());
  EXPECT_TRUE(listed == words);
}

TEST(Filters, TopComesFirstAndTiesAreAlphabetical) {
  const std::string text = "word,count\nzoo,9\ncord,5\ncold,5\ncard,5\nwarm,1\n";
  const WordList top = read(text, "a.csv", {.min_length = 4, .top = 3});
  EXPECT_EQ(words_of(top), (Words{"card", "cold"}));
  EXPECT_TRUE(mentions(top.why_missing("cord"), "--top"));
  EXPECT_TRUE(mentions(top.why_missing("zoo"), "--length"));
  const WordList frequent = read(text, "a.csv", {.min_frequency = 5});
  EXPECT_EQ(frequent.size(), 4U);
  EXPECT_TRUE(mentions(frequent.why_missing("warm"), "--min-frequency"));
}

TEST(Filters, WithoutFrequenciesEarlierIsCommoner) {
  const WordList two = read_word_files({file_of("zip\nart\n"), file_of("ant\nzip\n")}, {.top = 2});
  EXPECT_EQ(words_of(two), (Words{"art", "zip"}));
  EXPECT_EQ(all_notices(two), "");
  EXPECT_TRUE(mentions(error_of([] { read("ant\nart\nzip\n", "a.txt", {.top = 2}); }), "--frequencies"));
  EXPECT_TRUE(mentions(error_of([] { read("ant\n", "a.txt", {.min_frequency = 1}); }), "frequency column"));
}

TEST(Filters, ExcludedWordsLeaveSecondListsToo) {
  const WordList list =
      read("a,cold\nb,cord\nc,card\n", "a.csv",
           {.column = "2", .exclude = {file_of("word,count\nCORD,1\nwarm,2\n")}, .avoid = {"Card"}});
  EXPECT_EQ(words_of(list), Words{"cold"});
  EXPECT_TRUE(mentions(list.why_missing("cord"), "--exclude"));
  EXPECT_TRUE(mentions(list.why_missing("card"), "--avoid"));
  EXPECT_TRUE(mentions(list.why_missing("clod"), "'cold'"));
  EXPECT_TRUE(mentions(make_words({"eleva", "élève"}).why_missing("eleve"), "'élève' or 'eleva'"));
  EXPECT_TRUE(list.was_removed("card"));
  EXPECT_FALSE(list.was_removed("clod"));
  EXPECT_EQ(words_of(read_words_like(list, file_of("warm\ncard\nward\n"))), Words{"ward"});
}

TEST(BuiltIn, FollowsTheRulesOfAnyList) {
  const Words words = words_of(builtin_words());
  EXPECT_GT(words.size(), 70'000U);
  EXPECT_TRUE(words_of(make_words(words)) == words);
  EXPECT_TRUE(builtin_words({.min_length = 4, .max_length = 4}).contains("café"));
  EXPECT_TRUE(builtin_words({.top = 4000}).contains("word"));
  EXPECT_FALSE(builtin_words({.top = 4000}).contains("abacus"));
  EXPECT_EQ(words_of(builtin_words({.top = 2})), (Words{"the", "you"}));
}

TEST(BuiltIn, IsFitForAClassroom) {
  const WordList list = builtin_words();
  for (const char* word : {"bitches", "pissed", "shitting", "rapes", "wogs", "gooks"})
    EXPECT_FALSE(list.contains(word)) << word;
  for (const char* word : {"butter", "spicy", "class", "assess", "pudding", "shatter", "testing", "titter",
                           "cunning", "prick"}) {
    EXPECT_TRUE(list.contains(word)) << word;
  }
  const WordGraph graph = build_graph(list, {.begin = "price"});
  const std::vector<Puzzle> puzzles =
      make_puzzles(graph, {.steps = 1, .count = 99, .common = make_words({"prick", "pride"})});
  ASSERT_EQ(puzzles.size(), 1U);
  EXPECT_EQ(puzzles[0].ladder.back(), "pride");
}

}  // namespace
}  // namespace wordgraph::test
