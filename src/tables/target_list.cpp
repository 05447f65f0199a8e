#include "tables/target_list.hpp"

#include "words/list_data.hpp"
#include "words/questions.hpp"

namespace wordgraph::detail {

std::vector<std::string> TargetList::read(FrontEnd& front, const WordList& list,
                                          bool keeps_empty_rows) const {
  std::vector<std::string> all;
  for (const std::string& word : words) all.push_back(list.normalize(word));
  for (const std::filesystem::path& file : files) {
    Notices notices;
    for (std::string& word : targets_in(list, file, notices, column, keeps_empty_rows))
      all.push_back(std::move(word));
    front.notices(notices);
  }
  return all;
}

void TargetList::read_pairs(FrontEnd& front, const WordList& list,
                            const std::function<void(std::span<const WordPair>)>& batch) const {
  const std::vector<std::string> spelled = TargetList{words}.read(front, list);
  std::vector<WordPair> pairs;
  for (std::size_t at = 0; at + 1 < spelled.size(); at += 2) pairs.push_back({spelled[at], spelled[at + 1]});
  if (!pairs.empty()) batch(pairs);
  for (const std::filesystem::path& file : files) front.notices(for_each_batch_of_pairs(list, file, batch));
}

WordList TargetList::read_list(FrontEnd& front, const WordList& list, Filtered filtered) const {
  WordList second = read_companion(list, {files, files.empty() ? &words : nullptr}, filtered);
  front.notices(Access::data(second).notices);
  return second;
}

}  // namespace wordgraph::detail
