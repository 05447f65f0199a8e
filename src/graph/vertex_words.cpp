#include "graph/vertex_words.hpp"

#include "words/missing_words.hpp"

namespace wordgraph::detail {

void check_begin_word(const WordList& list, std::string_view word, std::size_t length) {
  if (length == 0 && !word.empty() && !Sounds::is_pronunciation(word)) {
    throw Failure(why_missing(list, word) + " (an unlisted begin word needs its phonemes between slashes)");
  }
  if (length == 0) throw Failure("the begin word is empty");
  if (length > max_letters)
    throw Failure("the begin word " + in_quotes(word) + " has more than 1,000 letters");
}

VertexWords::VertexWords(const WordList& list, const std::optional<std::string>& begin)
    : list_(Access::data(list)), listed_(list_.words) {
  if (!begin) return;
  const std::string word = list.normalize(*begin);
  begin_ = find_listed(list_, word);
  if (begin_) return;
  unlisted_word_ = word;
  unlisted_length_ = list.length_of(word);
  check_begin_word(list, word, unlisted_length_);
  begin_ = unlisted_ = words_before(listed_, word);
}

std::optional<WordId> VertexWords::find(std::string_view word) const {
  if (const auto found = find_listed(list_, word)) return id_at(*found);
  return word == unlisted_word_ ? unlisted_begin() : std::nullopt;
}

}  // namespace wordgraph::detail
