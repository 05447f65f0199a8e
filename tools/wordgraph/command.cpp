#include "command.hpp"

#include "graph/moves/move_names.hpp"
#include "tables/choices.hpp"

namespace wordgraph::detail::cli {

const std::vector<Command>& commands() {
  static const std::vector<Command> all = {
      ladder_command(),  distances_command(), pairs_command(),      matrix_command(), neighbors_command(),
      solve_command(),   stats_command(),     components_command(), words_command(),  norms_command(),
      network_command(), hardest_command(),   histogram_command(),  cuts_command(),   export_command(),
      check_command(),   hint_command(),      puzzle_command(),     connect_command()};
  return all;
}

OptionSpec format_option() {
  return {"format", "NAME", "The form of the result; text by default.", names_in(format_names)};
}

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
  if (std::none_of(own.begin(), own.end(), [](const OptionSpec& option) { return option.name == "format"; }))
    own.push_back(format_option());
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
      {"moves", "LIST", "The allowed moves, joined by commas; substitute by default.",
       names_in(move_names())},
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

const std::vector<OptionSpec>& general_options() {
  static const std::vector<OptionSpec> all = {
      {"output",
       "FILE",
       "Write the result here. An earlier file is replaced only by a whole one.",
       {},
       false,
       'o'},
      {"bom", "", "Start TSV and CSV with a byte-order mark, which Excel needs."},
      {"threads", "N", "Use at most N threads; all cores by default."},
      {"quiet", "", "Show no notices and no progress.", {}, false, 'q'},
      {"help", "", "Show this help.", {}, false, 'h'},
      {"version", "", "Show the version."},
  };
  return all;
}

std::vector<OptionSpec> Command::all_options() const {
  std::vector<OptionSpec> all = options;
  if (reads_list) all.insert(all.end(), list_options().begin(), list_options().end());
  all.insert(all.end(), general_options().begin(), general_options().end());
  return all;
}

}  // namespace wordgraph::detail::cli
