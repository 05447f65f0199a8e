#include "commands/shared_options.hpp"

#include "commands/choices.hpp"
#include "commands/typed_text.hpp"
#include "formats/questions/typed_words.hpp"
#include "graph/moves/move_rule.hpp"

namespace wordgraph::detail {

OptionSpec begin_option() {
  return {"begin", "WORD", "Work on the list plus this word."};
}

OptionSpec encoding_option() {
  return {"encoding", "NAME", "The input's encoding, such as cp949; detected by default."};
}

OptionSpec targets_option() {
  return {"targets", "FILE", "More words, in any layout of a word list.", {}, true};
}

OptionSpec target_column_option() {
  return {"target-column", "NAME|N", "The column that holds them, if the file is a table."};
}

std::vector<OptionSpec> with_measure_options(std::vector<OptionSpec> own) {
  own.insert(own.end(),
             {{"sample", "N",
               "Estimate mean steps, closeness and betweenness from N sources in each larger component."},
              {"seed", "S", "Decides the sample and the communities; 1 by default."},
              {"resolution", "X", "Greater gives smaller communities; 1 by default."}});
  return own;
}

const std::vector<OptionSpec>& list_options() {
  static const std::vector<OptionSpec> all = {
      {"words",
       "FILE",
       "A word list; - is standard input. Without it, the built-in English list.",
       {},
       true,
       'w'},
      {"length", "N[-M]", "Only words of these lengths."},
      {"exclude", "FILE", "Leave out the words of this list.", {}, true},
      {"avoid", "WORD", "Leave out this word.", {}, true},
      {"top", "N", "Only the N commonest words, taken before the other filters."},
      {"min-frequency", "X", "Only words with at least this frequency."},
      {"moves", "LIST", "The allowed moves; substitute by default.", names_in(move_names())},
      {"letters", "NAME", "With jamo, each part of a Hangul syllable is a letter.", names_in(letters_names)},
      {"case", "NAME",
       "fold lower-cases all, lower skips entries with capitals, keep changes nothing; auto picks fold or "
       "lower.",
       names_in(case_names)},
      {"any-chars", "", "Keep entries with punctuation or spaces."},
      encoding_option(),
      {"column", "NAME|N|all", "The column of a table that holds the words."},
      {"pattern", "REGEX",
       "Guess no layout: each match in a line is an entry, or its first group; the second is the frequency."},
      {"frequency-column", "NAME|N|none", "The column of a table that holds the frequencies."},
      {"frequencies", "FILE", "Take the frequencies from this other file."},
      {"expand", "", "Every form of a hunspell .dic file, not only its stems."},
      {"max-words", "N", "Refuse to expand to more forms; 20000000 by default."},
      {"language", "TAG",
       "The rules of a language such as tr, de or he, for case, final letters and accents."},
      {"ignore-accents", "", "Drop accents, except from letters that the language counts as its own."},
      {"digraphs", "LIST", "Groups that are one letter or phoneme each, such as ch,ll."},
      {"sounds", "", "The list is a pronouncing dictionary, and its phonemes are the letters."},
      {"sound-column", "NAME|N", "The column of a table that holds the pronunciations."},
      {"stress", "", "Phonemes keep their stress."},
      {"first-variant", "", "Only each word's first pronunciation."},
      {"homophones", "NAME", "One vertex for each pronunciation, by default, or for each spelling too.",
       names_in(homophones_names)},
      {"max-edges", "N", "Refuse a larger graph; 50000000 by default."},
  };
  return all;
}

ReadOptions read_options(const Settings& settings) {
  ReadOptions options;
  options.letter_case = settings.choice("case", case_names).value_or(options.letter_case);
  options.letters = settings.choice("letters", letters_names).value_or(options.letters);
  options.any_chars = settings.has("any-chars");
  options.encoding = settings.text("encoding").value_or("");
  options.column = settings.text("column").value_or("");
  if (const auto range = settings.range("length")) std::tie(options.min_length, options.max_length) = *range;
  options.exclude = settings.words("exclude").files;
  for (const std::string& typed : settings.all("avoid")) {
    const std::vector<std::string_view> words = typed_words(typed);
    if (options.any_chars || words.empty()) options.avoid.push_back(typed);
    if (!options.any_chars) options.avoid.insert(options.avoid.end(), words.begin(), words.end());
  }
  for (const std::string& word : settings.words("exclude").words) options.avoid.push_back(word);
  options.top = settings.number("top", 1);
  options.expand = settings.has("expand");
  options.max_words = settings.number("max-words", 1).value_or(options.max_words);
  options.language = settings.text("language").value_or("");
  options.ignore_accents = settings.has("ignore-accents");
  options.pattern = settings.text("pattern").value_or("");
  options.frequency_column = settings.text("frequency-column").value_or("");
  options.frequencies = settings.text("frequencies").value_or("");
  if (const auto digraphs = settings.text("digraphs")) options.digraphs = split(*digraphs, ',');
  options.sounds = settings.has("sounds");
  options.sound_column = settings.text("sound-column").value_or("");
  options.stress = settings.has("stress");
  options.first_variant = settings.has("first-variant");
  options.homophones = settings.choice("homophones", homophones_names).value_or(options.homophones);
  options.min_frequency = settings.real("min-frequency");
  return options;
}

BuildOptions build_options(const Settings& settings) {
  BuildOptions options;
  options.begin = settings.text("begin");
  if (settings.has("moves")) options.moves.clear();
  for (const std::string& name : settings.choices("moves")) {
    options.moves.push_back(value_named(move_names(), name).value());
  }
  options.max_edges = settings.number("max-edges").value_or(options.max_edges);
  return options;
}

MeasureOptions measure_options(const Settings& settings) {
  MeasureOptions options;
  options.seed = settings.number("seed").value_or(options.seed);
  options.resolution = settings.real("resolution").value_or(options.resolution);
  options.sample = settings.number("sample", 2).value_or(options.sample);
  return options;
}

}  // namespace wordgraph::detail
