// From files, strings or the built-in text to a filtered WordList.
#include "words/read_words.hpp"

#include <wordgraph/error.hpp>

#include "words/builtin/english.hpp"
#include "words/filters.hpp"
#include "words/layouts/entries.hpp"
#include "words/layouts/lines.hpp"
#include "words/list_data.hpp"
#include "words/sifter.hpp"

namespace wordgraph {
namespace detail {
namespace {

class ListBuilder {
 public:
  explicit ListBuilder(const ReadOptions& options) {
    list_->options = options;
    list_->options.column = decoded_argument(options.column, options.encoding);
    // --top ranks the words of all lengths.
    lengths_ = options.top ? LengthSet().set() : wanted_lengths(*list_);
  }

  void add_file(ByteSource bytes, Role role) { add(sift_file(std::move(bytes), role, lengths_)); }

  void add_entries(const Entries& entries) {
    add(sift(entries, "the list", list_->options, lengths_, list_->notices));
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
      list_->unwanted.push_back({"was left out by --exclude " + file.string(),
                                 sift_file(ByteSource(file), Role::companion, lengths_).words});
    }
    WordPool avoided;
    for (const std::string& word : list_->options.avoid) avoided.add(normalize_query(*list_, word), 0, 0);
    if (avoided.size() > 0)
      list_->unwanted.push_back({"was left out by --avoid", sorted_unique({&avoided, 1})});
    apply_filters(*list_);
    return Access::wrap<WordList>(list_);
  }

 private:
  Sifted sift_file(ByteSource bytes, Role role, const LengthSet& lengths) {
    const ReadOptions& options = list_->options;
    Notices notices;
    TextSource source(std::move(bytes), options.encoding, role, notices);
    const Entries entries = read_layout(
        source.read_rest(), {source.name(), options.column, role, options.any_chars, false, notices});
    Sifted sifted = sift(entries, source.name(), options, lengths, notices);
    if (sifted.usable == 0) {
      std::string message = source.name() + " holds no usable word";
      if (notices.empty()) message += "; it should have a word on each line";
      for (const std::string& notice : notices) message += "\n  " + notice.substr(source.name().size() + 2);
      throw Error(message);
    }
    list_->notices.insert(list_->notices.end(), notices.begin(), notices.end());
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

WordList read_words_from(ByteSource bytes, const ReadOptions& options) {
  ListBuilder builder(options);
  builder.add_file(std::move(bytes), Role::list);
  return builder.finish();
}

}  // namespace detail

WordList read_words(const std::filesystem::path& file, const ReadOptions& options) {
  return detail::read_words_from(detail::ByteSource(file), options);
}

WordList read_word_files(const std::vector<std::filesystem::path>& files, const ReadOptions& options) {
  detail::ListBuilder builder(options);
  for (const std::filesystem::path& file : files)
    builder.add_file(detail::ByteSource(file), detail::Role::list);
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
  builder.add_file(detail::ByteSource(file), detail::Role::companion);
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
  builder.add_entries(lines);
  return builder.finish();
}

WordList builtin_words(const ReadOptions& options) {
  detail::ListBuilder builder(options);
  builder.add_builtin();
  return builder.finish();
}

}  // namespace wordgraph
