#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

// The values of an enum as users spell them.
template <class Value>
struct Named {
  std::string_view name;
  Value value;
};

template <class Entries>
std::vector<std::string> names_in(const Entries& entries) {
  std::vector<std::string> names;
  names.reserve(entries.size());
  for (const auto& entry : entries) names.emplace_back(entry.name);
  return names;
}

template <class Entries>
auto value_named(const Entries& entries, std::string_view name) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const auto& entry) { return entry.name == name; });
  return found == entries.end() ? std::nullopt : std::optional(found->value);
}

// Empty if it has none.
template <class Entries, class Value>
std::string_view name_of(const Entries& entries, Value value) {
  const auto found =
      std::find_if(entries.begin(), entries.end(), [&](const auto& entry) { return entry.value == value; });
  return found == entries.end() ? std::string_view() : found->name;
}

}  // namespace wordgraph::detail
