// The C++ interface of release 1.0, as a program of that time uses it. If this has to change, the
// change breaks such programs. Later releases add files beside it.
#include <concepts>
#include <sstream>

#include <wordgraph/boost_graph.hpp>

#include "released/pins.hpp"

namespace wordgraph::test {
namespace {

static_assert(std::same_as<WordId, std::uint32_t> && std::same_as<Ladder, vector<string>>);
static_assert(std::same_as<Progress, std::function<void(double)>> &&
              std::derived_from<Error, std::runtime_error>);
static_assert(std::constructible_from<Error, string> && std::constructible_from<ThreadLimit, size_t>);
static_assert(std::copyable<WordList> && std::copyable<WordGraph> && std::copyable<Distances> &&
              std::copyable<ShortestLadders>);
static_assert(
    std::same_as<BoostGraph,
                 boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                                       boost::no_property, boost::no_property, boost::vecS>>);

static_assert(counts_from_zero({Case::automatic, Case::fold, Case::lower, Case::keep}));
static_assert(counts_from_zero({Letters::grapheme, Letters::jamo}));
static_assert(counts_from_zero({Move::substitute, Move::insert_delete, Move::swap, Move::anagram}));
static_assert(counts_from_zero({Status::different_length, Status::not_in_list, Status::unreachable,
                                Status::ok}));
static_assert(counts_from_zero({GraphFormat::dot, GraphFormat::graphml, GraphFormat::json, GraphFormat::tsv,
                                GraphFormat::csv, GraphFormat::svg, GraphFormat::png, GraphFormat::pdf}));
static_assert(counts_from_zero({Coloring::automatic, Coloring::distance, Coloring::eccentricity,
                                Coloring::component, Coloring::degree, Coloring::none}));

// Compares types as well as values.
template <class Actual, class Expected>
void expect(const Actual& actual, const Expected& expected) {
  static_assert(std::same_as<Actual, Expected>);
  EXPECT_TRUE(actual == expected) << testing::PrintToString(actual) << " is not "
                                  << testing::PrintToString(expected);
}

const Progress ignored = [](double /*done*/) {};

// bat, cat and hat are a triangle, with the tail cat, cot, cog; emu is alone.
WordGraph sample() {
  return build_graph(read("word,count\ncat,9\nbat,4\nhat,5\ncot,3\ncog,2\nemu,1\n", "a.csv"));
}

TEST(Release1, OptionsKeepTheirOrderAndDefaults) {
  const ReadOptions reading{.letter_case = {},
                            .letters = {},
                            .any_chars = {},
                            .encoding = "",
                            .column = "",
                            .min_length = 1,
                            .max_length = 1000,
                            .exclude = vector<Path>(),
                            .avoid = vector<string>(),
                            .top = optional<size_t>(),
                            .min_frequency = optional<double>(),
                            .lengths_of = vector<string>()};
  const auto fields = [](const ReadOptions& o) {
    return std::tie(o.letter_case, o.letters, o.any_chars, o.encoding, o.column, o.min_length, o.max_length,
                    o.exclude, o.avoid, o.top, o.min_frequency, o.lengths_of);
  };
  EXPECT_TRUE(fields(reading) == fields({}));

  const BuildOptions building{
      .begin = optional<string>(), .moves = vector{Move::substitute}, .max_edges = 50'000'000};
  expect(building.moves, BuildOptions().moves);
  expect(building.max_edges, BuildOptions().max_edges);

  const auto puzzle_fields = [](const PuzzleOptions& o) {
    return std::tuple(o.steps, o.count, o.seed, o.unique, o.common.has_value(), o.common_top);
  };
  expect(puzzle_fields({}), puzzle_fields({.steps = 5,
                                           .count = 1,
                                           .seed = 1,
                                           .unique = false,
                                           .common = optional<WordList>(),
                                           .common_top = optional<size_t>(),
                                           .progress = ignored}));
  const auto export_fields = [](const ExportOptions& o) {
    return std::tuple(o.format, o.component, o.around, o.depth, o.to, o.color, o.font, o.force);
  };
  const optional<string> none;
  expect(export_fields({}), export_fields({.format = GraphFormat::dot,
                                           .component = none,
                                           .around = none,
                                           .depth = 2,
                                           .to = none,
                                           .color = Coloring::automatic,
                                           .font = string("Helvetica"),
                                           .force = false,
                                           .progress = ignored}));
}

TEST(Release1, Lists) {
  const Path file = file_of("yak\nape\nemu\nx-ray\n");
  const WordList list = read_words(file, {.avoid = {"emu"}});
  expect(list.size(), size_t{2});
  expect(list[1], string_view("yak"));
  expect(list.contains("Yak") && list.was_removed("emu") && list.is_ranked(), true);
  expect(list.normalize("APE "), string("ape"));
  expect(list.length_of("été"), size_t{3});
  is<string>(list.why_missing("emu"));
  is<vector<string>>(list.notices());
  EXPECT_EQ(list.notices().size(), 1U);
  EXPECT_EQ(read_words(file).size(), 3U);
  EXPECT_EQ(read_word_files({file, file_of("elk\n")}).size(), 4U);
  EXPECT_EQ(read_word_files({file}, {.top = 1}).size(), 1U);
  EXPECT_EQ(read_words_like(list, file_of("emu\nelk\n")).size(), 1U);
  EXPECT_EQ(make_words({"a", "A"}).size() + make_words({"a", "A"}, {.letter_case = Case::keep}).size(), 3U);
  EXPECT_GT(builtin_words().size(), builtin_words({.max_length = 3}).size());
  EXPECT_THROW(read_words(file / "below"), Error);
}

TEST(Release1, FilesOfQuestions) {
  const WordList list = sample().list();
  const Targets targets = read_targets(list, file_of("HAT\n"));
  expect(targets.words, Words{"hat"});
  expect(targets.notices, Words{});
  string seen;
  const auto keep = [&](std::span<const WordPair> pairs) {
    seen.append(pairs[0].begin).append(pairs[0].target);
  };
  expect(read_pairs(list, file_of("bat cog\n"), keep), Words{});
  EXPECT_EQ(seen, "batcog");
  const Problems problems = read_problems(file_of(R"("a" "b" ["c"])"));
  expect(problems.notices, Words{});
  const Problem& problem = problems.cases.at(0);
  expect(std::tuple(problem.begin, problem.target, problem.words),
         std::tuple(string("a"), string("b"), Words{"c"}));
  EXPECT_EQ(read_problems(file_of(R"("a" "b" [])"), "latin1").cases.size(), 1U);
}

TEST(Release1, Graphs) {
  const WordGraph graph = build_graph(sample().list(), {.begin = "cob"});
  const WordId cat = graph.find("cat").value();
  expect(std::tuple(graph.size(), graph.edge_count(), graph.ids().size()),
         std::tuple<size_t, size_t, size_t>(7, 7, 7));
  expect(graph.word(graph.begin_word().value()), string_view("cob"));
  expect(std::tuple(graph.length(cat), graph.degree(cat), graph.component(cat), graph.component_size(cat)),
         std::tuple<size_t, size_t, size_t, size_t>(3, 3, 1, 6));
  expect(graph.frequency(cat), optional(9.0));
  EXPECT_EQ(boost::out_degree(cat, boost_graph(graph)), 3U);
  expect(neighbors(graph, "cut"), Words{"cat", "cot"});
  const Step step = step_between(graph, "cat", "cot").value();
  expect(std::tuple(step.move, step.change, step.offset, step.size),
         std::tuple(Move::substitute, string("a→o"), size_t{1}, size_t{1}));
  expect(to_string(Move::insert_delete), string_view("insert-delete"));
}

TEST(Release1, Ladders) {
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

TEST(Release1, Measures) {
  const ThreadLimit limit(2);
  const WordGraph graph = sample();
  const vector<WordId> ids{graph.find("cat").value()};
  const Ids cat = ids;
  expect(vector{eccentricities(graph, cat), eccentricities(graph, cat, ignored)}, vector(2, vector{2}));
  expect(vector{closeness(graph, cat), closeness(graph, cat, ignored)}, vector(2, vector{optional(0.8)}));
  expect(vector{betweenness(graph, cat), betweenness(graph, cat, ignored)}, vector(2, vector{4.0}));
  expect(vector{clustering(graph, cat), clustering(graph, cat, ignored)},
         vector(2, vector{optional(1.0 / 3)}));
  expect(core_numbers(graph, cat), vector{size_t{2}});
  expect(vector{distance_histogram(graph), distance_histogram(graph, ignored)},
         vector(2, vector<std::uint64_t>{0, 5, 3, 2}));

  const CutWord cut = cut_words(graph).at(0);
  expect(std::tuple(cut.word, cut.cut_off), std::tuple(cat[0], size_t{2}));
  const Bridge bridge = bridges(graph).at(0);
  expect(std::tuple(bridge.word, bridge.other, bridge.cut_off),
         std::tuple(cat[0], graph.find("cot").value(), size_t{2}));
}

TEST(Release1, Summaries) {
  const WordGraph graph = sample();
  const WordId bat = graph.find("bat").value();
  EXPECT_EQ(components(graph).size(), 2U);
  const Component c = components(graph, 2, ignored).back();
  expect(std::tuple(c.number, c.length, c.size, c.edges, c.radius, c.diameter, c.first_word),
         std::tuple(size_t{1}, optional<size_t>(3), size_t{5}, size_t{5}, 2, 3, bat));
  const Summary s = statistics(graph, ignored).by_length.at(0);
  expect(
      vector{s.length.value(), s.words, s.edges, s.components, s.isolated, s.largest_component, s.max_degree},
      vector<size_t>{3, 6, 5, 2, 1, 5, 3});
  expect(std::tuple(s.diameter, s.radius, s.eccentricities), std::tuple(3, 2, vector<size_t>{1, 0, 2, 3}));
  expect(statistics(graph).total.length, optional<size_t>());
  EXPECT_EQ(hardest_pairs(graph).at(0).pairs.size(), 2U);
  const HardestPairs hardest = hardest_pairs(graph, 1, ignored).at(0);
  const HardestPairs::Pair pair = hardest.pairs.at(0);
  expect(std::tuple(hardest.length, hardest.steps, hardest.cut_short, pair.begin, pair.target),
         std::tuple(optional<size_t>(3), 3, true, bat, graph.find("cog").value()));

  std::ostringstream out;
  expect(write_graph(out, graph), Words{});
  expect(write_graph(out, graph, {.format = GraphFormat::csv}), Words{});
  EXPECT_TRUE(mentions(out.str(), "}\nsource,target\nbat,cat\n"));
}

}  // namespace
}  // namespace wordgraph::test
