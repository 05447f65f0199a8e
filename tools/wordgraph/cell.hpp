#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "session.hpp"

namespace wordgraph::cli {

// One value of a result. It refers to its text and does not own it.
class Cell {
 public:
  // NOLINTBEGIN(google-explicit-constructor): rows are written as lists of plain values.
  Cell() = default;
  Cell(std::string_view text) : value_(text) {}
  Cell(const std::string& text) : value_(std::string_view(text)) {}
  Cell(const std::vector<std::string>& words) : value_(&words) {}
  Cell(double number) : value_(number) {}
  template <std::integral Number>
  Cell(Number number) {
    if constexpr (std::same_as<Number, bool>) {
      value_ = number;
    } else {
      value_ = static_cast<std::uint64_t>(number);
    }
  }
  template <class Value>
  Cell(const std::optional<Value>& value) : Cell(value ? Cell(*value) : Cell()) {}
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] bool is_number() const {
    return std::holds_alternative<std::uint64_t>(value_) || std::holds_alternative<double>(value_);
  }
  void append_to(std::string& out, Format format) const;

 private:
  std::variant<std::monostate, std::string_view, const std::vector<std::string>*, std::uint64_t, double, bool>
      value_;
};

}  // namespace wordgraph::cli
