#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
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
[[gnu::always_inline]] inline void for_each_part(std::string_view text, std::string_view gaps, Visit visit) {
  // Not by `find`, which would call the C library for every byte.
  const auto is_gap = [&](char byte) { return std::ranges::count(gaps, byte) > 0; };
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && !is_gap(text[end]);) ++end;
    if (end > start) visit(text.substr(start, end - start));
  }
}

// How often each part of some texts comes. The texts outlive it.
class PartCounts {
 public:
  void add(std::string_view text, std::string_view gaps) {
    for_each_part(text, gaps, [&](std::string_view part) {
      // Nearly all are short and come again and again, so their bytes are their key.
      std::uint64_t key = part.size();
      for (const char byte : part.substr(0, 7)) key = key << 8U | static_cast<unsigned char>(byte);
      auto& [met, count] = recent_[static_cast<std::size_t>(key * 0x9E3779B97F4A7C15U >> 54U)];
      if (std::exchange(met, key) != key || part.size() > 7) count = &counts[part];
      ++*count;
    });
  }

  std::unordered_map<std::string_view, std::size_t> counts;

 private:
  std::array<std::pair<std::uint64_t, std::size_t*>, 1024> recent_{};
};

}  // namespace wordgraph::detail
