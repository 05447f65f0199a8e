// From files, strings or the built-in text to a filtered WordList.
#include "formats/hunspell/affix_file.hpp"
#include "formats/read_entries.hpp"
#include "support/message.hpp"
#include "words/builtin/english.hpp"
#include "words/filters.hpp"
#include "words/list_data.hpp"
#include "words/sifter.hpp"

namespace wordgraph {
namespace detail {
namespace {

Language language_of(const ReadOptions& options, const std::vector<std::filesystem::path>& files) {
  std::optional<Language> language =
      options.language.empty() ? std::nullopt : Language::named(options.language);
  if (!options.language.empty() && !language) {
    throw Failure(option("language") + " takes a tag such as tr, de or pt-BR, not " +
                  in_quotes(options.language));
  }
  for (const std::filesystem::path& file : files) {
    const std::string declared = language ? "" : declared_language(file);
    if (!declared.empty()) language = Language::named(declared);
  }
  Language chosen = language.value_or(Language());
  if (options.ignore_accents) chosen.ignore_accents();
  return chosen;
}

class ListBuilder {
 public:
  ListBuilder(const ReadOptions& options, Language language) {
    list_->options = options;
    for (const auto text : {&ReadOptions::column, &ReadOptions::pattern, &ReadOptions::frequency_column}) {
      list_->options.*text = decoded_argument(options.*text, options.encoding);
    }
    list_->segmenter =
        Segmenter({.jamo = options.letters == Letters::jamo, .final_forms = language.has_final_forms()});
    list_->language = std::move(language);
    // --top ranks the words of all lengths.
    lengths_ = options.top ? LengthSet().set() : wanted_lengths(*list_);
  }

  void add_file(const std::filesystem::path& file, Role role) {
    LayoutOptions layout = layout_of(role);
    if (role == Role::list) {
      layout.pattern = list_->options.pattern;
      layout.frequency_column = list_->options.frequencies.empty() ? list_->options.frequency_column : "none";
    }
    add(sift_file(file, layout, *list_));
  }

  void add_entries(Entries entries) {
    Notices notices;
    add(sift(std::move(entries), "; " + option("any-chars") + " keeps such entries", *list_, lengths_,
             notices));
    add_notices(list_->notices, "the list", notices);
  }

  void add_builtin() {
    list_->builtin = true;
    list_->words = builtin_pool(lengths_);
  }

  void inherit_unwanted(const ListData& other) { list_->unwanted = other.unwanted; }

  // Options that only a certain kind of list can follow must not pass in silence.
  void check_use_of_options() const {
    const ReadOptions& options = list_->options;
    if (options.expand && !expanded_) {
      list_->notices.push_back(
          option("expand") + " has no effect, since no list is a hunspell .dic file with its .aff beside it");
    }
    if (!options.pattern.empty() && list_->builtin)
      list_->notices.push_back(option("pattern") + " has no effect on the built-in list");
    const bool asked = !options.frequency_column.empty() && options.frequency_column != "none" &&
                       options.frequencies.empty();
    if (asked && !has_frequencies_) {
      throw Failure(option("frequency-column") + " needs a table with numbers beside its words; " +
                    option("frequencies") + " takes them from another file");
    }
  }

  WordList finish() {
    list_->words = spelled_by_language(std::move(list_->words));
    if (!list_->options.frequencies.empty()) take_frequencies(list_->options.frequencies);
    merge_variants(*list_);
    for (const std::filesystem::path& file : list_->options.exclude) {
      list_->unwanted.push_back({"was left out by " + option("exclude", file.string()),
                                 sift_file(file, layout_of(Role::companion), *list_).words});
    }
    WordPool avoided;
    for (const std::string& word : list_->options.avoid) avoided.add(normalize_query(*list_, word), 0, 0);
    if (avoided.size() > 0)
      list_->unwanted.push_back({"was left out by " + option("avoid"), sorted_unique({&avoided, 1})});
    apply_filters(*list_);
    return Access::wrap<WordList>(list_);
  }

 private:
  [[nodiscard]] LayoutOptions layout_of(Role role) const {
    LayoutOptions layout = layout_options(list_->options, role);
    if (list_->options.expand) layout.expansion = {list_->options.max_words, lengths_, list_->segmenter};
    return layout;
  }

