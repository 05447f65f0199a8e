#include "tables/target_list.hpp"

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

}  // namespace wordgraph::detail
