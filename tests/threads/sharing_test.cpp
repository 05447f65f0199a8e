// Threads that share one graph, with all that it works out on first use still to come.
#include <latch>
#include <sstream>
#include <thread>

#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

std::string answers(const WordGraph& graph, const Distances& shared, const Words& all, std::size_t number) {
  const std::string& outside = all[number];
  const std::string& listed = all[100 + number];
  const std::vector<WordId> one{graph.find(listed).value()};
  const std::vector<std::function<void(std::ostream&)>> questions{
      [&](std::ostream& out) { out << eccentricities(graph, one)[0] << graph.component(one[0]); },
      [&](std::ostream& out) { out << testing::PrintToString(neighbors(graph, outside)); },
      [&](std::ostream& out) { out << testing::PrintToString(statistics(graph).total.eccentricities); },
      [&](std::ostream& out) { out << shortest_ladders(graph, outside, listed).count(); },
      [&](std::ostream& out) { out << testing::PrintToString(distances_from(graph, listed).reachable()); },
      [&](std::ostream& out) {
        out << pair_distances(graph, std::vector<WordPair>{{outside, listed}})[0].steps.value_or(-1);
      },
      [&](std::ostream& out) { out << closeness(graph, one)[0].value_or(-1) << core_numbers(graph, one)[0]; },
      [&](std::ostream& out) { out << testing::PrintToString(shared.ladder_to(listed)); },
      [&](std::ostream& out) {
        out << graph.list().why_missing(outside) << make_puzzles(graph, {.steps = 3}).size();
      },
      [&](std::ostream& out) {
        out << norms(graph, Words{outside})[0].old20.value() << communities(graph, one)[0];
      },
      [&](std::ostream& out) { write_graph(out, graph, {.around = listed, .depth = 1}); },
  };
  std::ostringstream out;
  for (std::size_t asked = 0; asked < questions.size(); ++asked)
    questions[(asked + number / 2) % questions.size()](out);
  return out.str();
}

TEST(Threads, ShareAGraphAndGetTheAnswersOfOne) {
#ifdef WORDGRAPH_SANITIZE_THREADS
  // ThreadSanitizer cannot see how a prebuilt oneTBB hands work over, and would report that as races.
  const ThreadLimit no_workers(1);
#endif
  constexpr std::size_t count = 6;
  const Words all = oracle::random_words(5, {"a", "b", "é", "कि"}, 5, 6, 1500);
  const Words listed(all.begin() + 10, all.end());
  for (const BuildOptions& options : {BuildOptions{}, BuildOptions{.begin = all[9]}}) {
    const WordGraph graph = graph_of(listed, options);
    const Distances shared = distances_from(graph, listed[0]);
    std::vector<std::string> found(count);
    std::latch start(count);
    std::vector<std::thread> threads;
    for (std::size_t number = 0; number < count; ++number) {
      threads.emplace_back([&, number] {
        start.arrive_and_wait();
        found[number] = answers(graph, shared, all, number);
      });
    }
    for (std::thread& thread : threads) thread.join();
    for (std::size_t number = 0; number < count; ++number) {
      EXPECT_EQ(found[number], answers(graph_of(listed, options), shared, all, number));
    }
  }
}

}  // namespace
}  // namespace wordgraph::test
