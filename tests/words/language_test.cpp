#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

TEST(Language, TurkishKeepsItsTwoKindsOfI) {
  const Words entries{"KIR", "KİR", "KI\u0307L"};
  EXPECT_TRUE(mentions(all_notices(make_words(entries)), "--language tr"));
  for (const char* tag : {"tr", "az-Latn", "TR_tr"}) {
    const WordList list = make_words(entries, {.language = tag});
    EXPECT_EQ(words_of(list), (Words{"kil", "kir", "kır"}));
    EXPECT_EQ(list.normalize("KIR"), "kır");
    EXPECT_EQ(all_notices(list), "");
  }
  EXPECT_TRUE(mentions(error_of([] { make_words({}, {.language = "turkish"}); }), "such as tr"));
}

TEST(Language, GermanNounsAreNoNames) {
  Words entries{"Haus"};
  for (const std::string& word : oracle::random_words(1, {"a", "b", "c"}, 5, 5, 400))
    entries.insert(entries.end(), {"e" + word, "E" + word});
  EXPECT_FALSE(make_words(entries).contains("haus"));
  EXPECT_TRUE(make_words(entries, {.language = "de"}).contains("haus"));
}

TEST(Language, AFinalFormIsTheSameLetter) {
  const BuildOptions edits{.moves = {Move::substitute, Move::insert_delete}};
  const Words entries{"בן", "בני", "בנ", "סירופ", "φως", "φωσα"};
  EXPECT_EQ(neighbors(build_graph(make_words(entries), edits), "φως"), Words{});
  const WordGraph graph = build_graph(make_words(entries, {.avoid = {"סירוף"}, .language = "he"}), edits);
  EXPECT_EQ(words_of(graph.list()), (Words{"φως", "φωσα", "בן", "בני"}));
  EXPECT_EQ(shortest_ladders(graph, "בנ", "בני").first(), (Ladder{"בן", "בני"}));
  EXPECT_EQ(step_between(graph, "φως", "φωσα").value().change, "+α");
  EXPECT_EQ(connect(graph, "בני", "אן", make_words({"בנ", "אן"}, {.language = "he"})).ladder,
            (Ladder{"בני", "בן", "אן"}));
}

TEST(Language, LookAlikesAreItsOwnLetters) {
  const WordList romanian = make_words({"șase", "şase", "ŢARĂ", "t\u0327ară"}, {.language = "ro"});
  EXPECT_EQ(words_of(romanian), (Words{"șase", "țară"}));
  EXPECT_TRUE(romanian.contains("Şase"));
  EXPECT_EQ(words_of(make_words({"كي", "کی"}, {.language = "fa"})), Words{"کی"});
  EXPECT_EQ(make_words({"șase", "şase"}).size(), 2U);
}

TEST(Language, AccentsGoUnlessTheLetterIsItsOwn) {
  const auto plain = [](const char* tag, const char* word) {
    return words_of(make_words({word}, {.language = tag, .ignore_accents = true})).at(0);
  };
  EXPECT_EQ(plain("", "ÑANDÚ"), "nandu");
  EXPECT_EQ(plain("es", "ÑANDÚ"), "ñandu");
  EXPECT_EQ(plain("ru", "ёжи\u0301й"), "ежий");
  EXPECT_EQ(plain("el", "ᾄσμα"), "ασμα");
  EXPECT_EQ(plain("", "łódźøß"), "lodzoß");
  EXPECT_EQ(plain("pl", "łódźé"), "łódźe");
  EXPECT_EQ(plain("vi", "đấtà"), "đâta");
  EXPECT_EQ(plain("", "किताबが사과שָׁ"), make_words({}).normalize("किताबが사과שָׁ"));
  EXPECT_EQ(builtin_words({.ignore_accents = true}).normalize("CAFÉ"), "cafe");
  EXPECT_TRUE(builtin_words({.ignore_accents = true}).contains("cafe"));
  EXPECT_EQ(
      words_of(read("más\nmes\n", "a.txt", {.exclude = {file_of("mes\nmés\n")}, .ignore_accents = true})),
      Words{"mas"});
}

}  // namespace
}  // namespace wordgraph::test
