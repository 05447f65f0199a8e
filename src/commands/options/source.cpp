#include "commands/options/source.hpp"

#include <utility>

#include "words/sounds/bare_sounds.hpp"

namespace wordgraph::detail {

std::vector<std::string> Source::read(FrontEnd& front, const WordList& list, TargetColumn column) const {
  column.serves_several = column.serves_several || inputs.size() > 1;
  std::vector<std::string> all = words;
  Notices notices;
  enclose_bare_sounds(Access::data(list), all, notices);
  for (std::string& word : all) word = list.normalize(word);
  for (const Input& input : inputs) {
    front.notices(std::exchange(notices, {}));
    for (std::string& word : targets_in(list, input, notices, column)) all.push_back(std::move(word));
  }
  front.notices(notices);
  return all;
}

void Source::read_each(FrontEnd& front, const WordList& list,
                       const std::function<void(const Reading&)>& read) const {
  for (const Input& input : inputs) {
    Notices notices;
    read_companion_file(list, input, notices, read);
    front.notices(notices);
  }
}

void Source::read_pairs(FrontEnd& front, const WordList& list,
                        const std::function<void(std::span<const WordPair>)>& batch) const {
  for (const Input& input : inputs) front.notices(for_each_batch_of_pairs(list, input, batch));
}

WordList Source::read_list(FrontEnd& front, const WordList& list, Filtered filtered) const {
  WordList second = read_companion(list, as_list(), filtered);
  front.notices(Access::data(second).notices);
  return second;
}

}  // namespace wordgraph::detail
