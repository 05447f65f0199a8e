#include "commands/options/list_settings.hpp"

#include "commands/options/shared_options.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "graph/moves/move_rule.hpp"
#include "text/phonemes.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::array<Named<Case>, 4> case_names = {
    {{"auto", Case::automatic}, {"fold", Case::fold}, {"lower", Case::lower}, {"keep", Case::keep}}};
constexpr std::array<Named<Letters>, 2> letters_names = {
    {{"grapheme", Letters::grapheme}, {"jamo", Letters::jamo}}};
constexpr std::array<Named<Homophones>, 2> homophones_names = {
    {{"merge", Homophones::merge}, {"separate", Homophones::separate}}};
constexpr std::array<Named<FrequencyScale>, 3> scale_names = {{{"auto", FrequencyScale::automatic},
                                                               {"linear", FrequencyScale::linear},
                                                               {"log", FrequencyScale::logarithmic}}};

}  // namespace

ListSettings::ListSettings() {
  for (const Move move : build_.moves) moves_.emplace_back(to_string(move));
  options = {
      Option::file("words", OptionType::list_file, words,
                   "A word list; - is standard input. Without it, or as @builtin, the built-in English list.")
          .repeatable()
          .abbreviated('w'),
      Option::range("length", "Only words of these lengths.", &read_.min_length,
                    [this](int least, int most) {
                      std::tie(read_.min_length, read_.max_length) = std::pair(least, most);
                    }),
      Option::file("exclude", OptionType::word_file, exclude_, "Leave out the words of this list.")
          .repeatable(),
      Option::words("avoid", avoid_, "Leave out this word."),
      Option::file("only", OptionType::word_file, only_,
                   "Only the words that this list has too. It also tells which are common, if there are no "
                   "frequencies."),
      Option::list("alphabet", read_.alphabet, {},
                   "Only words made of these letters or phonemes, such as s,a,t,p."),
      Option::list("taught", read_.taught, {},
                   "Only English words that a pupil can decode with these graphemes, such as s,a,t,p,ck,sh."),
      Option::list("shape", read_.shapes, {},
                   "Only words with these consonants and vowels, such as CVC,CCVC."),
      Option::whole("top", read_.top, "Only the N commonest words, taken before the other filters.")
          .at_least(1),
      Option::real("min-frequency", read_.min_frequency, "Only words with at least this frequency."),
      Option::list("moves", moves_, names_in(move_names()), "The allowed moves."),
      Option::choice("letters", read_.letters, letters_names,
                     "With jamo, each part of a Hangul syllable is a letter."),
      Option::choice("case", read_.letter_case, case_names,
                     "fold lower-cases all, lower skips entries with capitals, keep changes nothing; auto "
                     "picks fold or lower."),
      Option::flag("any-chars", read_.any_chars, "Keep entries with punctuation or spaces."),
      encoding_option(read_.encoding),
      Option::column("column", read_.column, "The column of a table that holds the words.")
          .shown_as("NAME|N|all"),
      Option::text("separator", "CHAR", read_.separator,
                   "What parts a table's cells, if it is no tab, semicolon, comma or space.")
          .literal(),
      Option::text("pattern", "REGEX", read_.pattern,
                   "Guess no layout: each match in a line is an entry, or its first group; the second is the "
                   "frequency. Groups may be named word, sounds and frequency.")
          .literal(),
      Option::column("frequency-column", read_.frequency_column,
                     "The column of a table that holds the frequencies.")
          .shown_as("NAME|N|none"),
      Option::file("frequencies", OptionType::count_file, frequencies_,
                   "Take the frequencies from this other file."),
      Option::choice("frequency-scale", read_.frequency_scale, scale_names,
                     "Whether frequencies are counts or base-10 logarithms; auto goes by their heading."),
      Option::flag("expand", read_.expand, "Every form of a hunspell .dic file, not only its stems."),
      Option::whole("max-words", read_.max_words, "Refuse to expand to more forms.").at_least(1),
      Option::text("language", "TAG", read_.language,
                   "The rules of a language such as tr, de or he, for case, final letters and accents."),
      Option::flag("ignore-accents", read_.ignore_accents,
                   "Drop accents, except from letters that the language counts as its own."),
      Option::list(
          "digraphs", read_.digraphs, {},
          "Groups that are one letter or phoneme each, such as ch,ll. With none, diphthongs stay two."),
      Option::flag("sounds", read_.sounds,
                   "Phonemes are the letters: those of a pronouncing dictionary, or the built-in list's."),
      Option::column("sound-column", read_.sound_column,
                     "The column of a table that holds the pronunciations."),
      Option::choice("notation", read_.notation, notation_names,
                     "How the phonemes are written; auto judges it from all over the file."),
      Option::flag("stress", read_.stress, "Phonemes keep their stress."),
      Option::flag("ignore-tones", read_.ignore_tones, "Drop the tones of pronunciations."),
      Option::flag("all-variants", keeps_all_variants_, "Every pronunciation of a word, not only its first."),
      Option::flag("first-variant", read_.first_variant,
                   "Only each word's first pronunciation, which is the default.")
          .only_in(Option::Output::text),
      Option::choice("homophones", read_.homophones, homophones_names,
                     "One vertex for each pronunciation, or for each spelling too."),
      Option::whole("max-edges", build_.max_edges, "Refuse a larger graph."),
  };
}

