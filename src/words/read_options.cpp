#include "words/read_options.hpp"

#include "formats/hunspell/affix_file.hpp"
#include "formats/rows/rows.hpp"

namespace wordgraph::detail {

char separator_of(const ReadOptions& options) {
  const std::string& named = options.separator;
  if (named == "tab" || named == "\\t") return '\t';
  if (named.empty()) return 0;
  if (named.size() == 1 && is_ascii(named) && named.find_first_of("\"\r\n") == std::string::npos)
    return named[0];
  throw Failure(option("separator") + " takes tab or one ASCII character other than a quote, not " +
                in_quotes(named));
}

void check_read_options(const ReadOptions& options) {
  separator_of(options);
  if (!options.encoding.empty()) static_cast<void>(Decoder(options.encoding));
  check_pattern(decoded_argument(options.pattern, options.encoding));
  if (!options.sounds &&
      (options.stress || options.ignore_tones || !options.sound_column.empty() ||
       options.homophones != Homophones::merge || options.notation != Notation::automatic)) {
    throw Failure("the options for pronunciations need " + option("sounds"));
  }
  for (const std::string& shape : options.shapes) {
    if (shape.empty() || shape.find_first_not_of("CVcv") != std::string::npos)
      throw Failure(option("shape") + " takes rows of C and V, such as CVC,CCVC, not " + in_quotes(shape));
  }
}

Language language_of(const ReadOptions& options, const std::vector<Input>& inputs) {
  std::optional<Language> language =
      options.language.empty() ? std::nullopt : Language::named(options.language);
  if (!options.language.empty() && !language) {
    throw Failure(option("language") + " takes a tag such as tr, de or pt-BR, not " +
                  in_quotes(options.language));
  }
  for (const Input& input : inputs) {
    const std::string declared = language ? "" : declared_language(input.file);
    if (!declared.empty()) language = Language::named(declared);
  }
  Language chosen = language.value_or(Language());
  if (options.ignore_accents) chosen.ignore_accents();
  return chosen;
}

ReadOptions for_spellings(const ReadOptions& options) {
  return {.letter_case = options.letter_case == Case::keep ? Case::keep : Case::fold,
          .any_chars = true,
          .encoding = options.encoding,
          .column = options.column,
          .language = options.language,
          .ignore_accents = options.ignore_accents,
          .frequency_scale = options.frequency_scale,
          .separator = options.separator};
}

void keep_all_lengths(ReadOptions& options) {
  options.min_length = 1;
  options.max_length = max_letters;
  options.lengths_of.clear();
}

ReadOptions for_companion(ReadOptions options, Filtered filtered) {
  options.top.reset();
  options.min_frequency.reset();
  options.exclude.clear();
  options.avoid.clear();
  options.frequencies.clear();
  options.only.clear();
  options.ranks_all_lengths = false;
  if (filtered == Filtered::yes) return options;
  options.alphabet.clear();
  options.shapes.clear();
  options.taught.clear();
  options.first_variant = false;
  // An expansion of all lengths might be refused.
  if (!options.expand) keep_all_lengths(options);
  return options;
}

}  // namespace wordgraph::detail
