#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/notation.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

constexpr std::array<Named<Notation>, 5> notation_names = {{{"auto", Notation::automatic},
                                                            {"symbols", Notation::symbols},
                                                            {"arpabet", Notation::arpabet},
                                                            {"ipa", Notation::ipa},
                                                            {"xsampa", Notation::xsampa}}};

// Whether the writer has parted the phonemes already.
inline bool is_parted(Notation notation) {
  return notation == Notation::symbols || notation == Notation::arpabet;
}

struct PhonemeRules {
  Notation notation = Notation::ipa;
  bool stress = false;
  std::vector<std::string> digraphs{};  // In NFC.
};

// The phonemes of a transcription, joined by spaces.
std::string phonemes_of(std::string_view transcription, const PhonemeRules& rules);

// Visits what stands between any of the `gaps`.
template <class Visit>
void for_each_part(std::string_view text, std::string_view gaps, Visit visit) {
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && gaps.find(text[end]) == std::string_view::npos;) ++end;
    if (end > start) visit(text.substr(start, end - start));
  }
}

}  // namespace wordgraph::detail
