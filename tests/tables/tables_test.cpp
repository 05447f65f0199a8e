// The table layer as a second front end sees it.
#include <algorithm>

#include "analysis/measures.hpp"
#include "graph/graph_data.hpp"
#include "support/helpers.hpp"
#include "support/named.hpp"
#include "tables/connectivity_tables.hpp"
#include "tables/distance_tables.hpp"
#include "tables/ladder_tables.hpp"
#include "tables/measure_tables.hpp"
#include "tables/puzzle_tables.hpp"

namespace wordgraph::detail {
namespace {

using test::file_of;
using test::mentions;

// Holds one graph, and spells options as keywords.
class Notebook : public FrontEnd {
 public:
  std::string noticed;

  void notice(const Message& message) override { noticed += spelled(message) + '\n'; }
  Progress progress(std::string /*label*/, std::string /*afterwards*/) override { return {}; }

  [[nodiscard]] std::string spelled(const Message& message) const override {
    return message.text([](std::string_view name, std::string_view value) {
      std::string keyword(name);
      std::replace(keyword.begin(), keyword.end(), '-', '_');
      return keyword.append("=").append(value);
    });
  }

 private:
  const GraphPlan& provide_plan(const GraphNeed& /*need*/) override { return Access::data(graph_); }
  const WordGraph& provide_graph() override { return graph_; }

  WordGraph graph_ = build_graph(test::read("hot 9\ndot 7\ndog 8\nlot 6\nlog 2\ncog 1\ncot 4\ncut 5\nbog 3\n",
                                            "a.txt", {.avoid = {"bog"}}));
};

bool holds(const Cell& cell, CellType type) {
  switch (type) {
    case CellType::text:
    case CellType::big_integer:
      return cell.as<Cell::Text>() != nullptr;
    case CellType::words:
      return cell.as<Cell::Words>() != nullptr;
    case CellType::integer:
      return cell.as<Cell::Integer>() != nullptr;
    case CellType::integers:
      return cell.as<Cell::Integers>() != nullptr;
    case CellType::steps:
      return cell.as<Cell::Steps>() != nullptr;
    case CellType::real:
      return cell.as<double>() != nullptr;
    case CellType::boolean:
      return cell.as<bool>() != nullptr;
  }
  return false;
}

class TypeCheck : public Sink {
 public:
  std::size_t cells = 0;
  std::string last_text;
  int finished = 0;

 private:
  void on_start(const Row& facts) override { on_row(facts); }
  void on_finish() override { ++finished; }

  void on_row(const Row& row) override {
    ASSERT_EQ(row.cells.size(), row.columns.size());
    for (const Column& column : row.columns) {
      const Cell& cell = row[column.name];
      EXPECT_TRUE(cell.is_missing() || holds(cell, column.type)) << column.name;
      if (const auto* text = cell.as<Cell::Text>()) last_text = *text;
      ++cells;
    }
  }
};

TEST(Tables, EveryCellHasItsColumnsType) {
  Notebook front;
  const std::vector<std::function<void(Sink&)>> commands{
      [&](Sink& sink) { ladder_table(front, {.begin = "hit", .target = "cog", .all = true}, sink); },
      [&](Sink& sink) { distances_table(front, {.begin = "hit", .ladders = true}, sink); },
      [&](Sink& sink) {
        pairs_table(front, {{{"hit", "cog"}}, true}, sink);
      },
      [&](Sink& sink) { matrix_table(front, {}, sink); },
      [&](Sink& sink) {
        hint_table(front, {{"hit"}, "cog"}, sink);
      },
      [&](Sink& sink) { ladder_table(front, {.begin = "hit", .target = "cog", .cost = Cost::rarity}, sink); },
      [&](Sink& sink) { neighbors_table(front, {{"hit"}}, sink); },
      [&](Sink& sink) { solve_table(front, {file_of(R"("a" "b" ["b"])")}, sink); },
      [&](Sink& sink) { stats_table(front, sink); },
      [&](Sink& sink) { components_table(front, {}, sink); },
      [&](Sink& sink) { words_table(front, {.columns = names_in(measures())}, sink); },
      [&](Sink& sink) { hardest_table(front, {}, sink); },
      [&](Sink& sink) { histogram_table(front, {}, sink); },
      [&](Sink& sink) {
        norms_table(front, {{{"hit", "hot", ""}}, names_in(measures())}, sink);
      },
      [&](Sink& sink) { network_table(front, {}, sink); },
      [&](Sink& sink) { cuts_table(front, {}, sink); },
      [&](Sink& sink) { cuts_table(front, {.bridges = true}, sink); },
      [&](Sink& sink) { puzzle_table(front, {{.steps = 2}}, sink); },
      [&](Sink& sink) {
        check_table(front, {{"hit", "hot"}}, sink);
      },
      [&](Sink& sink) {
        connect_table(front, {"hot", "hip", {{"hop", "hip"}}}, sink);
      },
  };
  for (std::size_t index = 0; index < commands.size(); ++index) {
    TypeCheck sink;
    commands[index](sink);
    EXPECT_GT(sink.cells, 0U) << index;
    EXPECT_EQ(sink.finished, 1) << index;
  }
}

TEST(Tables, AFrontEndSpellsOptionsItsOwnWay) {
  Notebook front;
  TypeCheck sink;
  distances_table(front, {.begin = "hot", .targets = {.words = {"bog"}}}, sink);
  EXPECT_EQ(front.noticed, "'bog' was left out by avoid=\n");
  check_table(front, {{"dog", "god"}}, sink);
  EXPECT_TRUE(mentions(sink.last_text, "anagram among the moves="));
  EXPECT_TRUE(mentions(front.spelled(ladder_table(front, {"hot", "dogs"}, sink).why_none()),
                       " moves=substitute,insert-delete "));
  try {
    test::read("x-ray\n");
    FAIL();
  } catch (const Failure& failure) {
    EXPECT_TRUE(mentions(front.spelled(failure.message()), "; any_chars= keeps"));
    EXPECT_TRUE(mentions(failure.what(), "; --any-chars keeps"));
  }
}

TEST(Messages, AValueIsQuotedForTheShellAndTextCannotPassForAnOption) {
  EXPECT_EQ(option("column", "Bob's word").text(), R"(--column 'Bob'\''s word')");
  EXPECT_EQ(Notebook().spelled("--top\x1B[m \xFF" + option("top", "5")), "--top\uFFFD[m \uFFFDtop=5");
}

}  // namespace
}  // namespace wordgraph::detail
