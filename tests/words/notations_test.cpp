#include <cmath>

#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

void expect_reading(const std::string& text, const std::string& notation, const Words& sounds,
                    const ReadOptions& options = {}) {
  const WordList list = spoken(text, options);
  EXPECT_EQ(sounds_in(list), sounds) << text;
  EXPECT_TRUE(mentions(all_notices(list), "--notation " + notation + ", with")) << text;
}

TEST(Notations, EachIsToldByItsInventory) {
  expect_reading("bàn là\t/ɓan˨˩ la˨˩/\ncà-phê\t/ka˨˩-fe˧/\n", "ipa",
                 {"bàn là=ɓ a n ˨˩ l a ˨˩", "cà-phê=k a ˨˩ f e ˧"});
  expect_reading("boom\t/'bo:m/\nlater\t/'la:.tər/\n", "ipa", {"boom=b oː m", "later=l aː t ə r"});
  expect_reading("bird\t\"b3`d\nsudden\t\"sV.dn=\nrat\t%r\\{t_h\n", "xsampa",
                 {"bird=b 3` d", "rat=r\\ { t_h", "sudden=s V d n="});
  expect_reading("lai1 l ai1\nlai2 l ai2\nlai4 l ai4\n", "symbols",
                 {"lai1=l ai1", "lai2=l ai2", "lai4=l ai4"});
  expect_reading("joy\tJH.OY1\nsofa\tS.OW1.F.AH0\n", "arpabet", {"joy=JH OY", "sofa=S OW F AH"});
  expect_reading("joy\tdʒ.ɔɪ\nmy\tm.aɪ\n", "symbols", {"joy=dʒ ɔɪ", "my=m aɪ"});
  expect_reading("eure OY1 RR EE0\nja J AA1\n", "arpabet", {"eure=OY RR EE", "ja=J AA"});
  expect_reading("eux 2\noeuf 9 f\nvin v E~\n", "symbols", {"eux=2", "oeuf=9 f", "vin=v E~"});
}

TEST(Notations, ADoubtIsAnErrorWhoseCureWorks) {
  const std::string tones = "hai1 h ai1\nhai2 h ai2\n";
  EXPECT_TRUE(mentions(error_of([&] { spoken(tones); }), "--notation symbols"));
  expect_reading(tones, "symbols", {"hai1=h ai1", "hai2=h ai2"}, {.notation = Notation::symbols});
  EXPECT_TRUE(mentions(error_of([] { spoken("你好\tni3 hao3\n中文\tzhong1 wen2\n"); }), "--notation"));
  EXPECT_TRUE(mentions(error_of([] { spoken("brat\tbrat\nbratj\tbrat'\n"); }), "--notation xsampa"));
  const std::string stressed = "chin\ttS \"I n\ntin\tt \"I n\n";
  EXPECT_TRUE(mentions(error_of([&] { spoken(stressed); }), "--notation xsampa --digraphs tS"));
  expect_reading(stressed, "xsampa", {"chin=tS I n", "tin=t I n"}, {.digraphs = {"tS"}});
  EXPECT_TRUE(mentions(error_of([] { read("a\n", "a.txt", {.notation = Notation::ipa}); }), "--sounds"));
}

TEST(Notations, QueriesFollowTheList) {
  EXPECT_TRUE(spoken("boom\t/'bo:m/\n").contains("/boːm/"));
  EXPECT_TRUE(spoken("chin\ttʃ ɪ n\n").contains("/tʃɪn/"));
  EXPECT_TRUE(spoken("joy JH OY1\n").contains("/JH.OY0/"));
  EXPECT_EQ(spoken("bird\t\"b3`d\n", {.stress = true}).sounds_of("bird"), "\"b 3` d");
  EXPECT_EQ(words_of(spoken("boom\t/'bo:m/\nbom\t/bɔm/\n", {.avoid = {"/bo:m/"}})), Words{"bom"});
}

