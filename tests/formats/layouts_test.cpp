#include <algorithm>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

struct Form {
  const char* name;
  const char* text;
};

std::optional<double> frequency(const WordList& list, const char* word) {
  const WordGraph graph = build_graph(list);
  return graph.frequency(graph.find(word).value());
}

TEST(Layouts, EveryFormGivesTheSameWords) {
  for (const auto& [name, text] : std::vector<Form>{
           {"plain.txt", "nan\nword\nété\n"},
           {"no-last-line-end.txt", "nan\rword\rété"},
           {"dos.txt", "nan\r\nword\r\nété\r\n\x1A"},
           {"padded.txt", "# note\n\n\u200Bnan \n\tword\u00A0\n \nété\nnan\n"},
           {"decomposed.txt", "nan\nword\ne\u0301te\u0301\n"},
           {"titled.txt", "Tournament list, 3rd edition\n\nNAN\nWORD\nÉTÉ\n"},
           {"section.txt", "[Easy]\nword\nnan\nété\n"},
           {"counted.txt", "3\nword\nnan\nété\n"},
           {"commas.txt", "word, nan,été,"},
           {"spaces.txt", "word  nan été\n"},
           {"quoted-line.txt", "'word', 'nan', 'été'"},
           {"quoted-lines.txt", "\"nan\"\n\"word\"\n\"été\"\n"},
           {"array.json", R"(["word", "nan", "\u00e9t\u00e9", null])"},
           {"python.txt", "words = [\n  'word',  # first\n  'nan', \"été\",\n]"},
           {"fenced.json", "```json\n[\"word\", \"nan\", \"été\"]\n```\n"},
           {"commented.json", "// exported\n[\"word\", \"nan\", \"été\"]"},
           {"total.csv", "word,count\nword,7\nnan,5\nété,3\nTotal,15\n"},
           {"synonyms.csv", "word,synonyms\nword,a;b\nnan,c;d\nété,e;f\n"},
           {"titled-line.txt", "My words\nword, nan, été\n"},
           {"many-phrases.txt", "word count\nice cream 9\nword 7\nnew york 6\nnan 5\nhot dog 4\nété 3\n"},
           {"numbered.csv", "#,Word,POS\n1,word,n\n2,nan,n\n3,été,n\n"},
           {"words.ts",
            "import { A } from './a';\n// it's ['x', 'y']\nexport const W: string[] = [\n'word', /* n */ "
            "'nan',\n'été',\n] as const;\nexport default W;\n"},
           {"sizes.js", "const SIZES = [4, 5];\nmodule.exports = { words: ['word', 'nan', 'été'] };\n"},
           {"records.ts", "const W = [{word: 'word', pos: 'n'}, {word: 'nan'}, {word: 'été'}] as const;"},
           {"Words.java", "class W { static String[] ALL = new String[]{\"word\", \"nan\", \"été\"}; }"},
           {"words.R", "library(x)\nwords <- c(\"word\", \"nan\", \"été\")\n"},
           {"strings.txt", "'word', 'nan',\n'été',\n"},
           {"lists-in-cells.tsv", "word\ttags\nword\t['a', 'b']\nnan\t['c', 'd']\nété\t['e', 'f']\n"},
           {"call-in-a-list.txt", "nan\nword\nf('a','b')\nété\n"},
           {"half-emoji.json", R"(["word", "\ud83d", "nan", "x\udc00", "\ud83d\ude00", "été"])"},
           {"hashes.csv", "# made by hand\nid,word\n#1,word\n# a note\n#2,nan\n3,été\n"},
           {"cell-starts-a-line.csv", "word,note\nword,\"\nhen,b\"\nnan,\",\nfox,c\"\nété,x\n"},
           {"set.txt", "{'word', 'nan', 'été'}"},
           {"bare.txt", "[word, nan, été]"},
           {"curly.txt", "[“word”, “nan”, “été”]"},
           {"counts.json", R"({"word": 3, "nan": 2, "été": 1})"},
           {"wrapped.json", R"({"begin": "ward", "words": ["word", "nan", "été"]})"},
           {"frame.json",
            R"({"word": {"0": "word", "1": "nan", "2": "été"}, "n": {"0": 9, "1": 5, "2": 4}})"},
           {"records.jsonl",
            "{\"word\": \"word\", \"pos\": \"n\"}\n{\"word\": \"nan\"}\n{\"pos\": \"n\", \"word\": \"été\"}"},
           {"rows.json", R"([["word", 5], ["nan", 9], ["été", 2]])"},
           {"spell.dic", "3\n\tlicence text\nword/SM\nnan po:noun\nété/X\tst:été\n"},
           {"unnamed-dic.txt", "30\nword/SM\nnan/A\nété\n"},
           {"header.csv", "Spelling\nword\nnan\nété\n"},
           {"no-header.csv", "word,7\nnan,5\nété,3\n"},
           {"korean-header.tsv", "품사\t단어\nn\tword\nn\tnan\nn\tété\n"},
           {"foreign-header.csv", "Wort;Anzahl\nword;7\nnan;5\nété;3\n"},
           {"excel.csv", "\uFEFFsep=|\nMy list\n|\ncount|word\n7|word\n||\n5|nan\n3|été\n"},
           {"data-like-title.csv", "Exported,2024\nword,count\nword,7\nnan,5\nété,3\n"},
           {"joined.csv", "word,count\nword,7\nword,count\nnan,5\nété,3\n"},
           {"heading-like-rows.csv", "word,pos\nword,noun\nnan,term\nété,noun\n"},
           {"notes.csv", "word,note\nword,\"two\nlines, \"\"quoted\"\"\"\nnan,x\nété,y\n"},
           {"stray-quote.tsv", "\"\t9\nword\t7\nnan\t5\nété\t3\n\"\t2\n"},
           {"sparse.tsv", "word\tcount\nword\t\nnan\t\nété\t\n"},
           {"uniq.txt", "Top words\n     70 word\n      5 nan\n      3 été\n"},
           {"phrases.txt", "My word list\nword 70\nice cream 9\nnan 5\nété 3\n"},
           {"thousands.txt", "word 1,234\nnan 12,345\nété 3,000\n"},
           {"r.txt", "\"word\" \"count\"\n\"1\" \"word\" 9\n\"2\" \"nan\" 5\n\"3\" \"été\" 3\n"},
       }) {
    EXPECT_EQ(words_of(read(text, name)), (Words{"nan", "word", "été"})) << name;
  }
}

