#include "words/list_builder.hpp"

#include "words/builtin/english.hpp"
#include "words/filters.hpp"
#include "words/phonics.hpp"
#include "words/read_options.hpp"

namespace wordgraph::detail {
namespace {

Segmenter segmenter_for(ListData& list) {
  if (!list.options.sounds) std::erase(list.options.digraphs, "none");
  for (const std::string& grapheme :
       list.options.sounds ? std::vector<std::string>() : Phonics(list.options.taught).digraphs()) {
    if (std::ranges::count(list.options.digraphs, grapheme) == 0) list.options.digraphs.push_back(grapheme);
  }
  for (std::string& digraph : list.options.digraphs) {
    digraph = list.options.sounds ? decoded_argument(digraph, list.options.encoding)
                                  : normalize_query(list, digraph);
    if (digraph.empty()) throw Failure(option("digraphs") + " takes groups of letters, such as ch,ll");
  }
  if (list.options.sounds) return Segmenter({.spaced = true});
  return Segmenter({.jamo = list.options.letters == Letters::jamo,
                    .final_forms = list.language.has_final_forms(),
                    .digraphs = list.options.digraphs});
}

Entries as_entries(const std::vector<std::string>& strings, std::span<const double> frequencies) {
  Entries entries;
  entries.frequencies.assign(frequencies.begin(), frequencies.end());
  entries.unit = "entry";
  for (const std::string& entry : strings) entries.add(mended_utf8(entry), entries.origins.size() + 1);
  return entries;
}

}  // namespace

ListBuilder::ListBuilder(const ReadOptions& options, Language language)
    : excluded_(as_inputs(options.exclude)) {
  if (!options.frequencies.empty()) count_table_ = {options.frequencies};
  list_->options = options;
  for (const auto text : {&ReadOptions::column, &ReadOptions::pattern, &ReadOptions::frequency_column,
                          &ReadOptions::sound_column}) {
    list_->options.*text = decoded_argument(options.*text, options.encoding);
  }
  list_->language = std::move(language);
  list_->segmenter = segmenter_for(*list_);
  lengths_ = reads_all_lengths(options) ? LengthSet().set() : wanted_lengths(*list_);
}

void ListBuilder::add_list(const Input& input, bool is_one_of_several) {
  using enum ColumnChoice::Force;
  const ReadOptions& options = list_->options;
  FileRules file = companion_rules(*list_);
  file.decoding.is_companion = false;
  WordRequest request = companion_request();
  request.words.force = is_one_of_several ? shared : strict;
  request.frequencies = {"frequency-column", count_table_ ? "none" : options.frequency_column, shared};
  if (options.sounds) request.sounds = {"sound-column", options.sound_column};
  request.pattern = options.pattern;
  add_input(input, file, request);
}

void ListBuilder::add_companion(const Input& input) {
  WordRequest request = companion_request();
  if (list_->options.sounds) request.sounds.emplace();
  add_input(input, companion_rules(*list_), request);
}

void ListBuilder::add_input(const Input& input, const FileRules& file, const WordRequest& request) {
  if (input.is_empty_table()) return;
  if (input.is_builtin()) return add_builtin();
  if (!request.sounds) return add(sift_input(input, file, request, *list_), input.name());
  FileEntries& read = pronounced_.emplace_back(read_entries(input, file, request));
  list_->builtin = false;
  has_frequencies_ = has_frequencies_ || !read.entries.frequencies.empty();
  adopt_scale(scale_of(read.entries, list_->options, read.notices), read.name);
  if (!read.entries.sounds.empty()) return;
  throw NoSounds(read.name + " has no pronunciations beside its words, which " + option("sounds") +
                 " needs; " + option("sound-column") +
                 " names their column, which is 1 if they stand alone; as " + option("only") +
                 ", English words get the built-in sounds");
}

void ListBuilder::add_entries(const std::vector<std::string>& entries, std::span<const double> frequencies) {
  has_frequencies_ = !frequencies.empty();
  if (list_->options.sounds) return add_pronounced(entries, frequencies);
  Notices notices;
  add(sift(as_entries(entries, frequencies), *list_, lengths_, notices), "the list");
  add_notices(list_->notices, "the list", notices);
}

void ListBuilder::set_counts(const std::vector<std::string>& words, const std::vector<double>& frequencies) {
  has_frequencies_ = true;
  Notices notices;
  take_counts(sift(as_entries(words, frequencies), counting_rules(), LengthSet().set(), notices));
  add_notices(list_->notices, "the frequencies", notices);
}

void ListBuilder::add_pronounced(const std::vector<std::string>& lines, std::span<const double> frequencies) {
  FileEntries& read = pronounced_.emplace_back(FileEntries{.name = "the list"});
  read.entries = as_entries({}, frequencies);
  for (const std::string& typed : lines) {
    const std::string line = mended_utf8(typed);
    const std::size_t gap =
        std::min(line.find(line.find('\t') == std::string::npos ? ' ' : '\t'), line.size());
    read.entries.add(line.substr(0, gap), read.entries.origins.size() + 1);
    read.entries.sounds.emplace_back(trimmed(std::string_view(line).substr(gap)));
  }
  adopt_scale(scale_of(read.entries, list_->options, read.notices), read.name);
  if (lines.empty()) pronounced_.clear();
}

void ListBuilder::add_builtin() {
  if (std::exchange(list_->has_levels, true)) return;
  list_->builtin = entries_ == 0 && pronounced_.empty();
  list_->has_builtin_counts = true;
  if (list_->options.sounds) return pronounced_.push_back({.name = builtin_name});
  WordPool words = builtin_pool(list_->segmenter.has_digraphs() ? LengthSet().set() : lengths_);
  if (list_->segmenter.has_digraphs()) {
    const WordPool all = std::exchange(words, {});
    for (std::uint32_t index = 0; index < all.size(); ++index) {
      const std::size_t length = list_->segmenter.count(normalize_query(*list_, all[index]));
      if (lengths_[length]) words.add(all[index], length, all.places[index]);
    }
  }
  for (std::uint32_t& place : list_->words.places) place = place_before_levels(place);
  add_words(std::move(words));
}

void ListBuilder::keep_only(KeptWords only) {
  const Notices& notices = only.data().notices;
  list_->notices.insert(list_->notices.end(), notices.begin(), notices.end());
  only_ = std::move(only);
}

void ListBuilder::check_use_of_options(const std::vector<Input>& inputs, bool expands_others) const {
  const ReadOptions& options = list_->options;
  if (options.expand && !expanded_ && !expands_others) {
    list_->notices.push_back(
        option("expand") +
        " has no effect on the list, which is no hunspell .dic file with its .aff beside it");
  }
  if (!options.pattern.empty() && (inputs.empty() || inputs[0].table))
    list_->notices.push_back(option("pattern") + " has no effect, since the list comes from no file");
  if (!options.sound_column.empty() && inputs.empty())
    list_->notices.push_back(option("sound-column") + " has no effect, since the list comes from no table");
  const bool asked = !options.frequency_column.empty() && options.frequency_column != "none" && !count_table_;
  if (asked && !has_frequencies_ &&
      (inputs.empty() ? list_->words.size() > 0 : !inputs[0].is_empty_table())) {
    throw Failure(option("frequency-column") + " needs a table with numbers beside its words; " +
                  option("frequencies") + " takes them from another file");
  }
}

WordList ListBuilder::finish() {
  const ReadOptions& options = list_->options;
  if (count_table_) read_counts(*count_table_);
  for (const Input& input : excluded_) {
    const ListData rules = spelling_rules(options.letter_case);
    list_->unwanted.push_back(
        {"was left out by " + option("exclude", input.file.string()),
         spelled_by_language(sift_input(input, companion_rules(rules), companion_request(), rules).words)});
  }
  WordPool avoided;
  for (const std::string& word : options.avoid) {
    const bool is_sound = options.sounds && Sounds::is_pronunciation(word);
    avoided.add(is_sound ? mended_utf8(word) : normalize_query(*list_, word), 0, 0);
  }
  if (avoided.size() > 0)
    list_->unwanted.push_back({"was left out by " + option("avoid"), sorted_unique({&avoided, 1})});
  if (!options.taught.empty()) take_taught();
  if (options.sounds) {
    name_sounds(*list_, pronounced_, counts_, only_);
  } else {
    list_->words = spelled_by_language(std::move(list_->words));
    if (counts_) take_frequencies(*counts_);
    merge_variants(*list_);
  }
  if (counts_) announce_uncounted();
  if (!list_->words.frequencies.empty()) list_->has_builtin_counts = false;
  apply_filters(*list_, only_, 2 * dictionary_entries_ > entries_);
  return Access::wrap<WordList>(list_);
}

void ListBuilder::take_taught() {
  if (!list_->language.may_be_english())
    throw Failure(option("taught") + " knows only English; " + option("alphabet") +
                  " keeps the words of some letters in any language");
  const Phonics phonics(list_->options.taught);
  list_->notices.insert(list_->notices.end(), phonics.notices.begin(), phonics.notices.end());
  list_->decodable = phonics.decodable_words();
}

WordRequest ListBuilder::companion_request() const {
  const ReadOptions& options = list_->options;
  WordRequest request{.words = {"column", options.column, ColumnChoice::Force::hint}};
  const bool is_late = counts_letters_late(*list_);
  if (options.expand)
    request.expansion = {options.max_words, is_late ? LengthSet().set() : lengths_,
                         !is_late && options.lengths_of.empty() && !reads_all_lengths(options)};
  return request;
}

WordPool ListBuilder::spelled_by_language(WordPool words) const {
  if (!list_->language.respells()) return words;
  return respelled(words, list_->scale,
                   [&](std::string_view word) { return list_->language.respelled(word); });
}

Sifted ListBuilder::sift_input(const Input& input, const FileRules& file, const WordRequest& request,
                               const ListData& rules) {
  if (input.is_empty_table()) return {};
  if (input.is_builtin()) {
    WordPool words = whole_builtin_pool();
    for (std::uint32_t index = 0; request.gives_frequencies && index < words.size(); ++index)
      words.frequencies.push_back(builtin_count(words.places[index]));
    return {.words = std::move(words),
            .names = {},
            .scale = request.gives_frequencies ? FrequencyScale::linear : FrequencyScale::automatic};
  }
  FileEntries read = read_entries(input, file, request);
  expanded_ = expanded_ || read.expanded;
  has_frequencies_ = has_frequencies_ || !read.entries.frequencies.empty();
  if (request.gives_frequencies && read.entries.frequencies.empty()) {
    throw Failure(read.name + " gives no frequencies; it needs a column of numbers beside its words, which " +
                  option("frequency-column") + " can name");
  }
  // An expansion leaves out the other lengths, and those may be all.
  const bool may_be_empty = read.expanded && lengths_.count() < max_letters;
  Sifted sifted = sift(std::move(read.entries), rules, list_->options.sounds ? LengthSet().set() : lengths_,
                       read.notices);
  if (sifted.usable == 0 && !may_be_empty) {
    Message message = read.name + " holds no usable word";
    if (read.notices.empty()) message += "; it should have a word on each line";
    for (const Message& notice : read.notices) message += "\n  " + notice;
    throw Failure(message);
  }
  add_notices(list_->notices, read.name, read.notices);
  return sifted;
}

ListData ListBuilder::spelling_rules(Case letter_case) const {
  ListData rules;
  rules.options = list_->options.sounds ? for_spellings(list_->options) : list_->options;
  rules.language = list_->language;
  if (list_->options.sounds) return rules;
  rules.options.letter_case = letter_case;
  rules.segmenter = list_->segmenter;
  return rules;
}

void ListBuilder::add(Sifted sifted, const std::string& name) {
  if (list_->has_levels && !sifted.words.frequencies.empty()) {
    std::uint32_t place = 0;
    for (const std::uint32_t index : by_commonness(sifted.words)) sifted.words.places[index] = place++;
    sifted.words.frequencies.clear();
    list_->notices.emplace_back(
        name + ": its words follow the built-in ones, so its frequencies only put them in order");
  } else {
    adopt_scale(sifted.scale, name);
  }
  // Each file's words are rarer than those of the files before it.
  if (entries_ > 0 || list_->has_levels) {
    for (std::uint32_t& place : sifted.words.places)
      place = list_->has_levels ? place_after_levels(place + entries_) : place + entries_;
  }
  entries_ += static_cast<std::uint32_t>(sifted.entries);
  dictionary_entries_ += sifted.is_dictionary ? sifted.entries : 0;
  list_->builtin = false;
  add_words(std::move(sifted.words));
  for (WordPool& names : sifted.names) list_->names.push_back(std::move(names));
}

void ListBuilder::add_words(WordPool words) {
  list_->words = list_->words.size() == 0 ? std::move(words) : merged(list_->words, words, list_->scale);
}

}  // namespace wordgraph::detail
