#pragma once

// The .aff file beside a hunspell dictionary, as far as single words need it.

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "formats/hunspell/affix.hpp"
#include "formats/hunspell/conversion.hpp"
#include "formats/hunspell/flags.hpp"
#include "support/message.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail {

struct AffixFile {
  std::string encoding;  // By ICU's name; empty if it is not declared.
  FlagSyntax flags;
  Flag forbidden = no_flag;
  Flag warned = no_flag;
  bool forbids_warned = false;
  Flag needs_affix = no_flag;
  Flag only_in_compound = no_flag;
  Flag circumfix = no_flag;
  bool full_strip = false;        // An affix may replace a whole word.
  bool complex_prefixes = false;  // Two prefixes and a suffix, rather than the reverse.
  Conversion ignored;
  Conversion spelling;
  bool spelling_shortens = false;
  bool spelling_only_composes = true;  // As NFC does, and far faster. Korean lists all its syllables so.
  std::unordered_map<Flag, AffixClass> prefixes;
  std::unordered_map<Flag, AffixClass> suffixes;
  Notices notices;  // Of slips that do not keep hunspell from loading it.
};

// The file that would go with `dictionary`, if that is named like one.
std::optional<std::filesystem::path> affix_path(const std::filesystem::path& dictionary);

// From LANG, or else the name. Empty unless the file is named like a dictionary.
std::string declared_language(const std::filesystem::path& dictionary);

// A named encoding overrides the SET of a list. The affixes are always checked, but kept only on request.
// Errors name the line.
AffixFile read_affix_file(const std::filesystem::path& file, const Decoding& decoding, bool with_affixes);

// Either of the two files. UTF-8 is left as it is, since its flags may be any bytes.
std::string read_hunspell_text(const std::filesystem::path& file, const std::string& encoding,
                               Notices& notices);

}  // namespace wordgraph::detail