  [[nodiscard]] WordPool spelled_by_language(WordPool words) const {
    if (!list_->language.ignores_accents()) return words;
    return respelled(words, [&](std::string_view word) { return list_->language.unaccented(word); });
  }

  Sifted sift_file(const std::filesystem::path& file, const LayoutOptions& layout, const ListData& rules) {
    FileEntries read = read_entries(file, layout);
    expanded_ = expanded_ || read.expanded;
    has_frequencies_ = has_frequencies_ || !read.entries.frequencies.empty();
    if (layout.gives_frequencies && read.entries.frequencies.empty()) {
      throw Failure(read.name +
                    " gives no frequencies; it needs a column of numbers beside its words, which " +
                    option("frequency-column") + " can name");
    }
    // An expansion leaves out the other lengths, and those may be all.
    const bool may_be_empty = read.expanded && lengths_.count() < max_letters;
    Sifted sifted = sift(std::move(read.entries), read.advice, rules, lengths_, read.notices);
    if (sifted.usable == 0 && !may_be_empty) {
      Message message = read.name + " holds no usable word";
      if (read.notices.empty()) message += "; it should have a word on each line";
      for (const Message& notice : read.notices) message += "\n  " + notice;
      throw Failure(message);
    }
    add_notices(list_->notices, read.name, read.notices);
    return sifted;
  }

  void take_frequencies(const std::filesystem::path& file) {
    LayoutOptions layout = layout_options(list_->options, Role::companion);
    layout.frequency_column = list_->options.frequency_column;
    layout.gives_frequencies = true;
    // A count under a capital, as at the start of a sentence, is still the word's.
    ListData rules;
    rules.options = list_->options;
    rules.language = list_->language;
    rules.segmenter = list_->segmenter;
    if (rules.options.letter_case != Case::keep) rules.options.letter_case = Case::fold;
    const WordPool counted_words = spelled_by_language(sift_file(file, layout, rules).words);
    WordPool& words = list_->words;
    words.frequencies.assign(words.size(), no_frequency);
    for (std::uint32_t index = 0; index < counted_words.size(); ++index) {
      if (const auto found = find_word(words, counted_words[index]))
        words.frequencies[*found] = counted_words.frequency(index);
    }
    const auto lacking = static_cast<std::size_t>(std::count_if(
        words.frequencies.begin(), words.frequencies.end(), [](double value) { return std::isnan(value); }));
    if (lacking == 0) return;
    list_->notices.emplace_back(source_name(file) + ": has no frequency for " + with_commas(lacking) +
                                " of " + counted(words.size(), "word") + ", which count as the rarest");
  }

  void add(Sifted sifted) {
    // Each file's words are rarer than those of the files before it.
    if (entries_ > 0) {
      for (std::uint32_t& place : sifted.words.places) place += entries_;
    }
    entries_ += static_cast<std::uint32_t>(sifted.entries);
    list_->words = list_->words.size() == 0 ? std::move(sifted.words) : merged(list_->words, sifted.words);
    for (WordPool& names : sifted.names) list_->names.push_back(std::move(names));
  }

  std::shared_ptr<ListData> list_ = std::make_shared<ListData>();
  LengthSet lengths_;
  std::uint32_t entries_ = 0;
  bool expanded_ = false;
  bool has_frequencies_ = false;
};

}  // namespace
}  // namespace detail

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return read_word_files({file}, options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  detail::ListBuilder builder(options, detail::language_of(options, files));
  for (const std::filesystem::path& file : files) builder.add_file(file, detail::Role::list);
  builder.check_use_of_options();
  return builder.finish();
}

WordList read_words_like(const WordList& list, const std::filesystem::path& file) {
  const detail::ListData& model = detail::Access::data(list);
  ReadOptions options = model.options;
  options.top.reset();
  options.min_frequency.reset();
  options.exclude.clear();
  options.avoid.clear();
  options.frequencies.clear();
  detail::ListBuilder builder(options, model.language);
  builder.inherit_unwanted(model);
  builder.add_file(file, detail::Role::companion);
  return builder.finish();
}

WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options) {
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
