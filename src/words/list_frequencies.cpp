// The part of ListBuilder that gives the words their frequencies, from their own files or from another.
#include <cmath>

#include "words/list_builder.hpp"
#include "words/read_options.hpp"

namespace wordgraph::detail {

void ListBuilder::read_counts(const Input& input) {
  WordRequest request = companion_request();
  request.frequencies = {"frequency-column", list_->options.frequency_column, ColumnChoice::Force::shared};
  request.gives_frequencies = true;
  request.expansion.reset();
  take_counts(sift_input(input, companion_rules(*list_), request, counting_rules()));
}

void ListBuilder::take_counts(Sifted counts) {
  list_->scale = counts.scale;
  counts_ = spelled_by_language(std::move(counts.words));
}

void ListBuilder::adopt_scale(FrequencyScale scale, const std::string& name) {
  if (scale == FrequencyScale::automatic) return;
  if (list_->scale != FrequencyScale::automatic && list_->scale != scale) {
    throw Failure(name + " has frequencies on another scale than the list before it, by their headings; " +
                  option("frequency-scale") + " names one for both, or give " +
                  option("frequency-column", "none"));
  }
  list_->scale = scale;
}

// A count under a capital, as at the start of a sentence, is still the word's.
ListData ListBuilder::counting_rules() const {
  return spelling_rules(list_->options.letter_case == Case::keep ? Case::keep : Case::fold);
}

void ListBuilder::take_frequencies(const WordPool& counts) {
  WordPool& words = list_->words;
  words.frequencies.assign(words.size(), no_frequency);
  for (std::uint32_t index = 0; index < counts.size(); ++index) {
    if (const auto found = find_word(words, counts[index]))
      words.frequencies[*found] = counts.frequency(index);
  }
}

void ListBuilder::announce_uncounted() {
  const WordPool& words = list_->words;
  std::size_t lacking = 0;
  for (std::uint32_t index = 0; index < words.size(); ++index)
    lacking += std::isnan(words.frequency(index)) ? 1U : 0U;
  if (lacking == 0) return;
  list_->notices.emplace_back((count_table_ ? count_table_->name() + ": has" : "there is") +
                              " no frequency for " + with_commas(lacking) + " of " +
                              counted(words.size(), "word") + ", which count as the rarest");
}

}  // namespace wordgraph::detail