TEST(Layouts, ListMarksAreNeitherWordsNorCounts) {
  for (const char* text :
       {"- word\n- ice cream\n- cord\n- card\n", "Monday\n1.\tword\n2.\tcord\n1.\tcard\n"}) {
    EXPECT_EQ(words_of(read(text)), (Words{"card", "cord", "word"})) << text;
    EXPECT_TRUE(mentions(all_notices(read(text)), "skipped 1")) << text;
    EXPECT_EQ(words_of(read(text, "list.txt", {.top = 1})), Words{"word"}) << text;
  }
  EXPECT_EQ(words_of(read("1) a\n2) b c\n", "list.txt", {.any_chars = true})), (Words{"a", "b c"}));
}

TEST(Layouts, ImportsAndSentinelsInSourceCodeAreNoWords) {
  for (const char* text :
       {"import (\n\"fmt\"\n\"os\"\n)\nvar W = []string{\"cold\", \"cord\"}\n",
        "__all__ = [\"W\"]\nW = [\"cold\", \"cord\"]\n", R"(char* w[] = {"cold", "cord", NULL};)"}) {
    EXPECT_EQ(words_of(read(text)), (Words{"cold", "cord"})) << text;
  }
  EXPECT_EQ(words_of(read(R"(w = ["cold", "nil"])")), (Words{"cold", "nil"}));
}

TEST(Layouts, CleanListsGiveNoNotice) {
  for (const char* text :
       {"cold\nwarm\n", "COLD\nWARM\n", R"(["cold","warm"])", "word,count\ncold,2\nwarm,1\n"}) {
    EXPECT_EQ(all_notices(read(text)), "") << text;
  }
}

