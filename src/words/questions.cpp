#include "words/questions.hpp"

#include "formats/lines.hpp"
#include "formats/questions/pairs_file.hpp"
#include "formats/questions/problems_file.hpp"
#include "formats/questions/typed_words.hpp"
#include "formats/read_entries.hpp"
#include "words/builtin/english.hpp"
#include "words/list_data.hpp"

namespace wordgraph {
namespace detail {
namespace {

LayoutOptions question_layout(const WordList& list) {
  LayoutOptions options = layout_options(Access::data(list).options, Role::companion);
  options.queries = true;
  return options;
}

std::vector<std::string> builtin_targets(const WordList& list) {
  const WordPool all = builtin_pool(LengthSet().set());
  std::vector<std::string> words;
  for (std::uint32_t index = 0; index < all.size(); ++index) words.push_back(list.normalize(all[index]));
  return words;
}

}  // namespace

std::vector<std::string> targets_in(const WordList& list, const Input& input, Notices& notices,
                                    const std::string& column, bool keeps_empty_rows) {
  if (input.is_builtin()) return builtin_targets(list);
  LayoutOptions options = question_layout(list);
  if (input.table && options.column == "all") options.column.clear();  // Its rows stay the rows.
  if (!column.empty()) options.column = options.target_column = column;
  options.keeps_empty_rows = keeps_empty_rows;
  FileEntries read = read_entries(input, options);
  std::vector<std::string> words;
  const bool any_chars = Access::data(list).options.any_chars;
  std::size_t split_lines = 0;
  std::string example;
  for (Lines lines(read.entries.text); read.entries.plain ? lines.next_filled() : lines.next();) {
    const std::string_view line = lines.line();
    const bool may_split = read.entries.plain && !any_chars && !is_plain_word(line);
    const std::vector<std::string_view> several =
        may_split ? typed_words(line) : std::vector<std::string_view>();
    if (several.size() < 2) {
      words.push_back(list.normalize(any_chars || input.table ? line : typed_cell(line)));
      continue;
    }
    for (const std::string_view word : several) words.push_back(list.normalize(word));
    if (split_lines++ == 0) example = in_quotes(line) + " (line " + std::to_string(lines.number()) + ")";
  }
  if (split_lines > 0) {
    read.notices.push_back("took several targets from " + counted(split_lines, "line") +
                           (split_lines == 1 ? ": " : ", such as ") + example + "; with " +
                           option("any-chars") + " a phrase is one");
  }
  if (words.empty() && !input.table) read.notices.emplace_back("holds no target");
  add_notices(notices, read.name, read.notices);
  return words;
}

Notices for_each_batch_of_pairs(const WordList& list, const Input& input,
                                const std::function<void(std::span<const WordPair>)>& batch,
                                std::size_t block_size) {
  // Large batches share their searches.
  constexpr std::size_t most_rows = std::size_t{1} << 20U;
  constexpr std::size_t most_bytes = 32 * most_rows;
  std::vector<char> text;
  std::vector<WordPair> pairs;
  text.reserve(most_bytes);
  pairs.reserve(input.table ? std::min(input.table->rows(), most_rows) : most_rows);
  const auto hand_over = [&] {
    if (!pairs.empty()) batch(pairs);
    text.clear();
    pairs.clear();
  };
  const auto kept = [&](std::string_view word) {
    text.insert(text.end(), word.begin(), word.end());
    return std::string_view(text.data() + text.size() - word.size(), word.size());
  };
  const auto add_normal = [&](std::string_view begin, std::string_view target) {
    const std::size_t size = begin.size() + target.size();
    if (pairs.size() == most_rows || text.size() + size > text.capacity()) {
      hand_over();
      text.reserve(size);
    }
    pairs.push_back({kept(begin), kept(target)});
  };
  const auto add = [&](std::string_view begin, std::string_view target) {
    if (is_normal_at_a_glance(begin) && is_normal_at_a_glance(target)) return add_normal(begin, target);
    add_normal(list.normalize(begin), list.normalize(target));
  };
  LayoutOptions options = question_layout(list);
  options.column.clear();
  Notices notices = read_pairs_file(input, options, block_size, add);
  hand_over();
  return notices;
}

}  // namespace detail

Targets read_targets(const WordList& list, const std::filesystem::path& file) {
  return read_targets(list, file, {});
}

Targets read_targets(const WordList& list, const std::filesystem::path& file, const std::string& column) {
  detail::Notices notices;
  return {detail::targets_in(list, {file}, notices, column), texts(notices)};
}

std::vector<std::string> read_pairs(const WordList& list, const std::filesystem::path& file,
                                    const std::function<void(std::span<const WordPair>)>& batch) {
  return texts(detail::for_each_batch_of_pairs(list, {file}, batch));
}

Problems read_problems(const std::filesystem::path& file, const std::string& encoding) {
  detail::Notices notices;
  Problems problems;
  detail::read_problems_file(file, encoding, notices, [&](Problem problem, const std::string& /*where*/) {
    problems.cases.push_back(std::move(problem));
  });
  problems.notices = texts(notices);
  return problems;
}

}  // namespace wordgraph
