#include <sys/wait.h>
#include <unistd.h>

#include <latch>
#include <thread>

#include "support/helpers.hpp"
#include "support/lazy.hpp"

namespace wordgraph::test {
namespace {

TEST(Fork, AChildMakesWhatAnotherThreadWasMaking) {
  const WordGraph graph = build_graph(builtin_words({.max_length = 4}));
  const std::size_t isolated = statistics(graph.list()).total.isolated;
  const detail::Lazy<int> value;
  std::latch started(1);
  std::latch forked(1);
  std::thread maker([&] {
    value.get([&] {
      started.count_down();
      forked.wait();
      return 1;
    });
  });
  started.wait();
  const pid_t child = fork();
  if (child == 0) {
    alarm(120);
    _exit(value.get([] { return 2; }) == 2 && statistics(graph).total.isolated == isolated ? 0 : 1);
  }
  forked.count_down();
  maker.join();
  int status = -1;
  waitpid(child, &status, 0);
  EXPECT_EQ(status, 0);
  EXPECT_EQ(value.get([] { return 3; }), 1);
}

}  // namespace
}  // namespace wordgraph::test
