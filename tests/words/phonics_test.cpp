// The built-in list's counts and sounds, and the words that a pupil can decode.
#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

const Words phase_2{"satpinmdgocke", "urhbfl", "ck", "ff", "ll", "ss"};

Words decodable(const Words& words, const Words& more = {}, ReadOptions options = {}) {
  options.taught = phase_2;
  options.taught.insert(options.taught.end(), more.begin(), more.end());
  return words_of(make_words(words, options));
}

TEST(Builtin, HasCountsThatLeaveItsOrderAlone) {
  const WordGraph graph = build_graph(builtin_words());
  const std::vector<Norms> rows = norms(graph, Words{"the", "cold", "mike"});
  EXPECT_EQ(std::tuple(rows[0].frequency, rows[1].frequency, rows[1].own_frequency),
            std::tuple(1'501'908.0, 6638.0, 6638.0));
  EXPECT_EQ(graph.frequency(graph.find("don").value()), std::nullopt);
  const WordList top = builtin_words({.top = 3000});
  EXPECT_TRUE(rows[2].frequency > 2000 && !top.contains("mike") && top.contains("cold"));
  EXPECT_EQ(words_of(builtin_words({.min_frequency = 1'500'000})), (Words{"the", "you"}));
  EXPECT_EQ(build_graph(make_words({"cold"}, {.frequencies = "@builtin"})).frequency(0), 6638);
  const WordGraph more = build_graph(read_word_files({"@builtin", file_of("cozd\n")}));
  EXPECT_EQ(more.frequency(more.find("cozd").value()), std::nullopt);
}

TEST(Builtin, HasSoundsNamedByTheirCommonestSpelling) {
  const WordGraph graph = build_graph(builtin_words({.sounds = true}));
  const std::vector<Norms> rows = norms(graph, Words{"see", "sea"});
  EXPECT_EQ(graph.word(graph.find("/S IY/").value()), "see");
  EXPECT_EQ(graph.word(graph.find("borne").value()), "born");
  EXPECT_EQ(rows[1].frequency, *rows[0].own_frequency + *rows[1].own_frequency);
  EXPECT_EQ(builtin_words({.sounds = true, .stress = true}).sounds_of("window"), "W IH1 N D OW0");
  EXPECT_EQ(builtin_words({.sounds = true, .first_variant = false}).sounds_of("read(2)"), "R IY D");
  EXPECT_TRUE(mentions(graph.list().why_missing("abaft"), "no pronunciation"));
  EXPECT_EQ(
      read_word_files({file_of("cat K AA1 T\nzat Z AE1 T\n"), "@builtin"}, {.sounds = true}).sounds_of("cat"),
      "K AA T");
  EXPECT_TRUE(mentions(error_of([] {
                         read_word_files({"@builtin", file_of("zat\t/zæt/\n")}, {.sounds = true});
                       }),
                       "ARPAbet"));
}

TEST(Builtin, SoundsOfOneLengthAreThoseOfTheWholeList) {
  for (const std::string word : {"cat", "window", "/K AE T/"}) {
    const WordList narrow = builtin_words({.lengths_of = {word}, .sounds = true});
    const std::size_t length = narrow.length_of(word);
    EXPECT_EQ(sounds_in(narrow),
              sounds_in(builtin_words({.min_length = length, .max_length = length, .sounds = true})));
    EXPECT_EQ(narrow.sounds_of("elephant"), "EH L AH F AH N T");
  }
}

TEST(Taught, KeepsWordsWhoseGraphemesHaveTheirFirstSounds) {
  const Words words{"and", "cake", "corn", "cow",  "deep", "dog", "duck",
                    "is",  "ms",   "put",  "ship", "snow", "son", "zzz"};
  EXPECT_EQ(decodable(words), (Words{"and", "dog", "duck", "is"}));
  EXPECT_EQ(decodable(words, {"SH", "or", "ee", "ow", "a-e"}),
            (Words{"and", "cake", "corn", "cow", "deep", "dog", "duck", "is", "ship"}));
  EXPECT_EQ(decodable({"cow", "snow"}, {"ow=ow"}), Words{"snow"});
  EXPECT_EQ(decodable({"cow", "snow"}, {"ow", "ow=OW"}), (Words{"cow", "snow"}));
  EXPECT_EQ(decodable({"cube", "pure"}, {"ure", "u_e"}), (Words{"cube", "pure"}));
  EXPECT_EQ(words_of(make_words({"sack", "sock"}, {.taught = {"s/a", "tpinckck"}})), Words{"sack"});
  EXPECT_TRUE(mentions(all_notices(make_words({"sam", "sat"}, {.taught = phase_2})), "'sam'"));
  EXPECT_EQ(decodable({"DOG", "SON"}, {}, {.letter_case = Case::keep}), Words{"DOG"});
  EXPECT_EQ(decodable({"son S AH1 N", "sun S AH1 N"}, {}, {.sounds = true}), Words{"sun"});
  const WordList list = builtin_words({.taught = phase_2});
  EXPECT_EQ(list.length_of("duck"), 3U);
  EXPECT_TRUE(mentions(list.why_missing("son"), "--taught"));
}

TEST(Taught, NamesWhatItCannotUnderstand) {
  for (const std::string typed : {"ow=XX", "ow=", "é", "=OW"})
    EXPECT_TRUE(mentions(error_of([&] { decodable({"cow"}, {typed}); }), "--taught"));
  EXPECT_TRUE(mentions(error_of([] { decodable({"gato"}, {}, {.language = "es"}); }), "--alphabet"));
  EXPECT_TRUE(mentions(all_notices(make_words({"a"}, {.taught = {"s", "ough"}})), "single letters"));
}

}  // namespace
}  // namespace wordgraph::test
