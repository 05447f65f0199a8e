#pragma once

#include "formats/rows/shape.hpp"
#include "formats/rows/text_rows.hpp"

namespace wordgraph::detail {

// The one reader of every file of rows. It decodes the input, finds its rows and its header, and gives a role
// the column that is named for it.
class Rows : public TableShape {
 public:
  // Of the reading's input, or in its place of its `own_text` or a table that was made from that.
  Rows(const Reading& own, Roles own_roles, std::optional<std::string> own_text = {},
       std::shared_ptr<const Table> made = {});

  const Reading& reading;
  const Roles roles;
  std::shared_ptr<const Table> table;  // Null for text.
  std::optional<TextRows> text;
  std::vector<std::string> header;  // Its cells exactly. Empty if there is none.
  std::vector<FileRow> sample;      // The first rows of data, and more from further down, until `for_each`.

  [[nodiscard]] char separator() const { return text ? text->dialect().separator : Dialect::none; }
  // The column that the role's option names, or else its headings. Throws Error if it must be there and is
  // not.
  [[nodiscard]] std::optional<std::size_t> column_of(std::size_t role) const;
  // By the option alone, even if that is only a hint.
  [[nodiscard]] std::optional<std::size_t> asked_column(std::size_t role) const;
  void for_each(const std::function<void(const FileRow&)>& visit);

  [[noreturn]] void refuse(const FileRow& row, const Message& cause) const;
  // "2 ('kalt')", by its heading or else its first cell.
  [[nodiscard]] std::string describe(std::size_t column) const;
  [[nodiscard]] Message describe_all(const char* picked_by = nullptr) const;

 private:
  void open(std::optional<std::string> start);
  void take_sample();

  std::vector<std::string_view> line_ends_;
  std::size_t first_row_ = 0;
};

// Throws Error for a pattern that is no regular expression.
void check_pattern(const std::string& pattern);
// The user's regular expression in place of a layout: a row for each match, under the headings word,
// pronunciation and count.
Table pattern_table(std::string_view text, const std::string& pattern, bool sounds, const Reading& reading);

}  // namespace wordgraph::detail
