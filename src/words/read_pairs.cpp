// Streams a file of pairs in blocks. The first block settles the separator and the two columns.
#include <algorithm>
#include <array>

#include <wordgraph/error.hpp>

#include "words/layouts/json.hpp"
#include "words/layouts/lines.hpp"
#include "words/layouts/separated.hpp"
#include "words/layouts/table_shape.hpp"
#include "words/list_data.hpp"
#include "words/read_queries.hpp"

namespace wordgraph {
namespace detail {
namespace {

constexpr std::array<std::array<std::string_view, 2>, 4> pair_headings = {
    {{"begin", "target"}, {"source", "target"}, {"start", "end"}, {"from", "to"}}};

using Batch = std::function<void(std::span<const WordPair>)>;

class PairReader {
 public:
  PairReader(const WordList& list, const LayoutContext& context) : list_(list), context_(context) {}

  void read(const Table& table, const Batch& batch) {
    std::size_t row = 0;
    if (!settled_ && table.rows() > 0) row = settle(table);
    WordPool words;
    for (; row < table.rows(); ++row) add_row(table, row, words);
    std::vector<WordPair> pairs;
    pairs.reserve(words.size() / 2);
    for (std::uint32_t index = 0; index < words.size(); index += 2)
      pairs.push_back({words[index], words[index + 1]});
    if (pairs.empty()) return;
    has_rows_ = true;
    batch(pairs);
  }

  void finish() const {
    if (!has_rows_) context_.notice("holds no pair");
    if (odd_rows_ > 0) {
      context_.notice(counted(odd_rows_, "row") + " without exactly two words kept, such as " +
                      first_odd_row_);
    }
  }

 private:
  bool take_header(const Table& table, std::size_t row) {
    std::vector<std::string> cells;
    for (std::size_t column = 0; column < table.width(row); ++column) {
      cells.push_back(table.cell(row, column).size() < 16 ? folded(table.cell(row, column)) : "");
    }
    // Between spaces, only a row of the usual width can be the header: a title may hold the same words.
    if (table.separator == ' ' && table.width(row) != table.width(table.rows() - 1)) return false;
    for (const auto& [begin, target] : pair_headings) {
      const auto first = std::find(cells.begin(), cells.end(), begin);
      const auto second = std::find(cells.begin(), cells.end(), target);
      // In the other order, two bare words are a pair like any other.
      if (first == cells.end() || second == cells.end() || (second < first && table.separator == ' '))
        continue;
      columns_ = {static_cast<std::size_t>(first - cells.begin()),
                  static_cast<std::size_t>(second - cells.begin())};
      two_columns_ = table.width(row) == 2;
      return true;
    }
    return false;
  }

  // Returns the first row of data.
  std::size_t settle(const Table& table) {
    settled_ = true;
    const std::size_t last_width = table.width(table.rows() - 1);
    for (std::size_t row = 0; row < std::min<std::size_t>(table.rows(), 10); ++row) {
      if (take_header(table, row)) {
        if (!table.keyed) {
          context_.notice("took " + in_quotes(table.joined(row)) + " (" + table.where(row) +
                          ") for a header" +
                          (row == 0 ? "" : ", and skipped " + counted(row, "title row") + " above it"));
        }
        return row + 1;
      }
      // Below a row of data, "from to" is a pair like any other. A dated title is no such row.
      if (table.width(row) == last_width &&
          (table.separator == ' ' || table.joined(row).find_first_of("0123456789") == std::string::npos))
        break;
    }
    const TableShape shape = shape_of(table, context_);
    if (shape.usual_width == 2) return table.keyed ? 1 : 0;
    std::vector<std::size_t> words;
    for (std::size_t column = 0; column < shape.columns.size(); ++column) {
      if (shape.columns[column].words) words.push_back(column);
    }
    if (words.size() != 2) {
      throw Error(context_.name + ", " + table.where(0) + ": cannot tell the begin word and the target in " +
                  in_quotes(table.joined(0)) +
                  "; put two words on each line, or head two columns begin and target");
    }
    columns_ = {words[0], words[1]};
    two_columns_ = false;
    context_.notice("took the pairs from columns " + std::to_string(words[0] + 1) + " and " +
                    std::to_string(words[1] + 1) + "; the headings begin and target name others");
    return table.keyed ? 1 : 0;
  }

  void add_row(const Table& table, std::size_t row, WordPool& words) {
    const auto add = [&](std::string_view word) { words.add(list_.normalize(word), 0, 0); };
    const std::string_view begin = table.cell(row, columns_[0]);
    const std::string_view target = table.cell(row, columns_[1]);
    if (table.width(row) == 1 && table.separator != 0) {
      // Files that were joined together may mix separators.
      const Table again = split_rows(begin, find_separator(begin).value_or(' '));
      if (again.rows() == 1 && again.width(0) == 2) {
        add(again.cell(0, 0));
        return add(again.cell(0, 1));
      }
    }
    const bool too_wide = two_columns_ && table.width(row) > 2;
    if ((too_wide || begin.empty() || target.empty()) && odd_rows_++ == 0) {
      first_odd_row_ = in_quotes(table.joined(row)) + " (" + table.where(row) + ")";
    }
    add(begin);
    add(too_wide && table.separator == ' ' ? table.joined(row, 1) : target);
  }

  const WordList& list_;
  const LayoutContext& context_;
  bool settled_ = false;
  bool has_rows_ = false;
  std::array<std::size_t, 2> columns_{0, 1};
  bool two_columns_ = true;
  std::size_t odd_rows_ = 0;
  std::string first_odd_row_;
};

}  // namespace

std::vector<std::string> read_pairs_from(const WordList& list, ByteSource bytes, std::size_t block_size,
                                         const Batch& batch) {
  const ReadOptions& options = Access::data(list).options;
  Notices notices;
  TextSource source(std::move(bytes), options.encoding, Role::companion, notices);
  const LayoutContext context{source.name(), {}, Role::companion, options.any_chars, true, notices};
  PairReader reader(list, context);
  std::optional<char> separator;
  std::size_t lines_before = 0;
  while (!source.ended()) {
    std::string text = source.read_lines(block_size);
    // A quoted cell may hold a line end.
    for (int more = 0; more < 4 && !source.ended() && std::count(text.begin(), text.end(), '"') % 2 != 0;
         ++more) {
      text += source.read_lines(4096);
    }
    if (!separator && looks_like_json(text)) {
      if (!source.ended()) text += source.read_rest();
      reader.read(json_table(text, context), batch);
      break;
    }
    if (!separator && Lines(text).next_filled()) separator = find_separator(text).value_or(' ');
    if (separator) reader.read(split_rows(text, *separator, lines_before), batch);
    lines_before += static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n'));
  }
  reader.finish();
  return notices;
}

}  // namespace detail

std::vector<std::string> read_pairs(const WordList& list, const std::filesystem::path& file,
                                    const std::function<void(std::span<const WordPair>)>& batch) {
  return detail::read_pairs_from(list, detail::ByteSource(file), std::size_t{16} << 20U, batch);
}

}  // namespace wordgraph
