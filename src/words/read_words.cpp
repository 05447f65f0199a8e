// The public ways to a WordList.
#include "words/list_builder.hpp"

namespace wordgraph {

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return read_word_files({file}, options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  detail::ListBuilder builder(options, detail::language_of(options, files));
  for (const std::filesystem::path& file : files) builder.add_file(file, detail::Role::list);
  builder.check_use_of_options();
  return builder.finish();
}

WordList detail::read_companion(const WordList& list, const std::filesystem::path& file, Filtered filtered) {
  const ListData& model = Access::data(list);
  ReadOptions options = model.options;
  options.top.reset();
  options.min_frequency.reset();
  options.exclude.clear();
  options.avoid.clear();
  options.frequencies.clear();
  options.ranks_all_lengths = false;
  // An expansion of all lengths might be refused.
  if (filtered == Filtered::no && !options.expand) {
    options.min_length = 1;
    options.max_length = max_letters;
    options.lengths_of.clear();
  }
  ListBuilder builder(options, model.language);
  if (filtered == Filtered::yes) builder.inherit_unwanted(model);
  try {
    builder.add_file(file, Role::companion);
  } catch (const NoSounds&) {
    // Common words need only their spellings.
    return read_words_like(make_words({}, for_spellings(options)), file);
  }
  return builder.finish();
}

WordList read_words_like(const WordList& list, const std::filesystem::path& file) {
  return read_companion(list, file, detail::Filtered::yes);
}

WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options) {
  if (options.sounds) {
    detail::ListBuilder builder(options, detail::language_of(options, {}));
    builder.add_pronounced(entries);
    return builder.finish();
  }
  detail::Entries lines;
  lines.unit = "entry";
  for (const std::string& entry : entries) lines.add(detail::mended_utf8(entry), lines.origins.size() + 1);
  detail::ListBuilder builder(options, detail::language_of(options, {}));
  builder.add_entries(std::move(lines));
  return builder.finish();
}

WordList builtin_words(const ReadOptions& options) {
  detail::ListBuilder builder(options, detail::language_of(options, {}));
  builder.add_builtin();
  builder.check_use_of_options();
  return builder.finish();
}

}  // namespace wordgraph
