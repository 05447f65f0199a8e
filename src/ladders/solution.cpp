// The classic coding problem.
#include <wordgraph/ladders.hpp>

#include "words/list_data.hpp"

namespace wordgraph {
namespace {

std::optional<int> steps_between(std::string_view begin, std::string_view target,
                                 const std::vector<std::string>& words) {
  if (begin.empty()) return std::nullopt;
  const WordGraph graph = build_graph(detail::verbatim_words(words, begin), {.begin = std::string(begin)});
  return distances_from(graph, begin).steps_to(target);
}

}  // namespace

int solution(std::string_view begin, std::string_view target, const std::vector<std::string>& words) {
  return steps_between(begin, target, words).value_or(0);
}

int solve(const Problem& problem, Rules rules) {
  const std::optional<int> steps = steps_between(problem.begin, problem.target, problem.words);
  if (rules == Rules::leetcode_127) return steps.value_or(-1) + 1;
  // There, a gene needs no mutation to become itself, in the bank or not.
  if (rules == Rules::leetcode_433) return steps.value_or(problem.begin == problem.target ? 0 : -1);
  return steps.value_or(0);
}

}  // namespace wordgraph
