// The one place that tells titles and a header from data.
#include "formats/rows/shape.hpp"
#include "text/typed_words.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t most_rows_above_data = 30;

bool has_space(std::string_view cell) {
  return cell.find(' ') != std::string_view::npos;
}

bool is_capitalised(std::string_view cell) {
  return first_case_of(trimmed(cell)) == LetterCase::upper;
}

// Most scripts have no capitals.
bool is_upright(std::string_view cell) {
  return !cell.empty() && first_case_of(cell) != LetterCase::lower;
}

// What one of the first rows shows of itself.
class TopRow {
 public:
  TopRow(std::span<const FileRow> from_here, const TableShape& shape, const Reading& reading,
         const Roles& roles)
      : row_(from_here[0]), below_(from_here.subspan(1)), shape_(shape), reading_(reading), roles_(roles) {
    std::vector<const Role*> found;
    for (std::size_t column = 0; column < row_.width; ++column) {
      const std::string_view cell = row_[column];
      if (cell.empty()) continue;
      ++filled_;
      has_number_ = has_number_ || is_number(cell);
      over_numbers =
          over_numbers || (shape.has_numbers(column) && !is_number(cell) && !is_missing_value(cell));
      const bool over_words = column < shape.columns.size() && shape.columns[column].words;
      fits = fits && !(over_words && (is_number(cell) || (has_space(cell) && !reading.any_chars)));
      const auto role =
          std::ranges::find_if(roles.all, [&](const Role& one) { return is_heading(one, column); });
      if (role == roles.all.end()) continue;
      is_asked = is_asked || role->is_asked_as(cell);
      if (role->marks_header()) marker = &*role;
      if (std::ranges::count(found, &*role) == 0) found.push_back(&*role);
      ++headings_;
    }
    named = found.size();
    fits = fits && !over_numbers && filled_ >= std::min<std::size_t>(2, shape.usual_width);
  }

  std::size_t named = 0;         // Roles.
  const Role* marker = nullptr;  // The last of them that marks a header by itself.
  bool is_asked = false;
  bool over_numbers = false;  // It has text where the column has numbers.
  bool fits = true;           // It could be a row of data.

  [[nodiscard]] bool may_be_header() const {
    const ColumnChoice& choice = roles_.all[0].choice;
    if (is_asked || is_list_mark(row_[0])) return is_asked;
    const bool ends_in_text = marker != nullptr && marker->holds == Role::Holds::text &&
                              marker->knows(row_[row_.width - 1]) &&
                              (row_.width == 1 || named > 1 || roles_.is_word_list);
    const bool keeps_it = choice.insists() && (is_digits(choice.asked) || choice.asked == "all");
    if (row_.width == 1) return ends_in_text || (marker != nullptr && shape_.usual_width == 1 && !keeps_it);
    const bool covers_numbers = over_numbers && filled_ > 1 && row_.width + 1 >= shape_.usual_width;
    if (marker == nullptr && named < 2 && !covers_numbers) return stands_out() && !roles_.is_data(row_, 1);
    if (has_number_ && (named < 2 || row_.is_typed)) return false;
    if (headings_ < filled_ || named < 2) {
      // Words on one line are no table without rows.
      const bool is_table = row_.width <= 64 &&
                            (reading_.is_named_as_table() || row_.line.find('\t') != std::string_view::npos);
      if ((!ends_in_text && is_split_title()) || (below_.empty() && roles_.is_word_list && !is_table) ||
          (choice.asked == "all" && fits))
        return false;
    }
    return (over_numbers && named > 0) || !roles_.is_data(row_, named);
  }

  // Such as "term" before its meaning.
  [[nodiscard]] bool is_doubtful_header() const {
    return named == 0 || (fits && named == 1 && headings_ < filled_ && folded(row_[0]) != "word");
  }

  // Where no header shows it: a lone cell above full rows, or a line that is typed like a title.
  [[nodiscard]] bool is_title() const {
    const std::string text = row_.rest();
    const bool is_lone = filled_ == 1 && shape_.usual_width > 1;
    if (below_.empty() || (is_lone && named > 0)) return !below_.empty();
    if (!row_.is_typed && (!is_lone || row_.exact.size() > 1)) return is_lone && has_space(trimmed(text));
    if ((reading_.any_chars && row_.is_typed) || is_list_mark(row_[0])) return false;
    const bool is_apart = below_[0].origin > row_.origin + 1 && !row_.line.empty();
    const bool is_spaced_out = below_.size() > 1 && below_[1].origin > below_[0].origin + 1;
    if (is_apart && !is_spaced_out && is_capitalised(row_[0]) && !is_upright(below_[0][0])) return true;
    if (roles_.is_data(row_, 0)) return false;
    if (!row_.is_typed) return is_capitalised(row_[0]) && has_space(text);
    const bool is_dated = is_number(text.substr(text.rfind(' ') + 1)) &&
                          (!shape_.has_numbers() || below_.size() < 3) &&
                          !is_number(below_[0][below_[0].width - 1]);
    const bool is_marked = text.ends_with(':') || text.ends_with("：") ||
                           (has_space(text) && (is_dated || is_apart || named > 0));
    return is_upright(row_[0]) ? is_marked : has_space(text) && is_dated && is_apart;
  }