TEST(Layouts, GuessesAreAnnouncedWithAnExampleAndAnOption) {
  EXPECT_TRUE(mentions(all_notices(read("cold\nx-ray\nit's\n")),
                       "2 entries with spaces or punctuation, such as 'x-ray' (line 2); --any-chars"));
  EXPECT_TRUE(mentions(all_notices(read("9 cold\n5 warm\n")),
                       "column 2 ('cold') for the words; took column 1 ('9') for frequencies; see --column"));
  EXPECT_TRUE(mentions(all_notices(read("2\ncold/S\nwarm\n", "a.dic")), "stems"));
  EXPECT_TRUE(mentions(all_notices(read("word;count\ncold;1.234\nwarm;5\n")), "thousands"));
  EXPECT_TRUE(mentions(all_notices(read("word,count\ncold,many\nwarm,5\n,7\n")), "'cold,many' (line 2)"));
}

TEST(Layouts, AmbiguousColumnsAreRefusedUntilNamed) {
  const std::string text = "english,german\ncold,kalt\nwarm,lau\n";
  EXPECT_TRUE(mentions(error_of([&] { read(text); }), "--column"));
  EXPECT_TRUE(mentions(error_of([&] { read(text, "a.csv", {.column = "french"}); }), "no column 'french'"));
  EXPECT_EQ(words_of(read(text, "a.csv", {.column = "German"})), (Words{"kalt", "lau"}));
  EXPECT_EQ(words_of(read("cold,kalt\nwarm,lau\n", "a.csv", {.column = "1"})), (Words{"cold", "warm"}));
  EXPECT_EQ(words_of(read("cold,kalt\nwarm,lau\n", "a.csv", {.column = "all"})).size(), 4U);
}

TEST(Layouts, UnusualHeadersAndGroupsNeedTheirName) {
  EXPECT_TRUE(mentions(all_notices(read("mot;sens\nchat;petit animal\nchar;gros engin\n")), "--column mot"));
  EXPECT_EQ(words_of(read("word,2019\nchat,12\nchut,3\n", "a.csv", {.column = "word"})),
            (Words{"chat", "chut"}));
  EXPECT_EQ(words_of(read("W\xF6rter,x\nkalt,y\n", "a.csv", {.encoding = "latin1", .column = "W\xF6rter"})),
            Words{"kalt"});
  EXPECT_EQ(read("cold word\nwarm cord\n", "grid.txt", {.column = "all"}).size(), 4U);
  EXPECT_EQ(
      read("word,n\nword,5\nward,3\n", "a.csv", {.column = "word", .exclude = {file_of("warm\nword\n")}})
          .size(),
      1U);
  const std::string groups = R"({"answers": ["cat", "cot"], "allowed": ["cut"]})";
  EXPECT_TRUE(mentions(error_of([&] { read(groups); }), "--column"));
  EXPECT_EQ(words_of(read(groups, "a.json", {.column = "allowed"})), Words{"cut"});
  EXPECT_EQ(read(groups, "a.json", {.column = "all"}).size(), 3U);
}

TEST(Layouts, FrequenciesFollowTheFilesMarks) {
  EXPECT_EQ(frequency(read("word,count\ncold,\"1,234\"\nwarm,5\n"), "cold"), 1234);
  EXPECT_EQ(frequency(read("word;count\ncold;1.234,5\nwarm;5\n"), "cold"), 1234.5);
  EXPECT_EQ(frequency(read("word;count\ncold;1,234\nwarm;5\n"), "cold"), 1.234);
  EXPECT_EQ(frequency(read("word;count\ncold;1.234\nwarm;0.5\n"), "cold"), 1.234);
  EXPECT_EQ(frequency(read("word\tfreq\ncold\t1\u202F234\nwarm\t2e3\n"), "cold"), 1234);
  EXPECT_EQ(frequency(read("word\tfreq\ncold\t4.300\nwarm\t850\n"), "cold"), 4300);
  EXPECT_EQ(frequency(read("word,count\ncold,１２\nwarm,5\n"), "cold"), 12);
  EXPECT_EQ(frequency(read("word,count\ncold,9\nwarm,5\ntotal,3\n"), "total"), 3);
  EXPECT_TRUE(mentions(error_of([] { read("id\tword\tpos\n", "header-only.tsv"); }), "no usable word"));
  EXPECT_EQ(frequency(read("Cold 5\ncold 7\nwarm 1\n"), "cold"), 12);
  EXPECT_EQ(frequency(read("1,cold,9\n2,warm,7\n3,cord,8\n"), "cold"), 9);
  EXPECT_EQ(frequency(read("1,cold\n2,warm\n3,cord\n"), "cold"), std::nullopt);
  EXPECT_EQ(frequency(read("rank,word\n7,cold\n3,warm\n"), "cold"), std::nullopt);
  EXPECT_TRUE(mentions(error_of([] { read("word,count\ncold,1,234\nwarm,5\n"); }), "line 2"));
}

