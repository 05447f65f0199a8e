// From files, strings or the built-in text to a filtered WordList.
#include "formats/lines.hpp"
#include "formats/read_entries.hpp"
#include "support/message.hpp"
#include "words/builtin/english.hpp"
#include "words/filters.hpp"
#include "words/list_data.hpp"
#include "words/sifter.hpp"

namespace wordgraph {
namespace detail {
namespace {

class ListBuilder {
 public:
  explicit ListBuilder(const ReadOptions& options) {
    list_->options = options;
    list_->segmenter = Segmenter({.jamo = options.letters == Letters::jamo});
    list_->options.column = decoded_argument(options.column, options.encoding);
    // --top ranks the words of all lengths.
    lengths_ = options.top ? LengthSet().set() : wanted_lengths(*list_);
  }

  void add_file(const std::filesystem::path& file, Role role) { add(sift_file(file, role)); }

  void add_entries(Entries entries) {
    Notices notices;
    add(sift(std::move(entries), *list_, lengths_, notices));
    add_notices(list_->notices, "the list", notices);
  }

  void add_builtin() {
    list_->builtin = true;
    for (Lines lines(builtin_english); lines.next();) {
      const std::string_view line = lines.line();
      const std::string_view word = line.substr(0, line.size() - 3);
      const auto length =
          word.size() - static_cast<std::size_t>(std::count_if(word.begin(), word.end(), is_continuation));
      const auto level = static_cast<std::uint32_t>((line.end()[-2] - '0') * 10 + (line.back() - '0'));
      if (lengths_[length]) list_->words.add(word, length, level);
    }
  }

  void inherit_unwanted(const ListData& other) { list_->unwanted = other.unwanted; }

  WordList finish() {
    for (const std::filesystem::path& file : list_->options.exclude) {
      list_->unwanted.push_back(
          {"was left out by " + option("exclude", file.string()), sift_file(file, Role::companion).words});
    }
    WordPool avoided;
    for (const std::string& word : list_->options.avoid) avoided.add(normalize_query(*list_, word), 0, 0);
    if (avoided.size() > 0)
      list_->unwanted.push_back({"was left out by " + option("avoid"), sorted_unique({&avoided, 1})});
    apply_filters(*list_);
    return Access::wrap<WordList>(list_);
  }

 private:
  Sifted sift_file(const std::filesystem::path& file, Role role) {
    auto [name, entries, notices] = read_entries(file, layout_options(list_->options, role));
    Sifted sifted = sift(std::move(entries), *list_, lengths_, notices);
    if (sifted.usable == 0) {
      Message message = name + " holds no usable word";
      if (notices.empty()) message += "; it should have a word on each line";
      for (const Message& notice : notices) message += "\n  " + notice;
      throw Failure(message);
    }
    add_notices(list_->notices, name, notices);
    return sifted;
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
};

}  // namespace
}  // namespace detail

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return read_word_files({file}, options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  detail::ListBuilder builder(options);
  for (const std::filesystem::path& file : files) builder.add_file(file, detail::Role::list);
  return builder.finish();
}

WordList read_words_like(const WordList& list, const std::filesystem::path& file) {
  const detail::ListData& model = detail::Access::data(list);
  ReadOptions options = model.options;
  options.top.reset();
  options.min_frequency.reset();
  options.exclude.clear();
  options.avoid.clear();
  detail::ListBuilder builder(options);
  builder.inherit_unwanted(model);
  builder.add_file(file, detail::Role::companion);
  return builder.finish();
}

WordList make_words(const std::vector<std::string>& entries, const ReadOptions& options) {
  detail::Entries lines;
  lines.unit = "entry";
  for (const std::string& entry : entries) {
    lines.add(detail::is_valid_utf8(entry) ? entry : detail::Decoder("UTF-8").decode(entry, true),
              lines.origins.size() + 1);
  }
  detail::ListBuilder builder(options);
  builder.add_entries(std::move(lines));
  return builder.finish();
}

WordList builtin_words(const ReadOptions& options) {
  detail::ListBuilder builder(options);
  builder.add_builtin();
  return builder.finish();
}

}  // namespace wordgraph
