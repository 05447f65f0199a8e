// The obvious Boost program: one map from pattern strings to words, then connected components.
// Prints words, edges and components of the lower-case entries of a UTF-8 list.
#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/connected_components.hpp>

#include <clocale>
#include <cstdlib>
#include <cwctype>
#include <fstream>
#include <iostream>
#include <string>
#include <type_traits>
#include <unordered_map>
#include <vector>

namespace {

// Where each letter starts, and the end; empty unless the entry is a lower-case word.
std::vector<std::size_t> letter_starts(const std::string& entry) {
  std::vector<std::size_t> starts;
  std::mbstate_t state{};
  for (std::size_t at = 0; at < entry.size();) {
    wchar_t letter = 0;
    const std::size_t size = std::mbrtowc(&letter, &entry[at], entry.size() - at, &state);
    const auto wide = static_cast<std::wint_t>(static_cast<std::make_unsigned_t<wchar_t>>(letter));
    if (size == 0 || size > 4 || !std::iswalnum(wide) || std::iswupper(wide)) return {};
    starts.push_back(at);
    at += size;
  }
  starts.push_back(entry.size());
  return starts;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 || std::setlocale(LC_ALL, "C.UTF-8") == nullptr) return 2;
  std::ifstream file(argv[1]);
  std::unordered_map<std::string, std::vector<std::size_t>> buckets;
  std::size_t words = 0;
  for (std::string word; std::getline(file, word);) {
    const auto starts = letter_starts(word);
    if (starts.size() < 2) continue;
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
      buckets[word.substr(0, starts[i]) + '*' + word.substr(starts[i + 1])].push_back(words);
    }
    ++words;
  }
  boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS> graph(words);
  for (const auto& [pattern, members] : buckets) {
    for (std::size_t i = 0; i < members.size(); ++i) {
      for (std::size_t j = 0; j < i; ++j) boost::add_edge(members[i], members[j], graph);
    }
  }
  std::vector<int> component(words);
  const int components = boost::connected_components(graph, component.data());
  std::cout << words << ' ' << boost::num_edges(graph) << ' ' << components << std::endl;
  std::_Exit(0);  // Freeing the map is not part of the job.
}
