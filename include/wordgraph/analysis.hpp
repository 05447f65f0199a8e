#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

namespace wordgraph {

// Unless sampled, every measure is exact and taken inside a word's own component. Functions that take `words`
// return a value for each, in that order; pass graph.ids() for all. Costs are for n words and m edges. The
// graph keeps eccentricities, betweenness and core numbers, so asking again costs only a look-up.

/// Steps to the farthest word; 0 when isolated. A search for each of a few words; for many,
/// O(nm/512) at worst and a few searches on real lists.
std::vector<int> eccentricities(const WordGraph& graph, std::span<const WordId> words,
                                const Progress& progress = {});

/// (n − 1) / the sum of steps to the other words; missing when isolated. O(nm/512) for each level,
/// on the components of `words`.
std::vector<std::optional<double>> closeness(const WordGraph& graph, std::span<const WordId> words,
                                             const Progress& progress = {});

/// The share of shortest ladders through the word, summed over unordered pairs and not normalised;
/// 0 when isolated. O(nm) on the components of `words`.
std::vector<double> betweenness(const WordGraph& graph, std::span<const WordId> words,
                                const Progress& progress = {});

/// The share of pairs of neighbours that are joined; missing below degree 2. Costs the sum of the
/// neighbours' degrees.
std::vector<std::optional<double>> clustering(const WordGraph& graph, std::span<const WordId> words,
                                              const Progress& progress = {});

/// The greatest k for which the word is in a subgraph of minimum degree k; 0 when isolated. O(n + m).
std::vector<std::size_t> core_numbers(const WordGraph& graph, std::span<const WordId> words);

struct Component {
  std::size_t number = 0;
  std::optional<std::size_t> length;  ///< Missing when a move changes length.
  std::size_t size = 0;
  std::size_t edges = 0;
  int radius = 0;
  int diameter = 0;
  WordId first_word = 0;
};

/// The components of at least `min_size` words, by number. Costs their eccentricities.
std::vector<Component> components(const WordGraph& graph, std::size_t min_size = 1,
                                  const Progress& progress = {});

struct Summary {
  std::optional<std::size_t> length;  ///< Missing for the whole graph, or when a move changes length.
  std::size_t words = 0;
  std::size_t edges = 0;
  std::size_t components = 0;
  std::size_t isolated = 0;
  std::size_t largest_component = 0;
  std::size_t max_degree = 0;
  int diameter = 0;                         ///< The greatest in any component.
  int radius = 0;                           ///< That of the largest component.
  std::vector<std::size_t> eccentricities;  ///< At e, the number of words of eccentricity e.
};

struct Statistics {
  Summary total;
  std::vector<Summary> by_length;
};

/// A summary of the whole graph, and of each length. Costs every eccentricity.
Statistics statistics(const WordGraph& graph, const Progress& progress = {});

/// The same for the graph that `build_graph` would give, in less memory: unless a move changes length, each
/// thread builds, measures and frees one length at a time.
Statistics statistics(const WordList& words, const BuildOptions& options = {}, const Progress& progress = {});

struct HardestPairs {
  struct Pair {
    WordId begin = 0;
    WordId target = 0;
  };
  std::optional<std::size_t> length;  ///< Missing when a move changes length.
  int steps = 0;
  std::vector<Pair> pairs;  ///< Alphabetically, begin before target.
  bool cut_short = false;   ///< There are more than the limit.
};

/// For each length that has an edge, the pairs at its diameter: at most `limit`, or all if that is 0. Costs
/// every eccentricity, and a search from each word that ends such a pair.
std::vector<HardestPairs> hardest_pairs(const WordGraph& graph, std::size_t limit = 100,
                                        const Progress& progress = {});

/// At d, the number of unordered pairs d steps apart; 0 at 0. O(nm/512) for each level.
std::vector<std::uint64_t> distance_histogram(const WordGraph& graph, const Progress& progress = {});

struct CutWord {
  WordId word = 0;
  std::size_t cut_off = 0;  ///< Other words left outside the component's largest remaining piece.
};

/// The words whose removal splits a component: greatest cut_off first, then alphabetically. O(n + m).
std::vector<CutWord> cut_words(const WordGraph& graph);

struct Bridge {
  WordId word = 0;  ///< Alphabetically before `other`.
  WordId other = 0;
  std::size_t cut_off = 0;  ///< Words on the smaller side.
};

/// The edges whose removal splits a component, in the same order. O(n + m).
std::vector<Bridge> bridges(const WordGraph& graph);

/// At k, the number of words of degree k. O(n).
std::vector<std::size_t> degree_histogram(const WordGraph& graph);

/// Each letter or phoneme, alphabetically, with the number of words that hold it. A pass over the list.
std::vector<std::pair<std::string, std::size_t>> letter_histogram(const WordList& list);

/// At s, the number of components of s words. O(n + m).
std::vector<std::size_t> component_size_histogram(const WordGraph& graph);

/// For the measures that involve chance. The same options give the same result on any number of threads.
struct MeasureOptions {
  std::uint64_t seed = 1;
  double resolution = 1;  ///< Greater gives smaller communities.
  /// Estimate from so many sources in each component that has more words; 0 for exact values.
  std::size_t sample = 0;
  Progress progress{};
};

/// As `closeness`, at the cost of a search from each source of the sample.
std::vector<std::optional<double>> sampled_closeness(const WordGraph& graph, std::span<const WordId> words,
                                                     const MeasureOptions& options);

/// As `betweenness`, at that cost.
std::vector<double> sampled_betweenness(const WordGraph& graph, std::span<const WordId> words,
                                        const MeasureOptions& options);

/// By the Leiden method on modularity. Each community is connected; they are numbered from 1, largest
/// first, then by first word. About O(m), for the whole graph.
std::vector<std::size_t> communities(const WordGraph& graph, std::span<const WordId> words,
                                     const MeasureOptions& options = {});

/// What is undefined is missing.
struct Network {
  std::size_t words = 0;
  std::size_t edges = 0;
  std::size_t components = 0;
  std::size_t isolated = 0;
  std::optional<double> mean_degree;
  std::optional<double> mean_steps;     ///< Over the pairs that a ladder joins.
  std::optional<double> transitivity;   ///< 3 × triangles / pairs of adjacent edges.
  std::optional<double> clustering;     ///< The mean over words of degree 2 or more.
  std::optional<double> assortativity;  ///< Pearson's r of the degrees at an edge's ends.
  std::size_t communities = 0;
  std::optional<double> modularity;
};

struct Networks {
  Network all;
  Network largest;  ///< Component 1, as a graph of its own, with the communities that it has in the whole.
};

/// The standard figures of a network. Costs `distance_histogram`, unless sampled.
Networks network(const WordGraph& graph, const MeasureOptions& options = {});

/// A stimulus. Those of its numbers that are undefined are missing, and all are if it is empty, too long
/// or of unknown sound.
struct Norms {
  std::string word;
  bool listed = false;
  std::optional<std::size_t> length;
  std::optional<double> frequency;
  std::optional<std::size_t> degree;
  std::optional<std::size_t> n;       ///< Coltheart's N: the words one substitution away, whatever the moves.
  std::optional<std::size_t> spread;  ///< The positions at which those differ.
  std::optional<double> old20;        ///< The mean of the 20 least non-zero Levenshtein distances.
  std::optional<double> neighbor_frequency;
  std::optional<std::size_t> higher_neighbors;
  std::optional<double> clustering;
  std::optional<double> own_frequency{};  ///< Without that of its homophones.
};

/// For each of `words`, in order, against the list with all its lengths and shapes. One that is not listed is
/// measured by itself. Each costs its neighbours and, for `old20`, a bounded pass over the words of near
/// lengths.
std::vector<Norms> norms(const WordGraph& graph, std::span<const std::string> words,
                         const Progress& progress = {});

}  // namespace wordgraph
