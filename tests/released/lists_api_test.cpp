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

TEST(Released, OptionsKeepTheirOrderAndDefaults) {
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
                                           .to = {},
                                           .color = "auto",
                                           .font = string("Helvetica"),
                                           .force = false,
                                           .progress = ignored}));
}

TEST(Released, Lists) {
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

TEST(Released, OptionsOfLists) {
  const ReadOptions usual;
  is<size_t>(usual.max_words);
  is<Path>(usual.frequencies);
  is<vector<string>>(usual.digraphs);
  EXPECT_EQ(usual.max_words, 20'000'000U);
  EXPECT_EQ(usual.homophones, Homophones::merge);
  EXPECT_FALSE(usual.expand || usual.ignore_accents || usual.sounds || usual.stress ||
               usual.ranks_all_lengths);
  EXPECT_TRUE(usual.first_variant);
  const WordList spelled = read("<llamó>\n<cama>\n", "a.txt",
                                {.top = 1,
                                 .expand = false,
                                 .max_words = 5,
                                 .language = "es",
                                 .ignore_accents = true,
                                 .pattern = "<(.+)>",
                                 .frequency_column = "n",
                                 .frequencies = file_of("word,n\nllamo,8\ncama,1\n"),
                                 .digraphs = {"ll"},
                                 .ranks_all_lengths = true});
  EXPECT_EQ(words_of(spelled), Words{"llamo"});
  EXPECT_EQ(spelled.length_of("llamo"), 4U);
  const WordList spoken = read("word,said\nsee,S IY1\nsea,S IY1\nsea,S EY1\n", "a.csv",
                               {.sounds = true,
                                .sound_column = "said",
                                .stress = true,
                                .first_variant = true,
                                .homophones = Homophones::separate});
  is<string>(spoken.sounds_of("see"));
  EXPECT_EQ(spoken.sounds_of("see"), "S IY1");
  EXPECT_EQ(spoken.homophones_of("see"), Words{"sea"});
  EXPECT_EQ(make_words({"at AE1 T"}, {.sounds = true}).length_of("at"), 2U);
}

TEST(Released, NotationsScalesAndFilters) {
  const WordList spoken = make_words({"at\tæt", "it\tɪt", "in\tɪn"},
                                     {.sounds = true,
                                      .notation = Notation::ipa,
                                      .frequency_scale = FrequencyScale::logarithmic,
                                      .only = file_of("at\nit\n"),
                                      .alphabet = {"ɪ", "t", "n"}},
                                     {1, 2, 3});
  EXPECT_EQ(words_of(spoken), Words{"it"});
  expect(read_targets(sample().list(), file_of("a,b\ncat,cot\n"), "b").words, Words{"cot"});
}

TEST(Released, FilesOfQuestions) {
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

TEST(Released, Graphs) {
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

}  // namespace
}  // namespace wordgraph::test
