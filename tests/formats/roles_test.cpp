// Every role takes a table in every form, through the one reader.
#include "formats/roles/readers.hpp"
#include "support/helpers.hpp"
#include "words/questions.hpp"

namespace wordgraph::test {
namespace {

using detail::joined;
using detail::Reading;
using Grid = std::vector<Words>;

std::string lines_of(const Grid& grid, const std::string& mark, const std::string& end = "\n") {
  std::string text;
  for (const Words& row : grid) text += joined(row, mark) + end;
  return text;
}

// The first row of `grid` is its header.
std::vector<std::pair<std::string, std::string>> forms_of(const Grid& grid) {
  Grid numbered = grid;
  Grid quoted = grid;
  Grid capitals = grid;
  Words records;
  Words arrays;
  for (std::size_t at = 0; at < grid.size(); ++at) {
    numbered[at].insert(numbered[at].begin(), at == 0 ? "#" : std::to_string(at));
    Words fields;
    for (std::size_t column = 0; column < grid[0].size(); ++column) {
      quoted[at][column] = '"' + grid[at][column] + '"';
      fields.push_back(quoted[0][column] + ':' + quoted[at][column]);
    }
    arrays.push_back(joined(quoted[at], ","));
    if (at > 0) records.push_back('{' + joined(fields, ",") + '}');
  }
  for (std::string& heading : capitals[0]) heading[0] = static_cast<char>(heading[0] - 'a' + 'A');
  const std::string empty(grid[0].size() - 1, ',');
  const std::string header = joined(grid[0], ",") + '\n';
  const Grid rows(grid.begin() + 1, grid.end());
  return {{"plain.txt", lines_of(grid, ",")},
          {"titled.csv", "Week 3" + empty + '\n' + empty + '\n' + lines_of(grid, ",")},
          {"titled.txt", "My easy ones\n# by hand\n\n" + lines_of(grid, "\t") + "# the end\n"},
          {"excel.csv", "\uFEFFsep=;\r\n" + lines_of(capitals, ";", "\r\n") + ";\r\n"},
          {"padded.csv", lines_of(grid, " , ", ",\r")},
          {"numbered.csv", lines_of(numbered, ",")},
          {"quoted.csv", lines_of(quoted, ",")},
          {"joined.csv",
           header + lines_of({rows[0]}, ",") + header + lines_of({rows.begin() + 1, rows.end()}, ",")},
          {"aligned.txt", joined(grid[0], "\t\t") + '\n' + lines_of(rows, "\t")},
          {"celex.txt", lines_of(grid, "\\")},
          {"unicode.txt", gzipped(encoded("\uFEFF" + lines_of(grid, "\t"), "UTF-16LE"))},
          {"records.json", '[' + joined(records, ",") + ']'},
          {"wrapped.json", R"({"version": 2, "rows": [)" + joined(records, ",") + "]}"},
          {"arrays.json", "[[" + joined(arrays, "],[") + "]]"},
          {"lines.jsonl", joined(records, "\n")}};
}

const WordList& rules() {
  static const WordList list = make_words({}, {.separator = "\\"});
  return list;
}

Words with_reading(const std::filesystem::path& file,
                   const std::function<void(const Reading&, Words&)>& read) {
  Words found;
  detail::Notices notices;
  detail::read_companion_file(rules(), {file}, notices,
                              [&](const Reading& reading) { read(reading, found); });
  return found;
}

Words pairs_of(const std::filesystem::path& file) {
  return with_reading(file, [](const Reading& reading, Words& found) {
    read_pairs_file(reading, 99, [&](auto begin, auto target) {
      found.push_back(std::string(begin).append(" ").append(target));
    });
  });
}

Words puzzles_of(const std::filesystem::path& file) {
  return with_reading(file, [](const Reading& reading, Words& found) {
    for (const auto& entry : read_puzzle_table(reading).entries)
      found.push_back(entry.begin + ' ' + entry.target);
  });
}

Words ladders_of(const std::filesystem::path& file) {
  const auto is_legal = [](const Ladder& ladder) {
    return ladder.size() > 1 && ladder[0].size() == ladder[1].size();
  };
  return with_reading(file, [&](const Reading& reading, Words& found) {
    for (const detail::TypedLadder& ladder : read_ladders(reading, is_legal))
      found.push_back(joined(ladder.words, " "));
  });
}

Words clues_of(const std::filesystem::path& file) {
  return with_reading(file, [](const Reading& reading, Words& found) {
    for (const auto& [word, clue] : read_clues(reading))
      found.push_back(std::string(word).append("=").append(clue));
  });
}

Words list_of(const std::filesystem::path& file) {
  return words_of(read_words(file, {.separator = "\\"}));
}

Words targets_of(const std::filesystem::path& file) {
  return read_targets(rules(), file).words;
}

Words sounds_of(const std::filesystem::path& file) {
  const WordList list = read_words(file, {.sounds = true, .separator = "\\"});
  return {list.sounds_of("boot"), list.sounds_of("deep")};
}

using Reader = Words (*)(const std::filesystem::path&);

TEST(Roles, EachTakesEveryForm) {
  const Grid pairs{{"from", "to"}, {"boot", "drag"}, {"deep", "road"}};
  const Grid counts{{"word", "count"}, {"boot", "9"}, {"deep", "4"}};
  const Words ladders{"boot boat brat", "deep deed dead"};
  for (const auto& [reader, grid, expected] : std::vector<std::tuple<Reader, Grid, Words>>{
           {list_of, counts, {"boot", "deep"}},
           {targets_of, counts, {"boot", "deep"}},
           {sounds_of, {{"word", "ipa"}, {"boot", "b uː t"}, {"deep", "d iː p"}}, {"b uː t", "d iː p"}},
           {pairs_of, pairs, {"boot drag", "deep road"}},
           {puzzles_of, pairs, {"boot drag", "deep road"}},
           {ladders_of, {{"name", "ladder"}, {"Monday", ladders[0]}, {"Tuesday", ladders[1]}}, ladders},
           {ladders_of,
            {{"start", "step 1", "end"}, {"boot", "boat", "brat"}, {"deep", "deed", "dead"}},
            ladders},
           {clues_of,
            {{"clue", "answer"}, {"It floats", "boat"}, {"Gone", "dead"}},
            {"boat=It floats", "dead=Gone"}}}) {
    for (const auto& [name, bytes] : forms_of(grid))
      EXPECT_EQ(reader(file_of(bytes, name)), expected) << grid[0][1] << ' ' << name;
  }
}

TEST(Roles, EachHasTheSameLimits) {
  const auto deep =
      file_of("[{\"x\":" + std::string(150'000, '[') + std::string(150'000, ']') + "}]", "deep.json");
  const auto legacy = file_of("a,b\ncaf\xE9,x\n");
  for (const Reader reader : {list_of, targets_of, sounds_of, pairs_of, puzzles_of, ladders_of, clues_of}) {
    EXPECT_TRUE(mentions(error_of([&] { reader(deep); }), "deep.json, line 1: JSON is nested more than 64"));
    EXPECT_TRUE(mentions(error_of([&] { reader(legacy); }), "line 2"));
  }
}

TEST(Roles, OneLineOfJsonIsOneRow) {
  EXPECT_EQ(list_of(file_of(R"({"word": "cat", "pos": "n"})")), Words{"cat"});
  EXPECT_EQ(puzzles_of(file_of(R"({"begin": "cat", "target": "cot", "ladder": ["cat", "cot"]})")),
            Words{"cat cot"});
  EXPECT_EQ(ladders_of(file_of(R"({"name": "Monday", "ladder": "cat cot"})")), Words{"cat cot"});
  EXPECT_EQ(clues_of(file_of(R"({"cot": "a bed", "hint": "a help"})")), (Words{"cot=a bed", "hint=a help"}));
  EXPECT_EQ(clues_of(file_of(R"({"word": "a unit", "cot": "a bed"})")), (Words{"word=a unit", "cot=a bed"}));
}

TEST(Roles, LaddersAreReadAsTeachersTypeThem) {
  for (const char* text :
       {"1,cat,cot,dot\n2,bag,big\n",
        "1 cat cot dot\n2 bag big\n",
        "1. cat-cot-dot\n2. bag–big\n",
        "cat, cot, dot.\nbag, big.\n",
        "Monday: cat cot dot\nDay 2: bag > big\n",
        "Week 3\ncat cot dot\nbag big\n",
        "Start,Step 1,End\ncat,cot,dot\nbag,,big\n",
        "Word ladders\ncat cot dot\nbag big\n",
        "사다리 3\n\ncat cot dot\nbag big\n",
        "1 cat-cot-dot\n2 bag-big\n",
        "Anfang,Mitte,Ende\ncat,cot,dot\nbag,,big\n",
        "Top,Step 1,Bottom\ncat,cot,dot\nbag,,big\n",
        "End,Step 2,Step 1,Start,Level 1\n,dot,cot,cat,easy\nbig,,,bag,hard\n",
        "Word 1,Word 2,Last word\ncat,cot,dot\nbag,,big\n",
        R"([{"ladders":[["cat","cot","dot"]]},{"ladders":[["bag","big"]]}])",
        "Start,End,Step 1,Note\ncat,dot,cot,easy\nbag,big,,\n",
        "Word 1;Word 2;Word 3\ncat;cot;dot\nbag;big;\n",
        "Mon,cat cot dot\nTue,bag big\n",
        R"([["cat","cot","dot"],["bag","big"]])",
        R"(["cat cot dot", "bag big"])",
        "cat → dot: 2 steps\n  cat\n  cot  a→o\n  dot  c→d\nbag → big: 1 step\n  bag\n  big  a→i\n"})
    EXPECT_EQ(ladders_of(file_of(text)), (Words{"cat cot dot", "bag big"})) << text;
  EXPECT_EQ(ladders_of(file_of("1033,1733,3733\n")), Words{"1033 1733 3733"});
}

TEST(Roles, AClueMayWrap) {
  for (const char* text :
       {"boat: It floats\n  on water\ncot: A bed\n", "boat - It floats\non water\ncot - A bed\n",
        "1. boat: It floats\n   on water\n2. cot: A bed\n",
        "word,clue\nboat,It floats\n,on water\ncot,A bed\n", "boat\tIt floats\n\ton water\ncot\tA bed\n",
        "boat: It floats on water\n\nWeek 2\ncot: A bed\n", "Clues:\nboat It floats on water\ncot A bed\n",
        "Week 3 clues\n  boat It floats on water\n  cot A bed\n",
        "Boat and cot\n\nboat: It floats on water\ncot: A bed\n", "1 boat It floats on water\n2 cot A bed\n",
        "1,boat,It floats on water\n2,cot,A bed\n"})
    EXPECT_EQ(clues_of(file_of(text)), (Words{"boat=It floats on water", "cot=A bed"})) << text;
}

TEST(Roles, AHeadingIsNeverASilentWordNorAWordASilentHeading) {
  for (const char* name : {"pasted.txt", "saved.csv"}) {
    const auto file = file_of("Stimulus\nwarm\n", name);
    EXPECT_EQ(targets_of(file), Words{"warm"});
    EXPECT_TRUE(mentions(read_targets(rules(), file).notices.at(0), "--target-column 1"));
    EXPECT_EQ(read_targets(rules(), file, "1").words, (Words{"stimulus", "warm"}));
    EXPECT_TRUE(
        mentions(error_of([&] { read_targets(rules(), file, "item"); }), "only column 1 ('Stimulus')"));
    EXPECT_EQ(read_targets(rules(), file_of("Item\nwarm\n", name), "item").words, Words{"warm"});
  }
  EXPECT_TRUE(mentions(all_notices(read("Word,Freq,,Word\ncasa,9,,masa\n", "a.csv", {.column = "Word"})),
                       "--column 4"));
  EXPECT_TRUE(
      mentions(error_of([] { read("Word|n\ncat|1\n", "a.txt", {.column = "Word"}); }), "--separator"));
  EXPECT_EQ(read_word_files({file_of("Mot,n\ncat,1\n"), file_of("dog\n")}, {.column = "mot"}).size(), 2U);
}

TEST(Roles, TitlesAndForeignHeadersAreNoData) {
  for (const std::string top : {"Start,Finish", "Start word,End word", "Word 1,Word 2", "Anfang,Ziel"}) {
    EXPECT_EQ(pairs_of(file_of(top + "\ncold,warm\nhead,tail\n")), (Words{"cold warm", "head tail"})) << top;
    EXPECT_EQ(puzzles_of(file_of(top + "\ncold,warm\n")), Words{"cold warm"}) << top;
  }
  for (const std::string top : {"Word pairs\n", "week 3\n", "第3周：", "Week 3", "Monday ladders\nFrom To"})
    EXPECT_EQ(pairs_of(file_of(top + "\ncold warm\n")), Words{"cold warm"}) << top;
  for (const char* text : {"Word list\n1. cat\n2. dog\n", "Spelling words\n- cat\n- ice cream\n- dog\n",
                           "Animals\n\ncat\ndog\n", "Animals\nWord\ncat\ndog\n"})
    EXPECT_EQ(list_of(file_of(text)), (Words{"cat", "dog"})) << text;
  EXPECT_TRUE(
      read("Word list\nice cream\nhot dog\npear\n", "a.txt", {.any_chars = true}).contains("hot dog"));
  EXPECT_EQ(words_of(read("Liste\nWort\nkalt\n", "a.txt", {.column = "Wort"})), Words{"kalt"});
  EXPECT_TRUE(mentions(all_notices(read("term\ta period\ncat\ta pet\n", "a.txt")), "for a header"));
}

TEST(Roles, APronunciationIsNeverCutOrANumber) {
  for (const char* text :
       {"1\tboot\tB UW T\n2\tdeep\tD IY P\n", "word\tphonemes\nboot\tB\tUW\tT\ndeep\tD\tIY\tP\n",
        R"({"boot": [["B","UW","T"]], "deep": [["D","IY","P"]]})",
        R"({"en": [{"boot": "B UW T", "deep": "D IY P"}]})",
        R"({"boot": "B UW T", "sounds": "S AW N D Z", "deep": "D IY P"})",
        R"({"word": ["boot", "deep"], "sounds": ["B UW T", "D IY P"]})"})
    EXPECT_EQ(sounds_of(file_of(text)), (Words{"B UW T", "D IY P"})) << text;
  EXPECT_EQ(read("Wort\tLaute\nkalt\tk a l t\n", "a.txt", {.sounds = true}).size(), 1U);
  EXPECT_TRUE(mentions(
      error_of([] { sounds_of(file_of("word  sounds  degree\ncat  K AE T  43\ndog  D AO G  9\n")); }),
      "tabs"));
  EXPECT_EQ(build_graph(read("word\tipa\n/kæt/\t/dɒɡz/\n", "a.txt", {.sounds = true})).size(), 1U);
}

TEST(Roles, EmptyCellsAreNoAlignment) {
  EXPECT_EQ(read_targets(rules(), file_of("a\tb\tc\ncat\tx\ty\t\ndog\t\thot\nhen\tx\ty\t\n"), "b").words,
            (Words{"x", "", "x"}));
  EXPECT_EQ(pairs_of(file_of("begin\t\ttarget\tnote\ncold\t\twarm\nbutterfly\tbutterfat\tlong\n")),
            (Words{"cold warm", "butterfly butterfat"}));
  EXPECT_EQ(read_targets(rules(), file_of("a\tb\tc\ncat\tx\ndog\t\thot\nhen\t\tpot\n"), "c").words,
            (Words{"", "hot", "pot"}));
}

}  // namespace
}  // namespace wordgraph::test
