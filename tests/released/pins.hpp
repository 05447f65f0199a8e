#pragma once

// The tests of this folder use the C++ interface as a program for release 1.2 does. A change to them needs
// its upgrade step in docs/changelog.md.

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

// Compares types as well as values.
template <class Actual, class Expected>
void expect(const Actual& actual, const Expected& expected) {
  static_assert(std::same_as<Actual, Expected>);
  EXPECT_TRUE(actual == expected) << testing::PrintToString(actual) << " is not "
                                  << testing::PrintToString(expected);
}

inline const Progress ignored = [](double /*done*/) {};

// bat, cat and hat are a triangle, with the tail cat, cot, cog; emu is alone.
inline WordGraph sample(const BuildOptions& options = {}) {
  return build_graph(read("word,count\ncat,9\nbat,4\nhat,5\ncot,3\ncog,2\nemu,1\n"), options);
}

}  // namespace wordgraph::test
