#include "words/questions.hpp"

#include "formats/lines.hpp"
#include "formats/problems_file.hpp"
#include "formats/roles/readers.hpp"
#include "words/builtin/english.hpp"
#include "words/list_data.hpp"
#include "words/sounds/bare_sounds.hpp"

namespace wordgraph {
namespace detail {
namespace {

std::vector<std::string> builtin_targets(const WordList& list) {
  const WordPool& all = whole_builtin_pool();
  std::vector<std::string> words;
  for (std::uint32_t index = 0; index < all.size(); ++index) words.push_back(list.normalize(all[index]));
  return words;
}

}  // namespace

std::vector<std::string> targets_in(const WordList& list, const Input& input, Notices& notices,
                                    const TargetColumn& column) {
  using enum ColumnChoice::Force;
  if (input.is_builtin()) return builtin_targets(list);
  WordRequest request{.words = {"target-column", column.asked, column.serves_several ? shared : strict},
                      .is_of_questions = true,
                      .keeps_empty_rows = column.keeps_empty_rows};
  // The rows of a front end's table stay the rows.
  const std::string& lists = Access::data(list).options.column;
  if (column.asked.empty() && !lists.empty() && !(input.table && lists == "all"))
    request.words = {"target-column", lists, hint};
  if (Access::data(list).sounds)
    request.is_sound = [&](std::string_view cell) { return is_bare_sound(Access::data(list), cell); };
  FileEntries read = read_entries(input, companion_rules(Access::data(list)), request);
  std::vector<std::string> words;
  words.reserve(read.entries.origins.size());
  for (Lines lines(read.entries.text); lines.next();) words.emplace_back(lines.line());
  enclose_bare_sounds(Access::data(list), words, read.notices);
  for (std::string& word : words) {
    if (!is_normal_at_a_glance(word)) word = list.normalize(word);
  }
  if (words.empty() && !input.table) read.notices.emplace_back("holds no target");
  add_notices(notices, read.name, read.notices);
  return words;
}

void read_companion_file(const WordList& list, const Input& input, Notices& notices,
                         const std::function<void(const Reading&)>& read) {
  Notices own;
  read({companion_rules(Access::data(list)), input, own});
  add_notices(notices, input.name(), own);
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
  Notices notices;
  read_companion_file(list, input, notices,
                      [&](const Reading& reading) { read_pairs_file(reading, block_size, add); });
  hand_over();
  return notices;
}

}  // namespace detail

Targets read_targets(const WordList& list, const std::filesystem::path& file, const std::string& column) {
  detail::Notices notices;
  return {detail::targets_in(list, {file}, notices, {column}), texts(notices)};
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