TEST(Layouts, FrequenciesComeFromTheNamedPlace) {
  const std::string subtlex = "Word\tFREQcount\tCDcount\nCold\t5\t40\nwarm\t90\t3\n";
  EXPECT_EQ(frequency(read(subtlex), "cold"), 5);
  EXPECT_EQ(frequency(read("word,zipf,n\ncold,4.5,1\nwarm,3,9\n"), "cold"), 4.5);
  for (const char* column : {"cdcount", "3"})
    EXPECT_EQ(frequency(read(subtlex, "a.tsv", {.frequency_column = column}), "cold"), 40);
  EXPECT_EQ(frequency(read(subtlex, "a.tsv", {.frequency_column = "none"}), "cold"), std::nullopt);
  EXPECT_EQ(frequency(read("41 cold 9\n42 warm 7\n43 cord 8\n"), "cold"), 9);
  EXPECT_TRUE(
      mentions(error_of([&] { read(subtlex, "a.tsv", {.frequency_column = "n"}); }), "3 ('CDcount')"));
  EXPECT_TRUE(
      mentions(error_of([] { read("cold\n", "a.txt", {.frequency_column = "2"}); }), "--frequencies"));

  const WordList joined = read("cord 99\ncold 1\nwarm 2\n", "a.txt",
                               {.top = 2, .frequency_column = "CDcount", .frequencies = file_of(subtlex)});
  EXPECT_EQ(words_of(joined), (Words{"cold", "warm"}));
  EXPECT_EQ(frequency(joined, "cold"), 40);
  EXPECT_TRUE(
      mentions(error_of([] { builtin_words({.frequencies = file_of("cold\n")}); }), "no frequencies"));
}

TEST(Layouts, OnlyFrequenciesAreFrequencies) {
  for (const char* heading : {"length", "letter_count", "login_count", "frequency_rank", "n"}) {
    const WordList list = read(std::string("word,") + heading + "\ncat,200\nCat,300\nox,7\n");
    EXPECT_EQ(frequency(list, "cat"), std::nullopt) << heading;
    EXPECT_TRUE(mentions(all_notices(list), "--frequency-column 2")) << heading;
    EXPECT_EQ(frequency(read(std::string("word,") + heading + "\ncat,200\nCat,300\n", "a.csv",
                             {.frequency_column = "2"}),
                        "cat"),
              500);
  }
  for (const char* heading : {"Häufigkeit", "freqfilms2", "FREQcount", "per_million"})
    EXPECT_EQ(frequency(read(std::string("word,length,") + heading + "\ncat,3,9\nox,2,4\n"), "cat"), 9)
        << heading;
  EXPECT_EQ(frequency(read("cat\n", "a.txt", {.frequencies = file_of("word,n\ncat,9\nox,4\n")}), "cat"), 9);
}

TEST(Layouts, NothingIsCommonestInAnAlphabet) {
  for (const char* text :
       {"ant bee cat dog", "ant horse ox", "ami âne arc axe eau écu émi est été fée île ils",
        "3\nzoo/S\nant/S\nmud\n", "zap yak wet vat urn tap sad rat pin owl nut mud"}) {
    EXPECT_TRUE(mentions(error_of([&] { read(text, "a.txt", {.top = 1}); }), "--frequencies")) << text;
  }
  EXPECT_TRUE(mentions(error_of([] {
                         make_puzzles(graph_of({"bat", "cat", "hat"}), {.common_top = 2});
                       }),
                       "--common-top needs"));
}

TEST(Layouts, TheMainListRanksCommonWordsThatAreInAlphabeticalOrder) {
  const WordChoice choice{.common = make_words({"bat", "cat", "hat", "vat"}), .common_top = 2};
  const WordGraph counted = build_graph(make_words({"bat", "cat", "hat", "mat"}, {}, {1, 3, 2, 9}));
  EXPECT_EQ(lesson_names(counted, choice), (Words{"", "cat", "hat", ""}));
  EXPECT_TRUE(mentions(error_of([&] {
                         lesson_names(graph_of({"bat", "cat", "hat"}), choice);
                       }),
                       "--frequencies"));
}

