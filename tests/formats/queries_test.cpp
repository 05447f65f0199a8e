#include "support/helpers.hpp"
#include "words/questions.hpp"

namespace wordgraph::test {
namespace {

Words pairs_in(const std::string& bytes, std::size_t block_size = 1U << 20U) {
  Words rows;
  const auto keep = [&](std::span<const WordPair> pairs) {
    for (const WordPair& pair : pairs)
      rows.push_back(std::string(pair.begin).append(">").append(pair.target));
  };
  detail::for_each_batch_of_pairs(make_words({}), {file_of(bytes)}, keep, block_size);
  return rows;
}

TEST(Targets, KeepOrderDuplicatesAndOddRows) {
  for (const char* text : {R"(["a", null])", R"([{"target": "a"}, {"target": null}])"}) {
    EXPECT_EQ(read_targets(make_words({}), file_of(text)).words, (Words{"a", ""})) << text;
  }
  const Words expected{"warm", "x-ray", "été", "warm"};
  for (const char* text : {"WARM\r\nx-ray\r\n\r\ne\u0301té\r\nwarm", R"(["warm","x-ray","été","warm"])",
                           "id,target\n1,warm\n2,x-ray\n3,été\n4,warm\n", "warm, x-ray, été, warm"}) {
    EXPECT_EQ(read_targets(make_words({}), file_of(text)).words, expected) << text;
  }
  EXPECT_EQ(read_targets(make_words({}, {.encoding = "utf-8"}), file_of("été\nb\xFF\n")).words,
            (Words{"été", "b\uFFFD"}));
  EXPECT_EQ(read_targets(make_words({}), file_of("target,n\n,5\ncold,6\n")).words, (Words{"", "cold"}));
}

TEST(Targets, AreReadAsPeopleTypeThem) {
  for (const char* text : {"pen hen\nten\n", "- pen\n* hen # easy\n• ten\n", "1. pen\n2) hen\n(3) ten\n",
                           "pen, hen\nten,\n", "pen\u00A0→ hen->ten", "1) pen # or not\n'hen'; “ten”",
                           "a) pen\nb) hen\nc) ten\n", "- [ ] pen\n- [x] hen\n③ ten\n", "pen hen, ten"}) {
    EXPECT_EQ(read_targets(make_words({}), file_of(text)).words, (Words{"pen", "hen", "ten"})) << text;
  }
  EXPECT_TRUE(mentions(read_targets(make_words({}), file_of("a\nb c\n")).notices.at(0), "'b c' (line 2)"));
  EXPECT_EQ(read_targets(make_words({}, {.any_chars = true}), file_of("- a\nb c\n")).words,
            (Words{"- a", "b c"}));
  EXPECT_EQ(read_targets(make_words({}), file_of("word,note\nice cream,x\nb,y\n")).words,
            (Words{"ice cream", "b"}));
}

TEST(Targets, AHeaderThatMayBeAGridsFirstRowIsAnnounced) {
  EXPECT_TRUE(mentions(read_targets(make_words({}), file_of("word, card\nworm, ward\n")).notices.at(0),
                       "for a header"));
}

TEST(PairFiles, AreReadAsPeopleTypeThem) {
  for (const char* text :
       {"words graph\nhead tail\n", "words-graph\nhead–tail\n", "Words to graph\nhead TO tail\n",
        "1. words -> graph # hard, this\n2. head→tail\n", "- words, graph\n- head, tail # easy\n",
        "words\u00A0graph\nhead - tail\n", "from words to graph\nFrom head to tail\n",
        "begin target\nwords to graph\nhead => tail\n"}) {
    EXPECT_EQ(pairs_in(text), (Words{"words>graph", "head>tail"})) << text;
  }
  EXPECT_EQ(pairs_in("words graph"), Words{"words>graph"});
  EXPECT_EQ(pairs_in("id,begin,target\n#1,a,b\n# note\n2,c,d\n"), (Words{"a>b", "c>d"}));
}

TEST(PairFiles, EveryLayoutGivesTheSameRows) {
  for (const char* text :
       {"cold warm\nhead  tail", "Begin,Target\r\nCOLD,warm\r\nhead,tail\r\n",
        "My pairs!\n\ntarget;n;source\nwarm;4;cold\ntail;5;head\n", "1\tcold\twarm\n2\thead\ttail\n",
        "cold,warm\nhead tail\n", R"([["cold","warm"],["head","tail"]])",
        R"([{"to":"warm","from":"cold"},{"from":"head","to":"tail"}])"}) {
    EXPECT_EQ(pairs_in(text), (Words{"cold>warm", "head>tail"})) << text;
  }
}

TEST(PairFiles, NoRowIsLost) {
  EXPECT_EQ(pairs_in("can't cold\nfrom to\n"), (Words{"can't>cold", "from>to"}));
  EXPECT_EQ(pairs_in("begin,target,note\n#N/A,b,x;y\nc,d,x;y\n"), (Words{"#n/a>b", "c>d"}));
  EXPECT_EQ(pairs_in("a b\nc\nd e f\na b\nfrom to\n"), (Words{"a>b", "c>", "d>e f", "a>b", "from>to"}));
  EXPECT_TRUE(mentions(error_of([] { pairs_in("a b c\nd e f\n"); }), "two words"));
}

TEST(PairFiles, BlocksMayEndAnywhere) {
  // A block is read once a megabyte lies ahead, so most of this is padding.
  std::string text = "begin,target,note\r\n";
  Words expected;
  for (const std::string& word : oracle::random_words(1, {"a", "é", "한", "𐐨"}, 1, 6, 250)) {
    text.append(word).append(",x,\"a\r\nb,c\r\n").append(10'000, ' ').append("한\"\r\n");
    expected.push_back(word + ">x");
  }
  for (const std::size_t block_size : {3'001U, 10'021U}) {
    EXPECT_EQ(pairs_in(text, block_size), expected);
    EXPECT_EQ(pairs_in(gzipped(encoded("\uFEFF" + text, "UTF-16LE")), block_size), expected);
  }
  EXPECT_TRUE(mentions(error_of([&] { pairs_in(text + "b\xE9,x", 3'001); }),
                       "line " + std::to_string(3 * expected.size() + 2)));
}

TEST(PairFiles, ALineHasALimitWhereverBlocksEnd) {
  const std::string longest = "a " + std::string((1U << 20U) - 2, 'b');
  for (const std::size_t block_size : {100'000U, 1U << 22U}) {
    EXPECT_EQ(pairs_in("a b\n" + longest + "\nc d\n", block_size).size(), 3U);
    EXPECT_TRUE(mentions(error_of([&] { pairs_in("a b\n\n" + longest + "b\nc d\n", block_size); }),
                         "line 3 is longer"));
  }
  EXPECT_EQ(pairs_in("[[\"a\"," + std::string(1U << 20U, ' ') + "\"b\"]]", 100'000), Words{"a>b"});
}

TEST(Problems, ArePastedInManyForms) {
  for (const char* text :
       {R"({"words":["Hot","a]b"],"begin":"hit","target":"cog"})",
        R"([{"begin":"hit","target":"cog","words":["Hot","a]b"]}])",
        "begin\ttarget\twords\treturn\n\"hit\"\t\"cog\"\t[\"Hot\", \"a]b\"]\t4\n",
        "| begin | target | words |\n|---|---|---|\n| \"hit\" | \"cog\" | [\"Hot\",\"a]b\"] | 0 |",
        "beginWord = \"hit\", endWord = \"cog\", wordList = [\"Hot\",\n\"a]b\"]", "hit,cog,['Hot','a]b']",
        R"({"startGene":"hit","endGene":"cog","bank":["Hot","a]b"]})", "\"hit\"\n'cog'\n\n[\"Hot\",\"a]b\"]",
        "int main() {\n  solve(\"hit\", \"cog\", new String[]{\"Hot\", \"a]b\"});\n}",
        ("It's a \"sequence\".\nInput: a = \"hit\", b = \"cog\", c = [\"Hot\",\"a]b\"]\nOutput: "
         "[[\"hit\",\"cog\"]]\n"
         "Explanation: one is \"hit\" -> \"hot\" -> \"cog\".\nc[i] is one of ['A', 'C'].\n")}) {
    const std::vector<Problem> cases = read_problems(file_of(text)).cases;
    ASSERT_EQ(cases.size(), 1U) << text;
    EXPECT_EQ(cases[0].begin + '>' + cases[0].target, "hit>cog");
    EXPECT_EQ(cases[0].words, (Words{"Hot", "a]b"}));
  }
}

TEST(Problems, AFaultyCaseIsNeverPassedOver) {
  const auto error = [](const char* text) { return error_of([&] { read_problems(file_of(text)); }); };
  EXPECT_TRUE(mentions(error("\"a\" \"b\" []\n\"a\" \"b\"\n"), "line 2"));
  EXPECT_TRUE(mentions(error("\"a\" \"b\"\n\"a\" \"b\" []\n"), "line 1"));
  EXPECT_TRUE(mentions(error("\"a\" [\"b\"]"), "target"));
  EXPECT_TRUE(mentions(error(R"({"begin":"a","target":"b","words":[1]})"), "string"));
  EXPECT_TRUE(mentions(error(""), "no case"));
}

}  // namespace
}  // namespace wordgraph::test
