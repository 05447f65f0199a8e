#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

TEST(Only, KeepsTheWordsOfBothAndLendsItsOrder) {
  const std::filesystem::path kept = file_of("word,count\nPen,2\nhen,50\nwren,9\n");
  EXPECT_EQ(words_of(make_words({"den", "hen", "pen"}, {.only = kept})), (Words{"hen", "pen"}));
  EXPECT_EQ(words_of(make_words({"den", "pen", "hen"}, {.top = 1, .only = kept})), Words{"hen"});
  EXPECT_EQ(words_of(read("pen 9\nhen 2\n", "a.txt", {.top = 1, .only = kept})), Words{"pen"});
  EXPECT_EQ(words_of(make_words({"cwm", "the", "yak"}, {.top = 1, .only = "@builtin"})), Words{"the"});
  EXPECT_EQ(words_of(spoken("hen\thɛn\npen\tpɛn\n", {.only = file_of("hen HH EH1 N\nten T EH1 N\n")})),
            Words{"hen"});
}

TEST(Builtin, StandsForAFile) {
  const WordList more = read_word_files({"@builtin", file_of("blick\ncold\n")});
  EXPECT_EQ(more.size(), builtin_words().size() + 1);
  EXPECT_FALSE(read_word_files({"@builtin", file_of("blick\n")}, {.top = more.size() - 1}).contains("blick"));
  EXPECT_EQ(words_of(read_word_files({file_of("blick\n"), "@builtin"}, {.top = 1})), Words{"blick"});
  EXPECT_EQ(words_of(make_words({"blick", "cold"}, {.exclude = {"@builtin"}})), Words{"blick"});
  EXPECT_EQ(words_of(read_word_files({"@builtin", file_of("blick 9\nplick 2\n")}, {.top = 1})),
            words_of(builtin_words({.top = 1})));
  EXPECT_EQ(read_targets(more, "@builtin").words.size(), more.size() - 1);
  EXPECT_TRUE(read_words_like(spoken("cat K AE1 T\n"), "@builtin").contains("cold"));
}

TEST(Alphabet, GoesByTheListsLetters) {
  EXPECT_EQ(words_of(make_words({"chat", "cat", "hat"}, {.digraphs = {"ch"}, .alphabet = {"CH", "a", "t"}})),
            Words{"chat"});
  EXPECT_EQ(words_of(spoken("at AE1 T\ncat K AE1 T\n", {.alphabet = {"AE", "T"}})), Words{"at"});
  EXPECT_EQ(words_of(make_words({"각", "간"}, {.letters = Letters::jamo, .alphabet = {"ㄱ", "ㅏ"}})),
            Words{"각"});
  EXPECT_TRUE(mentions(builtin_words({.alphabet = {"a", "t"}}).why_missing("cat"), "--alphabet"));
  EXPECT_TRUE(mentions(error_of([] { builtin_words({.alphabet = {"sat"}}); }), "commas"));
}

TEST(Letters, VowelMarksGoAndDigraphsMayHoldSigns) {
  EXPECT_EQ(words_of(make_words({"قَلَم", "قـلم", "أَب", "ـ"},
                                {.max_length = 3, .language = "ar", .ignore_accents = true})),
            (Words{"أب", "قلم"}));
  EXPECT_TRUE(make_words({"שלום"}, {.language = "he", .ignore_accents = true}).contains("שָׁלוֹם"));
  EXPECT_EQ(words_of(make_words({"C'hoar", "d'ar"}, {.digraphs = {"c'h"}})), Words{"c'hoar"});
  EXPECT_EQ(words_of(read("col·la 5\nil·lès 2\n", "a.txt", {.digraphs = {"l·l"}})),
            (Words{"col·la", "il·lès"}));
}

TEST(Letters, TheHistogramCountsWords) {
  using Counts = std::vector<std::pair<std::string, std::size_t>>;
  EXPECT_EQ(letter_histogram(make_words({"noon", "né"})), (Counts{{"n", 2}, {"o", 1}, {"é", 1}}));
  EXPECT_EQ(letter_histogram(spoken("tot T AA1 T\nah AA1\n")), (Counts{{"AA", 2}, {"T", 1}}));
}

}  // namespace
}  // namespace wordgraph::test
