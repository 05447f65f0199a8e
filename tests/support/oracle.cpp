#include "support/oracle.hpp"

#include <algorithm>
#include <random>
#include <set>

namespace oracle {
namespace {

using wordgraph::Move;

Words letters_of(const std::string& word) {
  Words letters;
  for (std::size_t at = 0; at < word.size(); ++at) {
    if ((word[at] & 0xC0) != 0x80 && word.compare(at, 3, "\u093F") != 0) letters.emplace_back();
    letters.back() += word[at];
  }
  return letters;
}

bool joins(const Words& a, const Words& b, Move move) {
  if (move == Move::insert_delete) {
    const Words& longer = a.size() > b.size() ? a : b;
    for (std::size_t at = 0; at < longer.size() && a.size() + b.size() + 1 == 2 * longer.size(); ++at) {
      Words rest = longer;
      rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(at));
      if (rest == a || rest == b) return true;
    }
    return false;
  }
  if (a.size() != b.size()) return false;
  std::vector<std::size_t> changed;
  for (std::size_t at = 0; at < a.size(); ++at) {
    if (a[at] != b[at]) changed.push_back(at);
  }
  const bool is_reordered = !changed.empty() && std::is_permutation(a.begin(), a.end(), b.begin());
  switch (move) {  // The compiler asks for each new one here.
    case Move::substitute:
      return changed.size() == 1;
    case Move::swap:
      return is_reordered && changed.size() == 2 && changed[0] + 1 == changed[1];
    case Move::anagram:
      return is_reordered;
    case Move::insert_delete:
      break;
  }
  return false;
}

bool joins(const Words& a, const Words& b, const Moves& moves) {
  return std::any_of(moves.begin(), moves.end(), [&](Move move) { return joins(a, b, move); });
}

}  // namespace

Words random_words(unsigned seed, const Words& letters, std::size_t shortest, std::size_t longest,
                   std::size_t tries) {
  std::mt19937 random(seed);
  Words words;
  std::set<std::string> seen;
  while (tries-- > 0) {
    std::string word;
    for (std::size_t left = shortest + random() % (longest - shortest + 1); left > 0; --left) {
      word += letters[random() % letters.size()];
    }
    if (seen.insert(word).second) words.push_back(word);
  }
  return words;
}

Words chain(std::size_t steps) {
  Words words;
  for (std::size_t done = 0; done <= steps; ++done)
    words.push_back(std::string(done, 'b').append(steps - done, 'a'));
  return words;
}

Words diamonds(std::size_t count) {
  // Each diamond gives two of four places a letter of its own, and the next one takes the other two.
  const auto letter = [](std::size_t number) {
    const std::size_t point = 0x4E00 + number;
    return std::string{static_cast<char>(0xE0 | point >> 12), static_cast<char>(0x80 | (point >> 6 & 63)),
                       static_cast<char>(0x80 | (point & 63))};
  };
  Words state(4, letter(0));
  const auto spelled = [](const Words& letters) { return letters[0] + letters[1] + letters[2] + letters[3]; };
  Words words{spelled(state)};
  for (std::size_t diamond = 0; diamond < count; ++diamond) {
    const std::size_t first = diamond % 2 * 2;
    for (const std::size_t place : {first, first + 1}) {
      Words side = state;
      side[place] = letter(diamond + 1);
      words.push_back(spelled(side));
    }
    state[first] = state[first + 1] = letter(diamond + 1);
    words.push_back(spelled(state));
  }
  std::swap(words[1], words.back());
  return words;
}

std::vector<Words> small_lists() {
  std::vector<Words> lists{{},       {"a"},      {"cat", "dog", "horse"}, {"ab", "ba"}, {"a", "b", "c"},
                           chain(7), diamonds(3)};
  const std::vector<Words> alphabets{{"a", "b", "c", "z"}, {"a", "б", "ö", "한"}, {"क", "कि", "ख", "𐐨"}};
  for (unsigned seed = 0; seed < 12; ++seed)
    lists.push_back(random_words(seed, alphabets[seed % 3], 3, 4, 25 + 7 * seed));
  return lists;
}

std::vector<Moves> every_mix_of_moves() {
  unsigned count = 0;
  while (!to_string(static_cast<Move>(count)).empty()) ++count;
  std::vector<Moves> mixes((1U << count) - 1);
  for (unsigned mask = 1; mask <= mixes.size(); ++mask) {
    for (unsigned bit = 0; bit < count; ++bit) {
      if ((mask >> bit & 1U) != 0) mixes[mask - 1].push_back(static_cast<Move>(bit));
    }
  }
  return mixes;
}

std::size_t length(const std::string& word) {
  return letters_of(word).size();
}

Graph graph(const Words& words, const Moves& moves) {
  std::map<std::string, Words> spelled;
  for (const std::string& word : words) spelled[word] = letters_of(word);
  Graph result;
  for (const auto& [a, a_letters] : spelled) {
    Words& neighbors = result[a];
    for (const auto& [b, b_letters] : spelled) {
      if (joins(a_letters, b_letters, moves)) neighbors.push_back(b);
    }
  }
  return result;
}

Graph without(Graph graph, const std::string& word) {
  graph.erase(word);
  for (auto& entry : graph) std::erase(entry.second, word);
  return graph;
}

Steps distances(const Graph& graph, const std::string& begin) {
  Steps steps{{begin, 0}};
  Words queue{begin};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const int further = steps[queue[head]] + 1;
    for (const std::string& other : graph.at(queue[head])) {
      if (steps.emplace(other, further).second) queue.push_back(other);
    }
  }
  return steps;
}

int eccentricity(const Graph& graph, const std::string& word) {
  int most = 0;
  for (const auto& entry : distances(graph, word)) most = std::max(most, entry.second);
  return most;
}

std::vector<Words> shortest_ladders(const Graph& graph, const std::string& begin, const std::string& target) {
  const Steps left = distances(graph, target);
  if (!left.contains(begin)) return {};
  std::vector<Words> ladders{{begin}};
  for (int steps = left.at(begin); steps > 0; --steps) {
    std::vector<Words> longer;
    for (const Words& ladder : ladders) {
      for (const std::string& next : graph.at(ladder.back())) {
        if (left.at(next) == steps - 1) longer.emplace_back(ladder).push_back(next);
      }
    }
    ladders = longer;
  }
  return ladders;
}

std::vector<Words> simple_ladders(const Graph& graph, const std::string& begin, const std::string& target,
                                  std::size_t most_steps) {
  std::vector<Words> found;
  std::vector<Words> growing{{begin}};
  for (std::size_t head = 0; head < growing.size(); ++head) {
    const Words ladder = growing[head];
    if (ladder.back() == target) found.push_back(ladder);
    if (ladder.back() == target || ladder.size() > most_steps) continue;
    for (const std::string& next : graph.at(ladder.back())) {
      if (std::find(ladder.begin(), ladder.end(), next) != ladder.end()) continue;
      growing.emplace_back(ladder).push_back(next);
    }
  }
  return found;
}

std::vector<Words> components(const Graph& graph) {
  std::vector<Words> found;
  std::set<std::string> seen;
  for (const auto& entry : graph) {
    if (seen.contains(entry.first)) continue;
    found.emplace_back();
    for (const auto& member : distances(graph, entry.first))
      found.back().push_back(*seen.insert(member.first).first);
  }
  std::sort(found.begin(), found.end(), [](const Words& a, const Words& b) {
    return a.size() != b.size() ? a.size() > b.size() : a < b;
  });
  return found;
}

}  // namespace oracle
