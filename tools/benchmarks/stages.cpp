// Times single stages of the library on one thread: wordgraph_stages [BENCHMARK_OPTION]... LIST
#include <benchmark/benchmark.h>

#include <iostream>

#include <wordgraph/wordgraph.hpp>

namespace {

std::filesystem::path list_file;

void read(benchmark::State& state) {
  while (state.KeepRunning()) benchmark::DoNotOptimize(wordgraph::read_words(list_file).size());
}

void build(benchmark::State& state, const std::vector<wordgraph::Move>& moves) {
  const wordgraph::WordList words = wordgraph::read_words(list_file);
  while (state.KeepRunning())
    benchmark::DoNotOptimize(wordgraph::build_graph(words, {.moves = moves}).size());
}

BENCHMARK(read);
BENCHMARK_CAPTURE(build, substitute, {wordgraph::Move::substitute});
BENCHMARK_CAPTURE(build, insert_delete, {wordgraph::Move::substitute, wordgraph::Move::insert_delete});

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 2) {
    std::cerr << "usage: wordgraph_stages [BENCHMARK_OPTION]... LIST\n";
    return 2;
  }
  list_file = argv[1];
  const wordgraph::ThreadLimit one_thread(1);
  benchmark::RunSpecifiedBenchmarks();
  return 0;
}
