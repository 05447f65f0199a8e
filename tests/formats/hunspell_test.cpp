#include <fstream>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

std::filesystem::path dictionary(const std::string& affixes, const std::string& stems,
                                 const std::string& name = "words") {
  std::filesystem::path path = file_of("9\n" + stems, name + ".dic");
  std::ofstream(std::filesystem::path(path).replace_extension(".aff"), std::ios::binary) << affixes;
  return path;
}

Words forms(const std::string& affixes, const std::string& stems, ReadOptions options = {}) {
  options.expand = true;
  return words_of(read_words(dictionary("SET UTF-8\n" + affixes, stems), options));
}

TEST(Hunspell, MarkedEntriesAreNoWords) {
  const std::string marks = "FORBIDDENWORD f\nNEEDAFFIX n\nONLYINCOMPOUND c\nSFX S Y 1\nSFX S 0 s .\n";
  const std::string stems = "fish/S\nfishs/f\ntong/Sn\ncran/Sc\nmart/c\nmart\n";
  const WordList list = read_words(dictionary(marks, stems));
  EXPECT_EQ(words_of(list), (Words{"fish", "mart"}));
  EXPECT_TRUE(mentions(all_notices(list), "--expand"));
  EXPECT_EQ(forms(marks, stems), (Words{"fish", "mart", "tongs"}));
}

TEST(Hunspell, AffixesStripMatchAndCombine) {
  EXPECT_EQ(
      forms("SFX D Y 3\nSFX D y ied [^aeiou]y\nSFX D 0 ed [aeiou]y\nSFX D 0 d é\n", "try/D\nplay/D\nné/D\n"),
      (Words{"né", "néd", "play", "played", "tried", "try"}));
  EXPECT_EQ(forms("PFX R Y 1\nPFX R 0 re .\nPFX U N 1\nPFX U 0 un d\nSFX S Y 1\nSFX S 0 s .\n", "do/RUS\n"),
            (Words{"do", "dos", "redo", "redos", "undo"}));
  EXPECT_EQ(forms("SFX A Y 1\nSFX A go went go\n", "go/A\n"), Words{"go"});
  EXPECT_EQ(forms("FULLSTRIP\nSFX A Y 1\nSFX A go went go\n", "go/A\n"), (Words{"go", "went"}));
}

TEST(Hunspell, AnAffixMayAllowOrNeedAnother) {
  const std::string plural = "SFX S Y 1\nSFX S 0 s/S .\n";
  EXPECT_EQ(forms(plural, "a/S\n"), (Words{"a", "as", "ass"}));
  EXPECT_EQ(forms("NEEDAFFIX !\nSFX E Y 1\nSFX E 0 e/S! .\n" + plural, "a/E\n"), (Words{"a", "aes"}));
  EXPECT_EQ(forms("PFX U Y 1\nPFX U 0 un .\nSFX B Y 1\nSFX B 0 able/U .\n", "do/B\n"),
            (Words{"do", "doable", "undoable"}));
  EXPECT_EQ(forms("PFX U Y 1\nPFX U 0 un/B .\nSFX B Y 1\nSFX B 0 able .\n", "do/U\n"),
            (Words{"do", "undo", "undoable"}));
  EXPECT_EQ(forms("CIRCUMFIX X\nPFX G Y 1\nPFX G 0 ge/X .\nSFX T Y 2\nSFX T en t/GX en\nSFX T en e/G en\n",
                  "sagen/T\n"),
            (Words{"gesagt", "sage", "sagen"}));
  EXPECT_EQ(forms("COMPLEXPREFIXES\nPFX A Y 1\nPFX A 0 a/B .\nPFX B Y 1\nPFX B 0 b .\n", "x/A\n"),
            (Words{"ax", "bax", "x"}));
}

