#pragma once

#include <concepts>
#include <span>

#include "support/helpers.hpp"

namespace wordgraph::test {

using std::optional;
using std::size_t;
using std::string;
using std::string_view;
using std::vector;
using Path = std::filesystem::path;
using Ids = std::span<const WordId>;

template <class Expected, class Actual>
constexpr void is(const Actual& /*value*/) {
  static_assert(std::same_as<Expected, Actual>);
}

template <class Enum>
constexpr bool counts_from_zero(std::initializer_list<Enum> values) {
  int next = 0;
  for (const Enum value : values) {
    if (static_cast<int>(value) != next++) return false;
  }
  return true;
}

}  // namespace wordgraph::test
