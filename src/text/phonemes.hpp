#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

struct PhonemeRules {
  bool stress = false;
  std::vector<std::string> diphthongs{};
};

// The phonemes of a transcription in ARPAbet, IPA or the like, joined by spaces. Where `spaced`, each
// symbol between spaces is one. Otherwise one is a character with its marks, or two that are tied.
std::string phonemes_of(std::string_view transcription, bool spaced, const PhonemeRules& rules);

}  // namespace wordgraph::detail