TEST(Hunspell, FlagsComeInEverySpelling) {
  for (const auto& [affixes, stem] : std::vector<std::pair<const char*, const char*>>{
           {"FLAG long\nSFX Ab Y 1\nSFX Ab 0 s .\nSFX bZ Y 1\nSFX bZ 0 x .\n", "pan/AbZz\n"},
           {"FLAG num\nSFX 0 Y 1\nSFX 0 0 s .\nSFX 1 Y 1\nSFX 1 0 x .\n", "pan/12,0 po:noun\n"},
           {"FLAG UTF-8\nSFX é Y 1\nSFX é 0 s .\nSFX è Y 1\nSFX è 0 x .\n", "pan/é\r\n"},
           {"AF 2\nAF X\nAF \xE9 # two\nSFX \xE9 Y 1\nSFX \xE9 0 s .\nSFX \xE8 Y 1\nSFX \xE8 0 x .\n",
            "pan/2\t7\n"}}) {
    EXPECT_EQ(forms(affixes, stem), (Words{"pan", "pans"})) << affixes;
  }
}

TEST(Hunspell, TheAffixFileGivesEncodingSpellingAndLanguage) {
  EXPECT_EQ(
      words_of(read_words(dictionary("\uFEFFSET ISO8859-13\r\n", encoded("šuo\nžąsis\n", "ISO-8859-13")))),
      (Words{"šuo", "žąsis"}));
  EXPECT_EQ(forms("OCONV 3\nOCONV ĳ ij\nOCONV s_ z\nOCONV ĳs eis\nIGNORE -\n", "wĳn\nsa-us\nĳs\n"),
            (Words{"eis", "sauz", "wijn"}));
  EXPECT_EQ(forms("LANG tr_TR\n", "IRAK\n"), Words{"ırak"});
  EXPECT_EQ(words_of(read_words(dictionary("SET UTF-8\n", "IRAK\n", "tr_TR"))), Words{"ırak"});
  EXPECT_EQ(forms("LANG tr_TR\n", "IRAK\n", {.language = "en"}), Words{"irak"});
}

// Suffixes that shorten, and parts of a syllable, must not be ruled out by length.
TEST(Hunspell, AskingForALengthGivesThoseOfTheWholeExpansion) {
  const std::string affixes =
      "PFX P Y 2\nPFX P 0 re .\nPFX P ab 0 ab\nSFX A Y 3\nSFX A 0 xyz/B .\nSFX A 0 \u11AB/B \u1161\nSFX A 0 "
      "\u094Dष/B क\n"
      "SFX B Y 3\nSFX B xyz q z\nSFX B 0 \u1100\u1161 .\nSFX B 0 ि .\n";
  const std::string stems = "abc/PA\nabcde/PA\n\u1109\u1161/A\nक/AP\n";
  const Words all = forms(affixes, stems);
  ASSERT_GT(all.size(), 40U);
  for (std::size_t length = 1; length <= 11; ++length) {
    const ReadOptions options{.min_length = length, .max_length = length};
    EXPECT_EQ(forms(affixes, stems, options), words_of(make_words(all, options))) << length;
  }
}

TEST(Hunspell, OnlyFormsOfTheAskedLengthsCountAgainstTheLimit) {
  const std::string affixes = "SFX S Y 2\nSFX S 0 s .\nSFX S 0 ed .\n";
  EXPECT_EQ(forms(affixes, "pan/S\npin/S\n", {.max_words = 6}).size(), 6U);
  EXPECT_TRUE(mentions(error_of([&] { forms(affixes, "pan/S\npin/S\n", {.max_words = 5}); }), "--max-words"));
  EXPECT_EQ(forms(affixes, "pan/S\npin/S\n", {.lengths_of = {"cold"}, .max_words = 2}),
            (Words{"pans", "pins"}));
  const std::string refusal =
      error_of([&] { forms(affixes, "pan/S\npin/S\n", {.lengths_of = {"cold"}, .max_words = 1}); });
  EXPECT_TRUE(mentions(refusal, "--max-words"));
  EXPECT_FALSE(mentions(refusal, "--length"));
}

