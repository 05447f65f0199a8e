// Times small questions on a loaded graph: wordgraph_queries [BENCHMARK_OPTION]... LIST
#include <benchmark/benchmark.h>

#include <iostream>

#include <wordgraph/wordgraph.hpp>

namespace {

using wordgraph::WordGraph;

// The listed words lie next to the unlisted ones, so that the searches are alike.
struct Question {
  std::string listed;
  std::string unlisted;
  std::string target;
};

std::vector<Question> questions_about(const WordGraph& graph, std::size_t count) {
  std::vector<Question> questions;
  for (const wordgraph::WordId id : graph.ids()) {
    if (questions.size() == count) break;
    if (id % 16 != 0 || graph.component(id) != 1 || graph.word(id).size() != graph.length(id)) continue;
    Question question{std::string(graph.word(id)), std::string(graph.word(id)), {}};
    question.unlisted.back() = 'q';
    if (graph.find(question.unlisted)) continue;
    if (!questions.empty()) question.target = questions.back().listed;
    questions.push_back(question);
  }
  questions.front().target = questions.back().listed;
  return questions;
}

using Ask = std::size_t (*)(const WordGraph& graph, const std::string& begin, const std::string& target);

void add(const std::string& name, Ask ask, const WordGraph& graph, const std::vector<Question>& questions,
         std::string Question::*begin) {
  benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    ask(graph, questions[0].*begin, questions[0].target);  // What is made on first use is not timed.
    for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
      const Question& question = questions[turn % questions.size()];
      benchmark::DoNotOptimize(ask(graph, question.*begin, question.target));
    }
  });
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::cerr << "usage: wordgraph_queries [BENCHMARK_OPTION]... LIST\n";
    return 2;
  }
  const wordgraph::ThreadLimit one_thread(1);
  const wordgraph::WordList list = wordgraph::read_words(argv[1]);
  const WordGraph graph = build_graph(list);
  const std::vector<Question> questions = questions_about(graph, 1000);
  const WordGraph with_unlisted = build_graph(list, {.begin = 'q' + questions[0].listed.substr(1)});
  const std::vector<std::pair<std::string, Ask>> calls{
      {"shortest_ladders",
       [](const auto& g, const auto& b, const auto& t) { return shortest_ladders(g, b, t).first().size(); }},
      {"distances_from",
       [](const auto& g, const auto& b, const auto& t) { return distances_from(g, b).ladder_to(t).size(); }},
      {"pair_distances",
       [](const auto& g, const auto& b, const auto& t) {
         return pair_distances(g, std::vector<wordgraph::WordPair>{{b, t}}).size();
       }},
      {"neighbors", [](const auto& g, const auto& b, const auto& /*t*/) { return neighbors(g, b).size(); }}};
  for (const auto& [name, ask] : calls) {
    add(name + "/listed", ask, graph, questions, &Question::listed);
    add(name + "/unlisted", ask, graph, questions, &Question::unlisted);
    add(name + "/other_begin", ask, with_unlisted, questions, &Question::listed);
  }
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
