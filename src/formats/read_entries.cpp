#include "formats/read_entries.hpp"

#include "formats/advice.hpp"
#include "formats/hunspell/dictionary.hpp"
#include "formats/layouts.hpp"
#include "formats/lines.hpp"
#include "formats/list_marks.hpp"
#include "formats/pronouncing/bare_sounds.hpp"
#include "formats/pronouncing/probabilities.hpp"
#include "formats/table/column_choice.hpp"
#include "formats/table/table_entries.hpp"

namespace wordgraph::detail {
namespace {

Entries read_layout(std::string text, const LayoutContext& context) {
  // A dictionary may serve as a list of spellings.
  if (!context.sounds && context.role == Role::companion && !context.queries && !context.gives_frequencies &&
      context.column.empty() && looks_like_pronunciations(text)) {
    LayoutContext spoken = context;
    spoken.sounds = true;
    Entries entries = read_layout(std::move(text), spoken);
    entries.sounds.clear();
    context.notice("looks like a pronouncing dictionary, so only its spellings were taken");
    return entries;
  }
  remove_list_marks(text, context);
  remove_probabilities(text, context);
  const bool hides_sounds = !context.sounds && context.role == Role::list && context.pattern.empty() &&
                            context.column.empty() && looks_like_pronunciations(text);
  const Message hint =
      "looks like a pronouncing dictionary; " + option("sounds") + " makes its phonemes the letters";
  if (hides_sounds) context.notice(hint);
  try {
    for (const auto reader :
         {read_pattern_layout, read_json_layout, read_bare_sounds_layout, read_pronouncing_layout,
          read_typed_layout, read_hunspell_layout, read_one_line_layout, read_table_layout}) {
      if (auto entries = reader(text, context)) return std::move(*entries);
    }
  } catch (const NoWordColumn&) {
    if (!hides_sounds) throw;
    throw Failure(context.name + " " + hint + ", and " + option("column", "1") + " reads its spellings");
  }
  if (context.any_chars) {
    Comments comments;
    for (Lines lines(text); lines.next();) comments.note(lines.line(), lines.number());
    context.announce(comments);
  }
  return {.text = std::move(text), .plain = true};
}

std::optional<AffixFile> rules_beside(const std::filesystem::path& file, const LayoutOptions& options) {
  const std::optional<std::filesystem::path> path = affix_path(file);
  std::error_code absent;
  if (!path || !exists(file, absent)) return std::nullopt;
  if (exists(*path, absent)) {
    return read_affix_file(*path, options.role == Role::list ? options.encoding : "",
                           options.expansion.has_value());
  }
  if (!options.expansion || options.role != Role::list) return std::nullopt;
  throw Failure(option("expand") + " needs the affixes in " + path->string() +
                ", which is missing; put it beside the .dic file");
}

}  // namespace

FileEntries read_entries(const Input& input, const LayoutOptions& options) {
  FileEntries read{.name = input.name()};
  const LayoutContext context{options, read.name, read.notices, input.table ? input.table->why_empty : ""};
  const std::optional<AffixFile> rules = rules_beside(input.file, options);
  if (input.table) {
    read.entries = table_entries(*input.table, context);
  } else if (rules && options.pattern.empty()) {
    read.entries = read_dictionary(input.file, *rules, context);
    read.expanded = options.expansion.has_value();
  } else {
    TextSource source(input.file, rules ? rules->encoding : options.encoding, options.role, read.notices);
    read.entries = read_layout(source.read_rest(), context);
    restore_first_phonemes(read.entries, context);
  }
  if (!options.queries && !options.sounds) read.advice = advise(read.entries, context);
  return read;
}

}  // namespace wordgraph::detail
