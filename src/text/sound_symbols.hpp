#pragma once

// What a piece of a transcription looks like.

#include <string>
#include <string_view>
#include <unordered_set>

#include <wordgraph/notation.hpp>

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

// Several of those characters, or of ARPAbet's symbols, with spaces between them.
bool are_spaced_phonemes(std::string_view text);

// The characters that start a vowel in a dictionary with these phonemes.
std::u32string vowels_of(Notation notation, const std::unordered_set<std::string>& inventory);

// V for the heart of a syllable, C, T for a tone, or ? for a whole syllable or a mere sign. In lower case if
// it bears the main stress.
char kind_of_phoneme(std::string_view phoneme, Notation notation, std::u32string_view own_vowels);

}  // namespace wordgraph::detail