 private:
  [[nodiscard]] std::span<const FileRow> next_rows() const {
    return below_.first(std::min<std::size_t>(below_.size(), 8));
  }

  // Between spaces, a title falls into cells too. Only a header has a column under each.
  [[nodiscard]] bool is_split_title() const {
    if (!row_.is_typed) return false;
    if (!shape_.is_regular || row_.width > shape_.usual_width) return true;
    const auto differs = [&](const FileRow& other) {
      return other.width != row_.width || is_list_mark(other[0]);
    };
    if (over_numbers) return named < 2 && most_of(next_rows(), differs);
    return named < 2 && (!roles_.is_word_list || std::ranges::any_of(next_rows(), differs));
  }

  // Headings in any language have capitals, over columns without. But a plain list may start with a name.
  [[nodiscard]] bool stands_out() const {
    const auto is_lower = [](const FileRow& other) { return !is_upright(other[0]) || !is_upright(other[1]); };
    return !row_.is_typed && filled_ == row_.width && !below_.empty() &&
           (!roles_.is_word_list || roles_.takes_text()) && std::ranges::all_of(next_rows(), is_lower) &&
           std::ranges::all_of(std::span(row_.exact).first(row_.width), is_capitalised);
  }

  [[nodiscard]] bool is_heading(const Role& role, std::size_t column) const {
    const std::string_view cell = row_[column];
    // In "cat,word" over "blick,nonword", "word" is a condition.
    const auto recurs = [&](const FileRow& other) {
      return other[column].ends_with(cell) && other[0] != row_[0];
    };
    const std::span next = next_rows().first(column > 0 && roles_.is_word_list ? next_rows().size() : 0);
    return (role.is_asked_as(cell) && (role.choice.insists() || row_.width > 1)) ||
           (role.knows(cell) && std::ranges::count_if(next, recurs) < 2);
  }

  const FileRow& row_;
  std::span<const FileRow> below_;
  const TableShape& shape_;
  const Reading& reading_;
  const Roles& roles_;
  std::size_t filled_ = 0;
  std::size_t headings_ = 0;
  bool has_number_ = false;
};

}  // namespace

Top find_top(std::span<const FileRow> sample, const Reading& reading, const Roles& roles) {
  const TableShape shape = shape_of(sample, reading);
  const auto row_at = [&](std::size_t at) { return TopRow(sample.subspan(at), shape, reading, roles); };
  Top top;
  std::vector<const FileRow*> data;
  for (std::size_t at = 0; at < std::min(sample.size(), most_rows_above_data); ++at) {
    const TopRow row = row_at(at);
    // A title may look like data, so a sure header wins below one that differs from the rest.
    const auto is_title_after_all = [&](const FileRow* above) {
      if (at + 1 == sample.size()) return false;
      const bool is_unlike = !is_capitalised(sample[at + 1][0]);
      if (data.size() == 1 && is_capitalised((*above)[0]) &&
          (row.named >= 2 || row.is_asked || (is_unlike && is_capitalised(sample[at][0]))))
        return row.named > 0;
      return row.named >= 2 && (row.over_numbers || (is_capitalised((*above)[0]) && is_unlike));
    };
    if ((row.named > 0 || !top.has_header) && row.may_be_header() &&
        std::ranges::all_of(data, is_title_after_all)) {
      top = {at, true};
      if (row.named > 0) break;
    } else if (row.is_title()) {
      if (!top.has_header && top.titles == at) ++top.titles;
    } else if (row.fits) {
      data.push_back(&sample[at]);
    }
  }
  if (top.titles > 0) reading.notice("skipped " + Examples{top.titles, sample[0].quoted()}.told("title"));
  if (!top.has_header || row_at(top.titles).is_asked) return top;

  const FileRow& header = sample[top.titles];
  const TopRow row = row_at(top.titles);
  const ColumnChoice& choice = roles.all[0].choice;
  if (header.width == 1 && row.marker == roles.all.data() && roles.is_word_list) {
    reading.notice("took " + header.quoted() + " for a heading; if it is a word, " +
                   (choice.force == ColumnChoice::Force::hint ? "put a heading above it"
                                                              : "give " + option(choice.option, "1")));
  } else if (row.is_doubtful_header() ||
             (row.fits &&
              shape_of(sample.subspan(top.titles + 1), reading).columns_where(&ColumnShape::words).size() ==
                  header.width)) {
    reading.notice("took " + header.quoted() + " for a header");
  }
  return top;
}

}  // namespace wordgraph::detail
