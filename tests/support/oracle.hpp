#pragma once

// Word graphs by brute force, straight from the definitions. Shares no code with the library.

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include <wordgraph/graph.hpp>

namespace oracle {

using Words = std::vector<std::string>;
using Moves = std::vector<wordgraph::Move>;
using Graph = std::map<std::string, Words>;
using Steps = std::map<std::string, int>;

// Distinct words in a seeded order. Letters are single code points, or one followed by U+093F.
Words random_words(unsigned seed, const Words& letters, std::size_t shortest, std::size_t longest,
                   std::size_t tries);
// A path: aaa, baa, bba, bbb.
Words chain(std::size_t steps);
// `count` diamonds in a row, whose ends are the first two words and have 2^count shortest ladders.
Words diamonds(std::size_t count);
// Empty, one-word, disconnected, sparse and dense lists in several scripts.
std::vector<Words> small_lists();
std::vector<Moves> every_mix_of_moves();

std::size_t length(const std::string& word);
Graph graph(const Words& words, const Moves& moves = {wordgraph::Move::substitute});
Graph without(Graph graph, const std::string& word);
Steps distances(const Graph& graph, const std::string& begin);
int eccentricity(const Graph& graph, const std::string& word);
// Alphabetically.
std::vector<Words> shortest_ladders(const Graph& graph, const std::string& begin, const std::string& target);
// Those that repeat no word and have at most so many steps, by steps and then alphabetically.
std::vector<Words> simple_ladders(const Graph& graph, const std::string& begin, const std::string& target,
                                  std::size_t most_steps);
// Largest first, then by first word.
std::vector<Words> components(const Graph& graph);

}  // namespace oracle
