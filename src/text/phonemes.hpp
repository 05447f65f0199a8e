#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/notation.hpp>

#include "support/named.hpp"

namespace wordgraph::detail {

constexpr std::array<Named<Notation>, 6> notation_names = {{{"auto", Notation::automatic},
                                                            {"symbols", Notation::symbols},
                                                            {"arpabet", Notation::arpabet},
                                                            {"ipa", Notation::ipa},
                                                            {"xsampa", Notation::xsampa},
                                                            {"characters", Notation::characters}}};

// In IPA and in SAMPA.
inline constexpr std::array usual_diphthongs{"aɪ", "aʊ", "eɪ", "oʊ", "ɔɪ", "əʊ", "ɔʏ",
                                             "aI", "aU", "eI", "oU", "OI", "@U", "OY"};
inline constexpr std::array usual_affricates{"tʃ", "dʒ", "tS", "dZ"};

// Whether the writer has parted the phonemes already.
inline bool is_parted(Notation notation) {
  return notation == Notation::symbols || notation == Notation::arpabet;
}

struct PhonemeRules {
  Notation notation = Notation::ipa;
  bool stress = false;
  std::vector<std::string> digraphs{};  // Each as `in_usual_signs` gives it.
  bool ignores_tones = false;
};

// In NFC, with one sign for each that has two: g for IPA's ɡ, and in IPA ˈ and ː for a keyboard's ' and :.
std::string in_usual_signs(std::string_view text, Notation notation);

// Whether it starts with a tone letter or a raised digit.
bool is_tone(std::string_view phoneme);

// Without the mark that --stress leaves before it.
std::string_view unstressed(std::string_view phoneme, Notation notation);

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