TEST(Hunspell, HangulInItsPartsIsCountedBySyllables) {
  // One suffix closes the stem's last syllable, and the other adds one.
  const std::string affixes =
      "SET UTF-8\nOCONV 1\nOCONV \u1100\u1161 가\nSFX S Y 2\nSFX S 0 \u11AB .\nSFX S 0 \u1103\u1161 .\n";
  EXPECT_EQ(forms(affixes, "\u1100\u1161/S\n", {.max_length = 1, .max_words = 2}), (Words{"가", "간"}));
  EXPECT_EQ(forms(affixes, "\u1100\u1161/S\n", {.min_length = 2, .max_words = 1}), Words{"가다"});
}

TEST(Hunspell, SlipsArePassedOverWithANotice) {
  for (const char* affixes : {"SFX S Y 2\nSFT S 0 s .\nSFX S 0 x y\n", "SFX S Y 1\nSFX S 0 s [ab]]\n",
                              "SFX X Y 0\nSFX X 0 x .\nSFX S Y 1\nSFX S 0 s .\n"}) {
    const WordList list = read_words(dictionary(affixes, "cab/SX\n"), {.expand = true});
    EXPECT_EQ(words_of(list), (Words{"cab", "cabs"})) << affixes;
    EXPECT_TRUE(mentions(all_notices(list), "(line 2)")) << affixes;
  }
}

TEST(Hunspell, WithoutSetItIsUtf8UnlessAnotherIsNamed) {
  const auto saved = [](const char* encoding) {
    return dictionary(encoded("SFX é Y 1\nSFX é 0 ð .\n", encoding), encoded("þú/é\n", encoding));
  };
  EXPECT_EQ(words_of(read_words(saved("UTF-8"), {.expand = true})), (Words{"þú", "þúð"}));
  EXPECT_TRUE(mentions(error_of([&] { read_words(saved("latin1")); }), "--encoding"));
  EXPECT_EQ(words_of(read_words(saved("latin1"), {.encoding = "latin1", .expand = true})),
            (Words{"þú", "þúð"}));
}

TEST(Hunspell, TheFirstEntryOrStemDecidesWhatIsForbidden) {
  const std::string marks = "FORBIDDENWORD f\nWARN w\nSFX S Y 1\nSFX S 0 s .\nSFX E Y 1\nSFX E 0 es .\n";
  EXPECT_EQ(forms(marks, "cat\ncat/f\ndog/f\ndog\n"), Words{"cat"});
  EXPECT_EQ(forms(marks, "axe/fS\nax/E\n"), Words{"ax"});
  EXPECT_EQ(forms(marks, "axe/S\nax/fE\n"), (Words{"axe", "axes"}));
  EXPECT_EQ(forms(marks + "PFX U Y 1\nPFX U 0 un .\n", "dos/U\nundo/fS\n"), (Words{"dos", "undos"}));
  EXPECT_EQ(forms(marks, "new/fS\nnews\n"), Words{"news"});
  EXPECT_EQ(forms(marks, "cat/wS\ndog\n"), (Words{"cat", "cats", "dog"}));
  EXPECT_EQ(forms("FORBIDWARN\n" + marks, "cat/wS\ndog\n"), Words{"dog"});
}

TEST(Hunspell, AFaultNamesItsLine) {
  for (const char* affixes : {"#\nSFX A Y x\n", "SFX A Y 2\nSFX A 0 s .\n", "SFX A Y 1\nSFX B 0 s .\n",
                              "SFX A Y 1\nSFX A 0\n", "SFX A Y 1\nSFX A 0 s [ab\n", "\nFLAG wide\n",
                              "\nSET klingon\n", "FLAG num\nNEEDAFFIX x\n", "OCONV 1\nOCONV a\n"}) {
    EXPECT_TRUE(mentions(error_of([&] { read_words(dictionary(affixes, "a/A\n")); }), "words.aff, line 2"))
        << affixes;
  }
  EXPECT_TRUE(mentions(error_of([] { read("1\na/A\n", "lone.dic", {.expand = true}); }), "lone.aff"));
  EXPECT_TRUE(mentions(all_notices(read("a\n", "a.txt", {.expand = true})), "--expand has no effect"));
}

}  // namespace
}  // namespace wordgraph::test