ReadOptions ListSettings::read_options() const {
  ReadOptions how = read_;
  const bool asks_for_first = is_given(read_.first_variant) && read_.first_variant;
  if (keeps_all_variants_ && asks_for_first)
    throw Failure(option("all-variants") + " and " + option("first-variant") + " exclude each other");
  if ((keeps_all_variants_ || asks_for_first) && !how.sounds)
    throw Failure("the options for pronunciations need " + option("sounds"));
  how.first_variant = how.first_variant && !keeps_all_variants_;
  for (const std::string& typed : avoid_) {
    const std::vector<std::string_view> several = typed_words(typed);
    if (how.any_chars || several.empty()) how.avoid.push_back(typed);
    if (!how.any_chars) how.avoid.insert(how.avoid.end(), several.begin(), several.end());
  }
  how.avoid.insert(how.avoid.end(), exclude_.words.begin(), exclude_.words.end());
  return how;
}

BuildOptions ListSettings::build_options() const {
  BuildOptions how = build_;
  how.moves.clear();
  for (const std::string& name : moves_) how.moves.push_back(value_named(move_names(), name).value());
  return how;
}

WordList ListSettings::read(const ReadOptions& how, const Settings* request) const {
  ListSource source = words.as_list();
  source.excluded = exclude_.inputs;
  const ListSource only = only_.as_list();
  if (only_.is_given) source.only = &only;
  if (!frequencies_.inputs.empty()) {
    source.count_table = frequencies_.inputs[0];
  } else if (frequencies_.is_given) {
    source.counts = &frequencies_;
  }
  const auto names_dictionary = [](const Settings& settings) {
    return std::ranges::any_of(settings.input_files(), [](const std::string& file) {
      std::error_code absent;
      return exists(affix_path(file).value_or(""), absent);
    });
  };
  source.has_other_dictionary = (request != nullptr && names_dictionary(*request)) || names_dictionary(*this);
  return read_list(source, how);
}

void ListSettings::refuse_if_empty(const WordList& list) const {
  if (list.size() > 0) return;
  Message names;
  for (const Option& one : options) {
    const bool is_filter = one.fills(&read_.min_length) || one.fills(&exclude_) || one.fills(&avoid_) ||
                           one.fills(&only_) || one.fills(&read_.alphabet) || one.fills(&read_.shapes) ||
                           one.fills(&read_.taught) || one.fills(&read_.top) ||
                           one.fills(&read_.min_frequency);
    if (is_filter && one.is_given()) names += (names.empty() ? "" : " and ") + option(one.name);
  }
  throw Failure("no word of the list is left after " + names + "; ask for less");
}

}  // namespace wordgraph::detail
