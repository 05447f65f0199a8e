// Phonemes as the field counts them, and their shapes.
#include "support/spoken.hpp"

namespace wordgraph::test {
namespace {

// Of a dictionary of just these transcriptions.
Words phonemes_in(const Words& transcriptions, const ReadOptions& options = {}) {
  std::string text;
  for (std::size_t at = 0; at < transcriptions.size(); ++at)
    text += "word" + std::string(at, 's') + "y\t" + transcriptions[at] + '\n';
  const WordList list = spoken(text, options);
  Words found;
  for (std::size_t at = 0; at < transcriptions.size(); ++at)
    found.push_back(list.sounds_of("word" + std::string(at, 's') + 'y'));
  return found;
}

TEST(Phonemes, DiphthongsAndAffricatesAreWhole) {
  EXPECT_EQ(phonemes_in({"/ˈtʃaɪ/", "/dʒɔɪn/", "/ˈnʌt.ʃɛl/", "/ˈsiɪŋ/", "/ˈdɹɔːɪŋ/"}),
            (Words{"tʃ aɪ", "dʒ ɔɪ n", "n ʌ t ʃ ɛ l", "s i ɪ ŋ", "d ɹ ɔː ɪ ŋ"}));
  EXPECT_EQ(phonemes_in({"tS\"aIld", "dZ\"OI", "k\"aU"}), (Words{"tS aI l d", "dZ OI", "k aU"}));
  EXPECT_EQ(phonemes_in({"h a ʊ̯ s", "m a ʊ̯ s", "n ʌ t ʃ"}), (Words{"h aʊ̯ s", "m aʊ̯ s", "n ʌ t ʃ"}));
  EXPECT_EQ(phonemes_in({"/t͡ʃɪp/", "/nʌtʃɛl/"}), (Words{"t͡ʃ ɪ p", "n ʌ t ʃ ɛ l"}));
  EXPECT_EQ(phonemes_in({"b aɪ t", "n a ɪ v"}), (Words{"b aɪ t", "n a ɪ v"}));
  EXPECT_EQ(phonemes_in({"/tʃaɪ/"}, {.digraphs = {"tʃ"}}), Words{"tʃ a ɪ"});
  EXPECT_EQ(phonemes_in({"/ˈtʃaɪ/", "/ˈaɪ/"}, {.stress = true}), (Words{"ˈtʃ aɪ", "ˈaɪ"}));
  const WordList list = spoken("bite\t/baɪt/\nbit\t/bɪt/\n");
  EXPECT_EQ(list.normalize("/taɪ/"), "/t aɪ/");
  EXPECT_TRUE(spoken("chip\tt͡ʃ ɪ p\nship\tʃ ɪ t\n").contains("/tʃɪp/"));
  EXPECT_EQ(phonemes_in({"/tɛi.dən/", "/blɛi.ə/", "/xə.ɪnt/"}),
            (Words{"t ɛi d ə n", "b l ɛi ə", "x ə ɪ n t"}));
  EXPECT_TRUE(mentions(list.notices().at(0), "joined aɪ"));
}

TEST(Phonemes, AToneIsOneOrNone) {
  EXPECT_EQ(phonemes_in({"/ma˨˩˦/", "/ba˧ˀ˥ ma˥/", "/ma⁵⁵/"}), (Words{"m a ˨˩˦", "b a ˧ˀ˥ m a ˥", "m a ⁵⁵"}));
  EXPECT_EQ(phonemes_in({"/ma˨˩˦/", "/ba˧ˀ˥/", "/pa55/", "/lǎ/"}, {.ignore_tones = true}),
            (Words{"m a", "b a", "p a", "l a"}));
  EXPECT_EQ(phonemes_in({"ma214", "ɕjɛn51"}), (Words{"m a 214", "ɕ j ɛ n 51"}));
  EXPECT_EQ(phonemes_in({"m ai3", "b ai4"}, {.ignore_tones = true}), (Words{"m ai", "b ai"}));
  EXPECT_EQ(phonemes_in({"m2:_H"}, {.notation = Notation::xsampa, .ignore_tones = true}), Words{"m 2:"});
}

TEST(Phonemes, EachCharacterOfDiscIsOne) {
  EXPECT_EQ(phonemes_in({"'_Et", "'k)-z@", "g/s", "=an", "#t", "nVtSEl"}),
            (Words{"_ E t", "k ) z @", "g / s", "= a n", "# t", "n V t S E l"}));
  EXPECT_EQ(phonemes_in({"b§ZuR", "matS"}), (Words{"b § Z u R", "m a t S"}));
  EXPECT_EQ(phonemes_in({"k.).z.@.", "g./.s."}), (Words{"k ) z @", "g / s"}));
  EXPECT_EQ(phonemes_in({"\"k.#.t.", "k.$.\"t."}), (Words{"k # t", "k $ t"}));
  EXPECT_EQ(phonemes_in({"b )", "d | k"}), (Words{"b )", "d | k"}));
  EXPECT_EQ(sounds_in(spoken("cart k # t\ncat k { t # a pet\n")), (Words{"cart=k # t", "cat=k { t"}));
  EXPECT_EQ(spoken("#t\nk#t\n{t\n", {.sound_column = "1"}).size(), 3U);
  EXPECT_EQ(sounds_in(spoken("phon\tword\n#t\tart\n{t\tat\n")), (Words{"art=# t", "at={ t"}));
  EXPECT_TRUE(mentions(error_of([] { phonemes_in({"baIt", "tS{t"}); }), "--notation characters"));
}

TEST(Phonemes, MarksAreNone) {
  EXPECT_EQ(phonemes_in({"/ɡæp/", "/↗no‖/", "/so|ɡo/"}), (Words{"g æ p", "n o", "s o g o"}));
  EXPECT_EQ(phonemes_in({"m.a-t.a", "n.a.t"}), (Words{"m a t a", "n a t"}));
  EXPECT_EQ(phonemes_in({"K AE1 - T IY0", "K AE1 T"}), (Words{"K AE T IY", "K AE T"}));
  EXPECT_EQ(phonemes_in({R"(a=\a)", R"(|\|\a<R>)", R"(a-\n=||)"}, {.notation = Notation::xsampa}),
            (Words{R"(a =\ a)", R"(|\|\ a)", "a n="}));
  EXPECT_EQ(phonemes_in({"k:'æ:t", "tʃ:'aɪ:l:d", "k:'a::t"}), (Words{"k æ t", "tʃ aɪ l d", "k aː t"}));
  EXPECT_EQ(phonemes_in({"ma:na:t", "ka:le:"}), (Words{"m aː n aː t", "k aː l eː"}));
}

TEST(Phonemes, ArpabetIsTypedInEitherCase) {
  const WordList list = spoken("it IH1 T\nto T UW1\n", {.alphabet = {"ih", "t", "zh"}});
  EXPECT_EQ(words_of(list), Words{"it"});
  EXPECT_TRUE(mentions(list.notices().back(), "'zh'"));
  EXPECT_EQ((Words{list.normalize("/AE/"), list.normalize("/t ih1/")}), (Words{"/AE/", "/T IH/"}));
}

Words shapes_of(const WordList& list, const Words& words) {
  Words found;
  for (const MoreNorms& one : more_norms(build_graph(list), words))
    found.push_back(one.shape + (one.syllables ? std::to_string(*one.syllables) : ""));
  return found;
}

TEST(Shapes, GoByTheVowelsOfEachScriptAndNotation) {
  EXPECT_EQ(shapes_of(make_words({"a"}), {"yes", "gym", "élève", "λόγος", "чай", "사랑", "b4"}),
            (Words{"CVC", "CVC", "VCVCV", "CVCVC", "CVC", "", ""}));
  EXPECT_EQ(shapes_of(make_words({"ship"}, {.digraphs = {"sh"}}), {"ship"}), Words{"CVC"});
  EXPECT_EQ(shapes_of(spoken("yellow Y EH1 L OW0\n", {.stress = true}), {"yellow", "unknown"}),
            (Words{"CVCV2", ""}));
  EXPECT_EQ(shapes_of(spoken("button\t/bʌtn̩/\nmai\t/maɪ˨˩/\ntu\t/ty/\n"), {"button", "mai", "tu"}),
            (Words{"CVCV2", "CV1", "CV1"}));
  EXPECT_EQ(shapes_of(spoken("bottle\tb\"A.4l=\ncurt\tk\"3`t\n"), {"bottle", "curt"}),
            (Words{"CVCV2", "CVC1"}));
  EXPECT_EQ(shapes_of(spoken("cart\tk#t\nbattle\tb{tP\n"), {"cart", "battle"}), (Words{"CVC1", "CVCV2"}));
  EXPECT_EQ(shapes_of(spoken("huit\t8it\nbon\tb§\n"), {"huit", "bon"}), (Words{"CVC1", "CV1"}));
  EXPECT_EQ(words_of(make_words({"cat", "stop", "ate"}, {.shapes = {"cvc", "VCV"}})), (Words{"ate", "cat"}));
  EXPECT_TRUE(mentions(error_of([] { make_words({"cat"}, {.shapes = {"CAT"}}); }), "--shape"));
}

}  // namespace
}  // namespace wordgraph::test
