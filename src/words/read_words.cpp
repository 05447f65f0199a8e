#include "words/read_words.hpp"

#include "words/list_builder.hpp"

namespace wordgraph {
namespace detail {

WordList read_list(const ListSource& source, const ReadOptions& options, const GivenCounts* counts) {
  ListBuilder builder(options, language_of(options, source.files));
  for (const std::filesystem::path& file : source.files) builder.add_file(file, Role::list);
  if (source.entries != nullptr) {
    builder.add_entries(*source.entries);
  } else if (source.files.empty()) {
    builder.add_builtin();
  }
  if (counts != nullptr) builder.set_counts(counts->words, counts->frequencies);
  if (source.entries == nullptr) builder.check_use_of_options();
  return builder.finish();
}

WordList read_companion(const WordList& list, const ListSource& source, Filtered filtered) {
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
    if (source.entries != nullptr) builder.add_entries(*source.entries);
    for (const std::filesystem::path& file : source.files) builder.add_file(file, Role::companion);
    return builder.finish();
  } catch (const NoSounds&) {
    // Common words need only their spellings.
    return read_companion(make_words({}, for_spellings(options)), source, filtered);
  }
}

}  // namespace detail

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return read_word_files({file}, options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  return files.empty() ? make_words({}, options) : detail::read_list({files}, options);
}

WordList read_words_like(const WordList& list, const std::filesystem::path& file) {
  return read_companion(list, {{file}}, detail::Filtered::yes);
}

WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options) {
  return detail::read_list({.entries = &entries}, options);
}

WordList builtin_words(const ReadOptions& options) {
  return detail::read_list({}, options);
}

}  // namespace wordgraph