TEST(Layouts, APatternReplacesAllGuessing) {
  EXPECT_EQ(words_of(read("[\"a\"]\n# b, c\n", "a.json", {.pattern = R"(\w+)"})), (Words{"a", "b", "c"}));
  const WordList list = read("é=1,5\nnone\nb=7\n", "a.txt", {.pattern = "(.)=(.*)"});
  EXPECT_EQ(frequency(list, "é"), 1.5);
  EXPECT_TRUE(mentions(all_notices(list), "'none' (line 2)"));
  EXPECT_TRUE(mentions(error_of([] { read("a\n", "a.txt", {.pattern = "[a"}); }), "no regular expression"));
  EXPECT_TRUE(mentions(error_of([] { read("b\n" + std::string(60, 'a'), "a.txt", {.pattern = "(a+)+b"}); }),
                       "line 2"));
}

TEST(Layouts, BrokenJsonNamesItsLine) {
  EXPECT_TRUE(mentions(error_of([] { read("[\"a\",\n\"b"); }), "line 2"));
  EXPECT_TRUE(mentions(error_of([] { read("{\"a\": 1,\n\n\"b\" 2}"); }), "line 3"));
  EXPECT_TRUE(mentions(error_of([] { read(std::string(65, '[') + "\"a\"" + std::string(65, ']')); }), "64"));
  EXPECT_TRUE(mentions(error_of([] { read(R"(["a", ["b"]])"); }), "entry 2"));
}

std::string laid_out(const Words& words, std::size_t layout) {
  struct Layout {
    std::string start, before, after, between, end;
  };
  const std::vector<Layout> layouts{
      {"", "", "", "\n", "\n"},
      {"", "", "", "\r\n", ""},
      {"", "", "", ", ", ""},
      {"[", "\"", "\"", ",", "]"},
      {"[\n", "'", "'", ",\n", "]"},
      {"{", "\"", "\": 7", ",", "}"},
      {"[", "{\"word\":\"", "\"}", ",", "]"},
      {"999\n", "", "/AB", "\n", "\n"},
      {"word,count\n", "\"", "\",7", "\n", "\n"},
      {"freq;word\r\n", "7,5;", "", "\r\n", "\r\n"},
      {"", "", "\t7", "\n", "\n"},
      {"", "   7 ", "", "\n", "\n"},
  };
  if (layout >= layouts.size()) return {};
  const Layout& form = layouts[layout];
  std::string text = form.start;
  for (const std::string& word : words) {
    text.append(&word == words.data() ? "" : form.between)
        .append(form.before)
        .append(word)
        .append(form.after);
  }
  return text + form.end;
}

TEST(Layouts, RandomListsSurviveEveryLayoutAndEncoding) {
  const std::vector<std::pair<const char*, Words>> scripts{{"windows-1252", {"a", "n", "é", "ß", "œ"}},
                                                           {"windows-949", {"가", "똠", "한", "a"}},
                                                           {"koi8-r", {"б", "я", "ж"}},
                                                           {"gb18030", {"क", "कि", "𐐨", "字"}}};
  for (unsigned seed = 0; seed < 12; ++seed) {
    const auto& [legacy, letters] = scripts[seed % scripts.size()];
    const Words words = oracle::random_words(seed, letters, 4, 7, 5 + 9 * seed);
    Words sorted = words;
    std::sort(sorted.begin(), sorted.end());
    std::string text;
    for (std::size_t layout = 0; !(text = laid_out(words, layout)).empty(); ++layout) {
      SCOPED_TRACE(text);
      EXPECT_EQ(words_of(read(text)), sorted);
      EXPECT_EQ(words_of(read(gzipped(text))), sorted);
      for (const char* unicode : {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"}) {
        EXPECT_EQ(words_of(read(encoded("\uFEFF" + text, unicode))), sorted) << unicode;
      }
      EXPECT_EQ(words_of(read(encoded(text, legacy), "list.txt", {.encoding = legacy})), sorted) << legacy;
    }
  }
}

}  // namespace
}  // namespace wordgraph::test
