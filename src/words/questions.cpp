#include "words/questions.hpp"

#include "formats/lines.hpp"
#include "formats/questions/pairs_file.hpp"
#include "formats/questions/problems_file.hpp"
#include "formats/read_entries.hpp"
#include "words/list_data.hpp"

namespace wordgraph {
namespace detail {
namespace {

LayoutOptions question_layout(const WordList& list) {
  LayoutOptions options = layout_options(Access::data(list).options, Role::companion);
  options.queries = true;
  return options;
}

}  // namespace

std::vector<std::string> targets_in(const WordList& list, const std::filesystem::path& file,
                                    Notices& notices) {
  FileEntries read = read_entries(file, question_layout(list));
  std::vector<std::string> words;
  for (Lines lines(read.entries.text); read.entries.plain ? lines.next_filled() : lines.next();) {
    words.push_back(list.normalize(lines.line()));
  }
  if (words.empty()) read.notices.emplace_back("holds no target");
  add_notices(notices, read.name, read.notices);
  return words;
}

Notices for_each_batch_of_pairs(const WordList& list, const std::filesystem::path& file,
                                const std::function<void(std::span<const WordPair>)>& batch,
                                std::size_t block_size) {
  WordPool words;
  const auto add = [&](std::string_view begin, std::string_view target) {
    words.add(list.normalize(begin), 0, 0);
    words.add(list.normalize(target), 0, 0);
  };
  const auto hand_over = [&] {
    std::vector<WordPair> pairs;
    pairs.reserve(words.size() / 2);
    for (std::uint32_t index = 0; index < words.size(); index += 2)
      pairs.push_back({words[index], words[index + 1]});
    if (!pairs.empty()) batch(pairs);
    words = {};
  };
  LayoutOptions options = question_layout(list);
  options.column.clear();
  return read_pairs_file(file, options, block_size, {add, hand_over});
}

}  // namespace detail

Targets read_targets(const WordList& list, const std::filesystem::path& file) {
  detail::Notices notices;
  return {detail::targets_in(list, file, notices), texts(notices)};
}

std::vector<std::string> read_pairs(const WordList& list, const std::filesystem::path& file,
                                    const std::function<void(std::span<const WordPair>)>& batch) {
  return texts(detail::for_each_batch_of_pairs(list, file, batch));
}

Problems read_problems(const std::filesystem::path& file, const std::string& encoding) {
  detail::Notices notices;
  return {detail::read_problems_file(file, encoding, notices), texts(notices)};
}

}  // namespace wordgraph
