#pragma once

// What follows from a list's options, before any word is read.

#include <vector>

#include <wordgraph/words.hpp>

#include "formats/reading.hpp"
#include "text/language.hpp"

namespace wordgraph::detail {

inline std::vector<Input> as_inputs(const std::vector<std::filesystem::path>& files) {
  std::vector<Input> inputs(files.size());
  for (std::size_t at = 0; at < files.size(); ++at) inputs[at].file = files[at];
  return inputs;
}

// 0 if none is named.
char separator_of(const ReadOptions& options);

// Throws Error for options that no list could follow.
void check_read_options(const ReadOptions& options);

// The one that the options name, or else the first that a dictionary among `inputs` declares.
Language language_of(const ReadOptions& options, const std::vector<Input>& inputs);

// For the plain lists that go with a pronouncing dictionary.
ReadOptions for_spellings(const ReadOptions& options);

void keep_all_lengths(ReadOptions& options);

enum class Filtered { no, yes };

// For a second list, which the filters by commonness never touch.
ReadOptions for_companion(ReadOptions options, Filtered filtered);

}  // namespace wordgraph::detail
