#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

constexpr const char* reading =
    "read R EH1 D\nread(2) R IY1 D\nred R EH1 D\nreed R IY1 D\nrid R IH1 D\nrid(2) R IH0 D\nride R AY1 D\n";

TEST(Sounds, EveryLayoutGivesTheSamePhonemes) {
  for (const char* text :
       {"cat K AE1 T\ndon't D OW1 N T # a note\n", ";;; old style\r\nCAT  K AE1 T\r\nDON'T  D OW1 N T\r\n",
        "cat\tK AE1 T\ndon't\tD OW1 N T\n", "cat,K,AE1,T\ndon't,D,OW1,N,T\n",
        "cat 1.0 K AE1 T\ndon't 0.5 D OW1 N T\n",
        "1_ortho\t2_phon\ncat\tK AE T\nhat\tNA\nmat\t#N/A\nthe\t\ndon't\tD OW N T\n",
        "word,freq,Phon\ncat,5,K AE1 T\ndon't,9,D OW1 N T\n"}) {
    EXPECT_EQ(sounds_in(spoken(text)), (Words{"cat=K AE T", "don't=D OW N T"})) << text;
  }
  EXPECT_EQ(sounds_in(spoken("word;gloss;said\ncat;pet;kat\n", {.sound_column = "said"})),
            Words{"cat=k a t"});
  EXPECT_TRUE(mentions(error_of([] { spoken("word;ipa\ncat;kat\n", {.sound_column = "said"}); }), "said"));
  EXPECT_TRUE(mentions(error_of([] { read(reading); }), "--sounds"));
}

TEST(Sounds, UnspacedIpaKeepsMarksWithTheirPhoneme) {
  const char* text = "cheap\t/ˈt͡ʃiːp/\npie\t[pʰaɪ]\nread\t/ˈɹɛd/, /ˈɹid/\nbonne\t/bɔ̃.N/\n";
  EXPECT_EQ(sounds_in(spoken(text, {.first_variant = false})),
            (Words{"bonne=b ɔ̃ N", "cheap=t͡ʃ iː p", "pie=pʰ aɪ", "read=ɹ ɛ d", "read(2)=ɹ i d"}));
  EXPECT_EQ(spoken(text, {.digraphs = {"none"}}).sounds_of("pie"), "pʰ a ɪ");
  EXPECT_EQ(spoken(text, {.stress = true}).sounds_of("read"), "ˈɹ ɛ d");
  EXPECT_EQ(spoken(text).length_of("cheap"), 3U);
}

TEST(Sounds, SpacedIpaMayStartWithWordAndJoinsDiphthongs) {
  EXPECT_EQ(sounds_in(spoken("word\tw ɜː d\nride\tɹ a ɪ d\n", {.digraphs = {"aɪ"}})),
            (Words{"ride=ɹ aɪ d", "word=w ɜː d"}));
  EXPECT_TRUE(spoken("can't K AE1 N T\n").contains("Can’t"));
}

TEST(Sounds, VariantsAndHomophonesAreNamed) {
  EXPECT_EQ(words_of(spoken(reading, {.first_variant = false})), (Words{"read", "reed", "rid", "ride"}));
  EXPECT_EQ(spoken(reading).homophones_of("read"), Words{"red"});
  EXPECT_EQ(words_of(spoken(reading, {.stress = true, .first_variant = false})),
            (Words{"read", "reed", "rid", "rid(2)", "ride"}));
  EXPECT_EQ(words_of(spoken(reading, {.homophones = Homophones::separate})),
            (Words{"read", "red", "reed", "rid", "ride"}));

  const WordGraph counted = build_graph(spoken("word,count,ipa\nread,2,rEd\nred,5,rEd\nrid,1,rId\n"));
  EXPECT_EQ(words_of(counted.list()), (Words{"red", "rid"}));
  EXPECT_EQ(norms(counted, Words{"read"})[0].frequency, 7);
}

TEST(Sounds, QueriesAreNamesOrPronunciations) {
  const WordGraph graph = build_graph(spoken(reading, {.first_variant = false}));
  EXPECT_EQ(distances_from(graph, "red").steps_to("read(2)"), 1);
  EXPECT_EQ(distances_from(graph, "red").ladder_to("read(2)"), (Ladder{"red", "read(2)"}));
  EXPECT_EQ(distances_from(graph, "/B IH D/").steps_to("ride"), 2);
  EXPECT_EQ(step_between(graph, "red", "rid").value().change, "EH→IH");
}

TEST(Sounds, SeparateHomophonesShareNeighborsAndAreNotJoined) {
  const WordGraph graph =
      build_graph(spoken(reading, {.first_variant = false, .homophones = Homophones::separate}));
  EXPECT_EQ(neighbors(graph, "red"), (Words{"read(2)", "reed", "rid", "ride"}));
  EXPECT_EQ(neighbors(graph, "read"), neighbors(graph, "red"));
  EXPECT_EQ(distances_from(graph, "red").steps_to("read"), 2);
}

TEST(Sounds, GraphsMatchTheOracleOnALetterForEachPhoneme) {
  const std::map<char, std::string> phonemes{{'a', "A"}, {'b', "AA"}, {'c', "a"}, {'d', "t͡ʃ"}};
  const Words words = oracle::random_words(3, {"a", "b", "c", "d"}, 2, 4, 120);
  Words entries = words;
  for (std::size_t row = 0; row < words.size(); ++row) {
    for (const char letter : words[row]) entries[row] += ' ' + phonemes.at(letter);
  }
  for (const oracle::Moves& moves : oracle::every_mix_of_moves()) {
    const WordGraph graph = build_graph(make_words(entries, {.sounds = true}), {.moves = moves});
    for (const auto& [word, expected] : oracle::graph(words, moves))
      EXPECT_EQ(neighbors(graph, word), expected);
  }
}

TEST(Digraphs, TheLongestFromTheLeftIsOneLetter) {
  const WordList list = make_words({"calle", "cache", "cale", "casa"}, {.digraphs = {"ch", "LL", "sch"}});
  EXPECT_EQ(list.length_of("schlll"), 3U);
  const WordGraph graph = build_graph(list);
  EXPECT_EQ(neighbors(graph, "calle"), (Words{"cache", "cale"}));
  EXPECT_EQ(step_between(graph, "calle", "cache").value().change, "ll→ch");
}

}  // namespace
}  // namespace wordgraph::test
