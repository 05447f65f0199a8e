#pragma once

namespace wordgraph {

/// How a dictionary writes its phonemes.
enum class Notation {
  automatic,   ///< One of the others, judged from each file's whole inventory.
  symbols,     ///< Between spaces, tabs or dots, as they are, less IPA's stress marks.
  arpabet,     ///< The same, and a last 0, 1 or 2 is stress.
  ipa,         ///< A character with its marks. Spaces, hyphens and dots only part syllables.
  xsampa,      ///< The same, with X-SAMPA's marks.
  characters,  ///< Each character, as in CELEX's DISC and Lexique. ' and " are stress, and - parts syllables.
};

}  // namespace wordgraph
