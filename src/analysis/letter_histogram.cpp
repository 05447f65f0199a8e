#include <algorithm>
#include <unordered_map>

#include <wordgraph/analysis.hpp>

#include "words/list_data.hpp"

namespace wordgraph {

std::vector<std::pair<std::string, std::size_t>> letter_histogram(const WordList& list) {
  struct Holders {
    std::size_t count = 0;
    std::size_t last = 0;
  };
  const detail::ListData& data = detail::Access::data(list);
  std::unordered_map<std::string, Holders> by_letter;
  std::vector<std::string> letters;
  for (std::size_t index = 0; index < list.size(); ++index) {
    data.segmenter.split(spelling_of(data, list[index]), letters);
    for (const std::string& letter : letters) {
      Holders& holders = by_letter[letter];
      if (holders.count == 0 || holders.last != index) holders = {holders.count + 1, index};
    }
  }
  std::vector<std::pair<std::string, std::size_t>> counts;
  counts.reserve(by_letter.size());
  for (const auto& [letter, holders] : by_letter) counts.emplace_back(letter, holders.count);
  std::sort(counts.begin(), counts.end());
  return counts;
}

}  // namespace wordgraph
