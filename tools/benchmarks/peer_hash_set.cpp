// The textbook ladder search: every line in a hash set, and 26 probes for each letter of a word.
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <queue>
#include <string>
#include <unordered_set>
#include <utility>

namespace {

int steps_between(const std::string& begin, const std::string& target,
                  std::unordered_set<std::string>& unvisited) {
  std::queue<std::pair<std::string, int>> queue;
  queue.emplace(begin, 0);
  unvisited.erase(begin);
  for (; !queue.empty(); queue.pop()) {
    auto [word, steps] = queue.front();
    if (word == target) return steps;
    for (char& letter : word) {
      const char original = letter;
      for (letter = 'a'; letter <= 'z'; ++letter) {
        if (unvisited.erase(word) != 0) queue.emplace(word, steps + 1);
      }
      letter = original;
    }
  }
  return 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::ifstream file(argv[1]);
  std::unordered_set<std::string> words;
  for (std::string word; std::getline(file, word);) words.insert(word);
  std::cout << steps_between(argv[2], argv[3], words) << std::endl;
  std::_Exit(0);  // Freeing the set is not part of the job.
}
