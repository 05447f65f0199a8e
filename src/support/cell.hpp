#pragma once

#include <cmath>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace wordgraph::detail {

enum class CellType {
  text,         // Cell::Text
  big_integer,  // Cell::Text, of decimal digits
  words,        // Cell::Words
  integer,      // Cell::Integer, or Cell::Negative
  integers,     // Cell::Integers
  steps,        // Cell::Steps
  real,         // double
  boolean,      // bool
};

constexpr bool is_numeric(CellType type) {
  return type == CellType::integer || type == CellType::real;
}

// A cell of the user's own table. It may hold anything, and goes back into the format that it came in as it
// was.
struct OwnCell {
  enum class Format { other, csv, tsv, json };

  std::string text{};
  Format format = Format::other;
  std::string exact{};  // With its guard in CSV, and as a value in JSON, where an absent one is empty.
};

// One value of a result, or a missing one. It refers to its text and lists, and does not own them.
class Cell {
 public:
  using Text = std::string_view;
  using Words = std::span<const std::string>;
  using Integer = std::uint64_t;
  using Negative = std::int64_t;
  using Integers = std::span<const std::size_t>;
  using Steps = std::span<const std::optional<int>>;

  // NOLINTBEGIN(google-explicit-constructor): rows are written as lists of plain values.
  Cell() = default;
  Cell(Text text) : value_(text) {}
  Cell(const char* text) : value_(Text(text)) {}
  Cell(const std::string& text) : value_(Text(text)) {}
  Cell(const std::vector<std::string>& words) : value_(Words(words)) {}
  Cell(const std::vector<std::size_t>& numbers) : value_(Integers(numbers)) {}
  Cell(Steps steps) : value_(steps) {}
  Cell(double number) : value_(std::isfinite(number) ? Value(number) : Value()) {}
  Cell(bool truth) : value_(truth) {}
  template <std::integral Number>
  Cell(Number number)
      : value_(std::cmp_less(number, 0) ? Value(static_cast<Negative>(number))
                                        : Value(static_cast<Integer>(number))) {}
  template <class Held>
  Cell(const std::optional<Held>& held) : Cell(held ? Cell(*held) : Cell()) {}
  // NOLINTEND(google-explicit-constructor)

  template <class Held>
  static Cell unless_empty(const Held& held) {
    return held.empty() ? Cell() : Cell(held);
  }

  [[nodiscard]] bool is_missing() const { return value_.index() == 0; }

  // Null unless the cell holds one.
  template <class Held>
  [[nodiscard]] const Held* as() const {
    return std::get_if<Held>(&value_);
  }

  // These throw unless it holds one.
  [[nodiscard]] Text text() const { return std::get<Text>(value_); }
  [[nodiscard]] Words words() const { return std::get<Words>(value_); }
  [[nodiscard]] Integer integer() const { return std::get<Integer>(value_); }
  [[nodiscard]] Integers integers() const { return std::get<Integers>(value_); }
  [[nodiscard]] bool is_true() const { return std::get<bool>(value_); }
  [[nodiscard]] Steps steps() const { return std::get<Steps>(value_); }

 private:
  using Value = std::variant<std::monostate, Text, Words, Integer, Negative, Integers, Steps, double, bool>;
  Value value_;
};

}  // namespace wordgraph::detail
