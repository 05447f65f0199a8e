#include "graph/familiar_words.hpp"

namespace wordgraph::detail {
namespace {

struct KeptStrangeness {
  Lazy<Strangeness> strangeness;
  LongWorkMutex mutex;
};

}  // namespace

std::vector<Familiarity> familiarities(const GraphData& graph, std::span<const WordId> words) {
  KeptStrangeness& kept = graph.kept<KeptStrangeness>();
  Strangeness& strangeness = kept.strangeness.get([&] { return Strangeness(graph.list); });
  std::vector<Familiarity> found;
  found.reserve(words.size());
  const std::lock_guard lock(kept.mutex);
  for (const WordId id : words)
    found.push_back(
        strangeness.familiarity(graph.words[id], graph.words.length(id), graph.words.commonness(id)));
  return found;
}

Fitness fitness_of(const GraphData& graph, WordId word) {
  KeptStrangeness& kept = graph.kept<KeptStrangeness>();
  Strangeness& strangeness = kept.strangeness.get([&] { return Strangeness(graph.list); });
  const std::lock_guard lock(kept.mutex);
  return strangeness.fitness(graph.words[word], graph.words.length(word));
}

}  // namespace wordgraph::detail
