#include <sstream>

#include "released/pins.hpp"

namespace wordgraph::test {
namespace {

static_assert(std::same_as<MatrixRow, std::span<const optional<int>>>);

TEST(Released, Ladders) {
  const WordGraph graph = sample();
  const Ladder expected{"mat", "cat", "cot"};
  expect(solution("mat", "cot", {"cat", "cot"}), 2);
  const Distances distances = distances_from(graph, "mat");
  expect(distances.status_of("emu"), Status::unreachable);
  expect(distances.steps_to("cog"), optional(3));
  expect(distances.ladder_to("cot"), expected);
  expect(distances.reachable(), Words{"bat", "cat", "hat", "cot", "cog"});
  expect(to_string(Status::different_length), string_view("different-length"));

  const ShortestLadders ladders = shortest_ladders(graph, "mat", "cot");
  expect(std::tuple(ladders.status(), ladders.steps(), ladders.count(), ladders.why_none()),
         std::tuple(Status::ok, optional(2), string("1"), string()));
  Ladder listed;
  ladders.for_each([&](const Ladder& ladder) { return !(listed = ladder).empty(); });
  expect(std::tuple(ladders.first(), ladders.commonest(), listed), std::tuple(expected, expected, expected));

  const vector<WordPair> pairs{{.begin = "mat", .target = "cog"}};
  expect(pair_distances(graph, pairs).at(0).steps, optional(3));
  expect(pair_distances(graph, pairs, ignored).at(0).status, Status::ok);
  const Verdict verdict = check_ladder(graph, {"bat", "hat", "cat"});
  expect(std::tuple(verdict.valid, verdict.steps, verdict.shortest, verdict.problem),
         std::tuple(true, 2, optional(1), string()));
  const Connection found = connect(graph, "cog", "dug", make_words({"dog", "dug"}));
  expect(std::tuple(found.status, found.steps, found.added, found.ladder, found.why_none),
         std::tuple(Status::ok, optional(2), Words{"dog", "dug"}, Ladder{"cog", "dog", "dug"}, string()));
  const Puzzle puzzle = make_puzzles(graph, {.steps = 3}).at(0);
  expect(std::tuple(puzzle.ladder.size(), puzzle.count), std::tuple(size_t{4}, string("1")));
  EXPECT_TRUE(make_puzzles(graph).empty());
}

TEST(Released, OtherLadders) {
  const WordGraph graph = sample();
  EXPECT_EQ(solve({"a", "b", {"b"}}), 1);
  EXPECT_EQ(solve({"a", "b", {}}, Rules::leetcode_433), -1);
  const vector<NearTarget> near = near_targets(graph, "bat", NearOptions{Words{"cog", "cot"}, 3, 1, true});
  ASSERT_EQ(near.size(), 1U);
  EXPECT_EQ(std::tie(near[0].target, near[0].steps, near[0].ladder),
            std::tuple("cot", 2, Ladder{"bat", "cat", "cot"}));
  EXPECT_EQ(
      near_targets(graph, "bat", {.targets = {}, .max_steps = 1, .nearest = {}, .ladders = false}).size(),
      3U);
  const ShortestLadders cheapest = cheapest_ladders(graph, "bat", "cot", Cost::alphabet);
  is<optional<std::uint64_t>>(cheapest.cost());
  EXPECT_EQ(cheapest.cost(), 15U);

  vector<Ladder> found;
  for_each_ladder(graph, "bat", "cat", 1,
                  [&](const Ladder& ladder) { return !found.emplace_back(ladder).empty(); });
  const vector<WordPair> pairs{{"cot", "cog"}};
  const auto keep = [&](const PairDistance& /*answer*/, const Ladder& ladder) { found.push_back(ladder); };
  for_each_pair_ladder(graph, pairs, keep);
  for_each_pair_ladder(graph, {}, keep, Progress());
  EXPECT_EQ(found, (vector<Ladder>{{"bat", "cat"}, {"bat", "hat", "cat"}, {"cot", "cog"}}));
  vector<optional<int>> cells;
  const auto keep_row = [&](MatrixRow row) { cells.insert(cells.end(), row.begin(), row.end()); };
  for_each_matrix_row(graph, {"bat"}, {"cog", "emu"}, keep_row);
  for_each_matrix_row(graph, {}, {}, keep_row, Progress());
  EXPECT_EQ(cells, (vector<optional<int>>{3, {}}));

  const Hint help = hint(graph, {"bat", "hat"}, "cot");
  is<optional<size_t>>(help.position);
  is<optional<int>>(help.wasted);
  EXPECT_EQ(
      std::tie(help.valid, help.problem, help.steps, help.steps_left, help.wasted, help.position, help.next),
      std::tuple(true, "", 1, 2, 1, 1U, "cat"));
  EXPECT_EQ((Hint{true, "", 1, 2, 1, 1, "cat"}).next, help.next);
}

TEST(Released, Puzzles) {
  const vector<Puzzle> puzzles = make_puzzles(sample(), {.steps = 2,
                                                         .count = 9,
                                                         .max_steps = 3,
                                                         .target = "cog",
                                                         .ends = Words{"bat", "cat", "hat"},
                                                         .hidden = {"hat"},
                                                         .earlier = {{"cog", "cat"}},
                                                         .common_builtin = false});
  ASSERT_EQ(puzzles.size(), 1U);
  is<optional<int>>(puzzles[0].detours);
  EXPECT_EQ(std::tie(puzzles[0].ladder, puzzles[0].detours),
            std::tuple(Ladder{"bat", "cat", "cot", "cog"}, 0));
  std::ostringstream page;
  write_sheet(page, sample(), puzzles, {});
  write_sheet(page, sample(), puzzles,
              {.title = "Week 9",
               .clues = {{"cot", "A bed"}},
               .instructions = "Go",
               .labels = SheetLabels{"a", "b", "c"}});
  EXPECT_TRUE(mentions(page.str(), "Week 9"));
}

TEST(Released, UpkeepHintsAndChains) {
  const WordGraph graph = sample();
  const RenewedPuzzle row =
      renew_puzzles(graph, {{.begin = "hat", .target = "cog", .steps = 3, .ladder = {}}}, {.cycle = true})
          .at(0);
  expect(std::tuple(row.puzzle.ladder.size(), row.change, row.reason.empty()),
         std::tuple(size_t{4}, RenewedPuzzle::Change::answer, false));
  const Hint barred = hint(graph, {"bat"}, "cot",
                           {.common = {}, .common_top = {}, .common_builtin = false, .hidden = {"cat"}});
  expect(std::tuple(barred.next, barred.caution.empty(), barred.why_none),
         std::tuple(string(), false, string()));
  const Chains chains = make_chains(sample({.begin = "cog"}),
                                    {.steps = 2, .count = 1, .seed = 1, .words = {}, .progress = ignored});
  expect(std::tuple(chains.ladders.at(0), chains.gave_up), std::tuple(Ladder{"cog", "cot", "cat"}, false));
}

}  // namespace
}  // namespace wordgraph::test
