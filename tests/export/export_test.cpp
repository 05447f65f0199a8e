#include <csignal>
#include <locale>
#include <set>
#include <sstream>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

std::string exported(const WordGraph& graph, const ExportOptions& options) {
  std::ostringstream out;
  write_graph(out, graph, options);
  return out.str();
}

std::set<Words> edges(const WordGraph& graph, ExportOptions options) {
  options.format = GraphFormat::tsv;
  std::istringstream in(exported(graph, options).substr(sizeof "source\ttarget"));
  std::set<Words> found;
  for (Words ends(2); in >> ends[0] >> ends[1];) EXPECT_TRUE(found.insert(ends).second);
  return found;
}

TEST(Export, SelectionsHoldTheOraclesEdges) {
  for (const Words& words : oracle::small_lists()) {
    if (words.empty()) continue;
    const WordGraph graph = graph_of({words.begin() + 1, words.end()}, {.begin = words[0]});
    const oracle::Graph expected = oracle::graph(words);
    const oracle::Steps steps = oracle::distances(expected, words[0]);
    const auto within = [&](int depth) {
      std::set<Words> found;
      for (const auto& [a, to_a] : steps) {
        for (const std::string& b : expected.at(a)) {
          if (a < b && to_a <= depth && steps.at(b) <= depth) found.insert({a, b});
        }
      }
      return found;
    };
    EXPECT_EQ(edges(graph, {}).size(), graph.edge_count());
    EXPECT_EQ(edges(graph, {.component = words[0]}), within(1000));
    EXPECT_EQ(edges(graph, {.around = words[0]}), within(2));
    for (const auto& [target, count] : steps) {
      std::set<Words> on_ladders;
      for (const Ladder& ladder : oracle::shortest_ladders(expected, words[0], target)) {
        for (std::size_t rung = 1; rung < ladder.size(); ++rung)
          on_ladders.insert({ladder[rung - 1], ladder[rung]});
      }
      if (count == 0) continue;
      EXPECT_EQ(edges(graph, {.to = {target}}), on_ladders);
    }
  }
}

TEST(Export, CountlessLaddersCostOnlyTheirEdges) {
  const Words words = oracle::diamonds(64);
  const std::string dot = exported(graph_of(words, {.begin = words[0]}), {.to = {words[1]}});
  EXPECT_TRUE(mentions(dot, "128 steps, 18,446,744,073,709,551,616 shortest ladders"));
}

TEST(Export, AnEmptyGraphIsStillAFile) {
  EXPECT_TRUE(mentions(exported(graph_of({}), {}), "0 words"));
  EXPECT_TRUE(mentions(exported(graph_of({}), {.format = GraphFormat::graphml}), "</graphml>"));
}

TEST(Export, APictureIsDrawnInAHostThatIgnoresItsChildren) {
  const auto before = std::signal(SIGCHLD, SIG_IGN);
  std::string svg;
  EXPECT_NO_THROW(svg = exported(graph_of({"pan", "pen"}), {.format = GraphFormat::svg}));
  std::signal(SIGCHLD, before);
  EXPECT_TRUE(mentions(svg, ">pen</text>"));
}

TEST(Export, NumbersIgnoreTheStreamsLocale) {
  struct EveryDigitApart : std::numpunct<char> {
    std::string do_grouping() const override { return "\1"; }
  };
  std::ostringstream out;
  out.imbue(std::locale(out.getloc(), new EveryDigitApart));
  write_graph(out, graph_of(oracle::chain(12)), {.format = GraphFormat::json});
  EXPECT_TRUE(mentions(out.str(), "\"eccentricity\":12}"));
}

TEST(Export, WrongRequestsAreRefused) {
  const WordGraph graph = graph_of({"cold", "warm"});
  const auto error = [&](const ExportOptions& options) {
    return error_of([&] { exported(graph, options); });
  };
  EXPECT_TRUE(mentions(error({.component = "clod"}), "'cold'"));
  EXPECT_TRUE(mentions(error({.component = "cold", .around = "cold"}), "exclude each other"));
  EXPECT_TRUE(mentions(error({.to = {"warm"}}), "begin"));
  EXPECT_TRUE(mentions(error({.color = "distance"}), "--begin"));
  std::ostream broken(nullptr);
  EXPECT_TRUE(mentions(error_of([&] { write_graph(broken, graph); }), "cannot write"));
}

}  // namespace
}  // namespace wordgraph::test
