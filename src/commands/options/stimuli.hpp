#pragma once

#include "commands/command.hpp"
#include "words/filters.hpp"

namespace wordgraph::detail {

// The words that were asked about, without those of a length or a shape that the list's options leave out.
struct Stimuli {
  Stimuli(FrontEnd& front, const WordList& list, const Source& source, const std::string& column) {
    const ListData& data = Access::data(list);
    WantedForms forms(data);
    std::vector<std::string> others;
    for (std::string& word : source.read(front, list, {.asked = column, .keeps_empty_rows = true})) {
      const std::size_t length = forms.are_all() ? 0 : list.length_of(word);
      const bool is_kept = length == 0 || length > max_letters || forms.have(word, length);
      if (is_kept) places.push_back(words.size() + others.size());
      (is_kept ? words : others).push_back(std::move(word));
    }
    if (others.empty()) return;
    const Message reason =
        wanted_lengths(data)[list.length_of(others[0])] ? option("shape") : option("length");
    front.notice(reason + " left out " + in_quotes(others[0]) +
                 (others.size() > 1 ? " and " + counted(others.size() - 1, "more row") : ""));
  }

  // Where each gets so many rows.
  [[nodiscard]] std::vector<Outcome::Link> links(std::size_t each) const {
    std::vector<Outcome::Link> all(places.size() * each);
    for (std::size_t row = 0; row < all.size(); ++row) all[row] = {places[row / each], row};
    return all;
  }

  std::vector<std::string> words;
  std::vector<std::size_t> places;  // Among all that were asked about.
};

}  // namespace wordgraph::detail
