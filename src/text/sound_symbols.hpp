#pragma once

// What a piece of a transcription looks like, before its notation is known.

#include <string_view>

namespace wordgraph::detail {

// In either case, with or without a digit of stress.
bool is_arpabet_symbol(std::string_view piece);

// By its first letter, in IPA or SAMPA.
bool is_vowel(std::string_view phoneme);

// Whether a vowel follows a consonant, as in most syllables and words and in hardly any phoneme.
bool is_syllabic(std::string_view piece);

// Whether it has a letter that ordinary spelling does not use.
bool has_ipa(std::string_view text);

// One IPA character with its marks.
bool is_one_character(std::string_view piece);

// That, or a short symbol such as "ae" or "ang1".
bool is_like_a_phoneme(std::string_view piece);

}  // namespace wordgraph::detail
