#include "list_settings.hpp"

#include "formats/questions/typed_words.hpp"
#include "graph/moves/move_names.hpp"
#include "support/message.hpp"
#include "tables/choices.hpp"
#include "text.hpp"

namespace wordgraph::detail::cli {

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  options.letter_case = arguments.choice("case", case_names).value_or(options.letter_case);
  options.letters = arguments.choice("letters", letters_names).value_or(options.letters);
  options.any_chars = arguments.has("any-chars");
  options.encoding = arguments.text("encoding").value_or("");
  options.column = arguments.text("column").value_or("");
  if (const auto range = arguments.range("length")) std::tie(options.min_length, options.max_length) = *range;
  options.exclude = arguments.files("exclude");
  for (const std::string& typed : arguments.all("avoid")) {
    const std::vector<std::string_view> words = detail::typed_words(typed);
    if (options.any_chars || words.empty()) options.avoid.push_back(typed);
    if (!options.any_chars) options.avoid.insert(options.avoid.end(), words.begin(), words.end());
  }
  options.top = arguments.number("top", 1);
  options.expand = arguments.has("expand");
  options.max_words = arguments.number("max-words", 1).value_or(options.max_words);
  options.language = arguments.text("language").value_or("");
  options.ignore_accents = arguments.has("ignore-accents");
  options.pattern = arguments.text("pattern").value_or("");
  options.frequency_column = arguments.text("frequency-column").value_or("");
  options.frequencies = arguments.text("frequencies").value_or("");
  if (const auto digraphs = arguments.text("digraphs")) options.digraphs = split(*digraphs, ',');
  options.sounds = arguments.has("sounds");
  options.sound_column = arguments.text("sound-column").value_or("");
  options.stress = arguments.has("stress");
  options.first_variant = arguments.has("first-variant");
  options.homophones = arguments.choice("homophones", homophones_names).value_or(options.homophones);
  options.min_frequency = arguments.real("min-frequency");
  return options;
}

BuildOptions build_options(const Arguments& arguments) {
  BuildOptions options;
  options.begin = arguments.text("begin");
  if (arguments.has("moves")) options.moves.clear();
  for (const std::string& name : arguments.choices("moves")) {
    options.moves.push_back(value_named(move_names(), name).value());
  }
  options.max_edges = arguments.number("max-edges").value_or(options.max_edges);
  return options;
}

TargetList target_list(const Arguments& arguments, std::ptrdiff_t first_operand) {
  return {{arguments.operands().begin() + first_operand, arguments.operands().end()},
          arguments.files("targets"),
          arguments.text("target-column").value_or("")};
}

MeasureOptions measure_options(const Arguments& arguments) {
  MeasureOptions options;
  options.seed = arguments.number("seed").value_or(options.seed);
  options.resolution = arguments.real("resolution").value_or(options.resolution);
  options.sample = arguments.number("sample", 2).value_or(options.sample);
  return options;
}

}  // namespace wordgraph::detail::cli