TEST(Notations, WhatStandsAroundThePhonemesIsLeftOut) {
  for (const char* text :
       {"ten 1 t eh n\nmen 1 m eh n\n", "ten 1e-05 t eh n\nmen m eh n\n",
        "ten 0.7\tt eh n\nmen 1.0\tm eh n\n", "ten\tt eh n\nmen\t0.9\t0.1\t2.4\t1.0\tm eh n\n",
        "ten,0.5,t eh n\nmen,1,m eh n\n", "ten\tt\teh\tn\nmen\t0,5\tm\teh\tn\n",
        "ten /t eh n/ a number, even\nmen /m eh n/\n", "ten\tnumber\t/t eh n/\nmen\tpeople\t/m eh n/\n"}) {
    const WordGraph graph = build_graph(spoken(text));
    EXPECT_EQ(sounds_in(graph.list()), (Words{"men=m eh n", "ten=t eh n"})) << text;
    EXPECT_EQ(graph.frequency(0), std::nullopt) << text;
  }
  for (const char* text : {"ten 1 t ɛ n\nmen m ɛ n\nhen h ɛ n\n", "ten\t1\tt ɛ n\nmen\tm ɛ n\nhen\th ɛ n\n"})
    EXPECT_EQ(spoken(text).sounds_of("ten"), "t ɛ n") << text;
  EXPECT_TRUE(spoken("web 1.0\tw ɛ b w ʌ n\nwe\tw i\n").contains("web 1.0"));
  EXPECT_EQ(spoken("at\tæt\tP\nit\tɪt\tN\n").sounds_of("at"), "æ t");
  EXPECT_EQ(sounds_in(spoken("at\t[æt], /at/\nit\t/ɪt/ [ɪʔ]\n", {.first_variant = false})),
            (Words{"at=æ t", "at(2)=a t", "it=ɪ t"}));
  for (const char* text : {"ten 7 T EH1 N\nmen 90 M EH1 N\n", "word freq phon\nten 7 tɛn\nmen 90 mɛn\n"})
    EXPECT_EQ(build_graph(spoken(text)).frequency(0), 90) << text;
  EXPECT_EQ(build_graph(spoken("ten\t7\tt ɛ n\nmen\t90\tm ɛ n\n")).frequency(0), 90);
  EXPECT_EQ(build_graph(spoken("wort\tfreq\tlaut\nten\t0.7\tt ɛ n\nmen\t0.5\tm ɛ n\n")).frequency(0), 0.5);
  EXPECT_EQ(spoken("\"so\ts o\nno\tn o\ngo\"\tɡ o\n").size(), 3U);
}

