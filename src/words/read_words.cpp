// Files, or words in memory, to a WordList. `read_list` is the way in, and ListBuilder sifts and sorts.
#include "words/read_words.hpp"

#include <algorithm>
#include <cmath>

#include "support/progress.hpp"
#include "words/list_builder.hpp"

namespace wordgraph {
namespace detail {

namespace {

WordList read_into(ListBuilder& builder, const ListSource& source) {
  if (source.entries != nullptr) builder.add_entries(*source.entries, {});
  for (const Input& input : source.inputs) builder.add_companion(input);
  return builder.finish();
}

KeptWords read_kept(const ListSource& source, const ReadOptions& options, const Language& language) {
  ReadOptions own = for_companion(options.sounds ? for_spellings(options) : options, Filtered::no);
  own.letter_case = options.letter_case;
  own.expand = options.expand;
  ListBuilder builder(own, language);
  return {read_into(builder, source), source.inputs.empty() ? "" : source.inputs[0].file.string()};
}

}  // namespace

WordList read_list(const ListSource& source, const ReadOptions& options) {
  check_read_options(options);
  const Language language = language_of(options, source.inputs);
  ListBuilder builder(options, language);
  for (const Input& input : source.excluded) builder.exclude(input);
  if (source.count_table) builder.take_counts_from(*source.count_table);
  for (std::size_t at = 0; at < source.inputs.size(); ++at) {
    const auto share = [&](std::size_t done) {
      return static_cast<double>(done) / static_cast<double>(source.inputs.size());
    };
    const ProgressScope own(ProgressScope::part(share(at), share(at + 1)));
    builder.add_list(source.inputs[at], source.inputs.size() > 1);
  }
  if (source.entries != nullptr) {
    builder.add_entries(*source.entries, source.entry_frequencies);
  } else if (source.inputs.empty()) {
    builder.add_builtin();
  }
  if (source.counts != nullptr) builder.set_counts(source.counts->words, source.counts->frequencies);
  builder.check_use_of_options(source.inputs, source.has_other_dictionary);
  if (source.only != nullptr || !options.only.empty())
    builder.keep_only(read_kept(source.only != nullptr ? *source.only : ListSource{as_inputs({options.only})},
                                options, language));
  return builder.finish();
}

WordList read_companion(const WordList& list, const ListSource& source, Filtered filtered) {
  const ListData& model = Access::data(list);
  const ReadOptions options = for_companion(model.options, filtered);
  const auto as_spellings = [&] {
    return read_companion(make_words({}, for_spellings(options)), source, filtered);
  };
  // Its sounds are of use only to join words in the same notation.
  if (model.sounds && std::ranges::any_of(source.inputs, &Input::is_builtin) &&
      (filtered == Filtered::no || model.sounds->rules().notation != Notation::arpabet))
    return as_spellings();
  ListBuilder builder(options, model.language);
  if (filtered == Filtered::yes) builder.inherit_unwanted(model);
  try {
    return read_into(builder, source);
  } catch (const NoSounds&) {
    // Common words need only their spellings.
    return as_spellings();
  }
}

}  // namespace detail

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return read_word_files({file}, options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  return files.empty() ? make_words({}, options) : detail::read_list({detail::as_inputs(files)}, options);
}

WordList read_words_like(const WordList& list, const std::filesystem::path& file) {
  return read_companion(list, {detail::as_inputs({file})}, detail::Filtered::yes);
}

WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options,
                    const std::vector<double>& frequencies) {
  if (!frequencies.empty() && frequencies.size() != entries.size()) {
    throw detail::Failure("make_words takes a frequency for each entry, not " +
                          detail::with_commas(frequencies.size()) + " for " +
                          detail::with_commas(entries.size()));
  }
  if (std::any_of(frequencies.begin(), frequencies.end(), [](double one) { return std::isinf(one); }))
    throw detail::Failure("a frequency cannot be infinite; NaN stands for a missing one");
  return detail::read_list({.entries = &entries, .entry_frequencies = frequencies}, options);
}

WordList builtin_words(const ReadOptions& options) {
  return detail::read_list({}, options);
}

}  // namespace wordgraph
