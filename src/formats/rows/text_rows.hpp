#pragma once

#include "formats/lines.hpp"
#include "formats/rows/splitter.hpp"

namespace wordgraph::detail {

// Walks the rows of a text, past its comments and empty rows.
class TextRows {
 public:
  static constexpr std::size_t max_streamed_row = std::size_t{1} << 20U;

  // A `source` holds the rest of the text.
  TextRows(std::string text, std::optional<TextSource> source, const Dialect& dialect, const Reading& reading,
           const Roles& roles)
      : text_(std::move(text)),
        source_(std::move(source)),
        dialect_(dialect),
        reading_(reading),
        roles_(roles) {}

  [[nodiscard]] const Dialect& dialect() const { return dialect_; }

  // Within the text at hand. The row lasts until `next` is called.
  bool next_at_hand(FileRow& row) {
    while (at_ + (source_ && !source_->ended() ? max_streamed_row : 0) < text_.size()) {
      const std::string_view rest = std::string_view(text_).substr(at_);
      row.origin = ++lines_;
      const std::size_t size = split_row(rest, dialect_, row, store_);
      if (source_ && size > max_streamed_row)
        throw Failure(reading_.input.name() + ", " + row.where() +
                      " is longer than 1 MiB, the limit for a row; put each on a line of its own");
      const bool is_comment = is_blank_or_comment(row.line) && !is_row_after_all(row);
      at_ += (is_comment ? row.line.size() : size) + 1;
      if (is_comment && trimmed(row.line).starts_with('#')) comments_.note(row);
      if (is_comment || (is_at_top_ && !has_rows_ && declared_separator(row.line))) continue;
      lines_ += static_cast<std::size_t>(std::count(rest.data() + row.line.size(), rest.data() + size, '\n'));
      if (row.width > 0 || (roles_.keeps_empty_rows && header_width_ > 0) ||
          (roles_.keeps_quoted_empty_rows && is_past_sample_ && trimmed(row.line) == R"("")"))
        return has_rows_ = true;
    }
    return false;
  }

  // For a sample: line numbers are wrong from then on.
  void skip_share(std::size_t parts) {
    at_ = std::min(text_.find('\n', at_ + text_.size() / parts), text_.size()) + 1;
  }

  // Goes back, to just after the row on this line. Without a header, its width is 0 and no role is first.
  void start_below(std::size_t line, std::size_t header_width, const Role* first) {
    at_ = lines_ = 0;
    has_rows_ = false;
    comments_ = {};
    for (FileRow row; lines_ < line && next_at_hand(row);) continue;
    is_at_top_ = line == 0;
    is_past_sample_ = true;
    header_width_ = header_width;
    first_ = first;
  }

  bool next(FileRow& row) {
    if (!store_.empty()) store_.clear();
    while (!next_at_hand(row)) {
      if (!source_ || source_->ended()) return announce(), false;
      text_.erase(0, std::exchange(at_, 0));
      text_ += source_->read_block(roles_.block_size);
    }
    // A list's words get a notice of their own.
    const bool may_be_broken = reading_.decoding.is_companion && !reading_.decoding.encoding.empty();
    if (may_be_broken && row.line.find(replacement_character) != std::string_view::npos) broken_.note(row);
    return true;
  }

  // In place of the rows, where each line is one entry as it stands: the text, blank above the data.
  std::optional<std::string> take_lines() {
    const bool has_signs =
        reading_.any_chars && (dialect_.has_guards || header_width_ > 0 || text_.find('#') < text_.size());
    if (has_signs || !dialect_.is_typed() || (dialect_.separator == Dialect::none && dialect_.has_quotes))
      return std::nullopt;
    std::replace_if(
        text_.data(), text_.data() + std::min(at_, text_.size()), [](char c) { return c != '\n'; }, ' ');
    return std::move(text_);
  }

 private:
  // For a line that starts like a comment.
  [[nodiscard]] bool is_row_after_all(const FileRow& row) const {
    const std::string_view line = trimmed(row.line);
    const bool is_under_header = header_width_ > 0 && !line.empty();
    if (!line.starts_with('#')) return is_under_header && (dialect_.separator == ';' || reading_.any_chars);
    const bool is_prose = line.starts_with("# ") && row[0] != "#";
    if (is_under_header && reading_.any_chars && row.exact.size() == header_width_) return true;
    // DISC writes a vowel as #.
    const auto is_first_sound = [&](const Role& role) {
      return role.holds == Role::Holds::text && (&role == first_ || role.choice.asked == "1");
    };
    if (roles_.is_word_list && !line.starts_with("# ") && std::ranges::any_of(roles_.all, is_first_sound))
      return true;
    if (row.width < 2 || row.is_typed) return row.is_typed && row[0] != "#" && roles_.is_data(row, 0);
    // "#12,cold", "#,word,count", or a cell of no role's, such as a colour.
    return row[0].empty() || is_digits(row[0].substr(1)) ||
           (is_at_top_ && row[0] == "#" && roles_.are_named_by(row)) ||
           (is_under_header && first_ == nullptr && (!is_prose || row.exact.size() == header_width_));
  }

  void announce() const {
    if (broken_.count > 0) reading_.notice("has broken bytes in " + broken_.told("row"));
    // Where # may be a letter, a comment may be a word.
    if ((reading_.any_chars || roles_.keeps_cells) && comments_.count > 0)
      reading_.notice("skipped " + comments_.told("comment") +
                      (roles_.keeps_cells ? "" : "; under a heading, such lines are words"));
  }

  std::string text_;
  std::optional<TextSource> source_;
  Dialect dialect_;
  const Reading& reading_;
  const Roles& roles_;
  std::deque<std::string> store_;
  std::size_t at_ = 0;
  std::size_t lines_ = 0;
  std::size_t header_width_ = 0;
  const Role* first_ = nullptr;
  bool is_at_top_ = true;
  bool is_past_sample_ = false;
  bool has_rows_ = false;
  Examples comments_;
  Examples broken_;
};

}  // namespace wordgraph::detail