TEST(Notations, PatternsNameTheirGroups) {
  const std::string text = "水 水 [shui3] /water/ 9\n人 人 [ren2] /person/ 4\n";
  EXPECT_TRUE(mentions(error_of([&] { spoken(text); }), "(?<sounds>"));
  const WordGraph graph =
      build_graph(spoken(text, {.pattern = R"((?<word>\S+) \[(?<sounds>.*?)\] (\S+) (?<frequency>\d+))",
                                .notation = Notation::symbols}));
  EXPECT_EQ(sounds_in(graph.list()), (Words{"人=ren2", "水=shui3"}));
  EXPECT_EQ(graph.frequency(1), 9);
  EXPECT_EQ(words_of(read("3=cold\n", "a.txt", {.pattern = R"((?<frequency>\d)=(\w+))"})), Words{"cold"});
  EXPECT_TRUE(mentions(error_of([] { read(std::string(100'000, 'a'), "a.txt", {.pattern = ".*=(.)"}); }),
                       "leading .*"));
}

TEST(Notations, BarePronunciationsNameThemselves) {
  const Words expected{"/IY T/=IY T", "/S IY/=S IY", "/T IY/=T IY"};
  EXPECT_EQ(sounds_in(spoken("T IY1\nS IY1\nIY1 T\nT IY0\n", {.sound_column = "1"})), expected);
  EXPECT_EQ(sounds_in(spoken("T IY1\nS IY1\nIY1 T\n")), expected);
  EXPECT_EQ(sounds_in(spoken("T IY\t5\nS IY\t9\nIY T\t2\n", {.sound_column = "1"})), expected);
  EXPECT_EQ(sounds_in(spoken("T\tIY\nS\tIY\nIY\tT\n", {.sound_column = "1"})), expected);
  EXPECT_EQ(words_of(spoken("tʃ ɪ n\ndʒ ɪ n\n")), (Words{"/dʒ ɪ n/", "/tʃ ɪ n/"}));
  EXPECT_EQ(words_of(spoken("/ba˧ lo˧/\n/ka˧ fe˧/\n")), (Words{"/b a ˧ l o ˧/", "/k a ˧ f e ˧/"}));
  EXPECT_EQ(words_of(spoken("ipa\nsiː\n")), Words{"/s iː/"});
  EXPECT_EQ(words_of(spoken("siː sea\ntiː tea\n", {.sound_column = "1"})), (Words{"sea", "tea"}));
  EXPECT_EQ(words_of(spoken("B B IY1\nT T IY1\n")), (Words{"b", "t"}));
}

TEST(Notations, PhrasesGetAdvice) {
  EXPECT_TRUE(mentions(
      error_of([] { read("an ba\t/an˧ ba˧/\nba ca\t/ba˧ ka˧/\nca da\t/ka˧ za˧/\nda e\t/za˧ e˧/\n"); }),
      "--sounds"));
}

TEST(SoundFrequencies, ASpellingCountsOnce) {
  const std::string text = "to T UW1\nto(2) T AH0\ntwo T UW1\nta T AH1\n";
  const std::vector<Norms> rows =
      norms(build_graph(spoken(text, {.frequencies = file_of("to 800\ntwo 30\nta 2\n")})),
            Words{"two", "ta", "to(2)"});
  EXPECT_EQ(std::pair(*rows[0].frequency, *rows[0].own_frequency), std::pair(830.0, 30.0));
  EXPECT_EQ(rows[1].frequency, 2);
  EXPECT_EQ(rows[2].own_frequency, std::nullopt);
  const WordGraph table =
      build_graph(spoken("word,count,ipa\nthe,9,ðə\nthe,9,ði\nlead,7,lid\nlead,3,lɛd\nof,5,\"ɒv, əv\"\n",
                         {.first_variant = false}));
  std::vector<std::optional<double>> frequencies;
  for (const WordId id : table.ids()) frequencies.push_back(table.frequency(id));
  EXPECT_EQ(frequencies, (std::vector<std::optional<double>>{7, 3, 5, {}, 9, {}}));
}

TEST(SoundFrequencies, LogarithmsAddAsTheirCounts) {
  const auto total = [](const WordList& list) { return build_graph(list).frequency(0).value(); };
  EXPECT_NEAR(total(spoken("word,ipa,Zipf\nsea,si,2\nsee,si,3\n")), std::log10(1100), 1e-12);
  EXPECT_NEAR(total(read("word,Lg10WF\nsea,2\nSea,3\nsea,2\n")), std::log10(1200), 1e-12);
  EXPECT_NEAR(total(spoken("sea\tsi\nsee\tsi\n", {.frequencies = file_of("word,zipf\nsea,2\nsee,3\n")})),
              std::log10(1100), 1e-12);
  EXPECT_NEAR(total(read("sea 2\nsea 2\n", "a.txt", {.frequency_scale = FrequencyScale::logarithmic})),
              std::log10(200), 1e-12);
  EXPECT_EQ(total(read("word,logins\nsea,2\nsea,5\n", "a.txt", {.frequency_column = "logins"})), 7);
  EXPECT_TRUE(mentions(error_of([] {
                         read_word_files({file_of("word,zipf\na,2\n"), file_of("word,count\na,5\n")});
                       }),
                       "--frequency-scale"));
}

TEST(SoundNames, WordsComeBeforeNamesAndOnlyRanksThem) {
  EXPECT_EQ(sounds_in(spoken("Job\td͡ʒ oʊ b\njob\td͡ʒ ɑ b\n")), Words{"job=d͡ʒ ɑ b"});
  const WordList list =
      spoken("bea B IY1\nbee B IY1\nbe B IY1\nkea K IY1\nkey K IY1\nxie SH IY1\n", {.only = "@builtin"});
  EXPECT_EQ(words_of(list), (Words{"be", "key"}));
  EXPECT_TRUE(mentions(list.why_missing("bea"), "--only @builtin"));
  EXPECT_EQ(words_of(spoken("be B IY1\nbee B IY1\n", {.only = file_of("bee 9\nbe 2\n")})), Words{"bee"});
}

}  // namespace
}  // namespace wordgraph::test
