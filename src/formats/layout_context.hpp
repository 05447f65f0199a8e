#pragma once

#include <string>
#include <string_view>

#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/text_source.hpp"

namespace wordgraph::detail {

// What the user said about a file, and what it is read for.
struct LayoutOptions {
  std::string encoding{};
  std::string column{};
  Role role = Role::list;
  bool any_chars = false;
  bool queries = false;  // No row may be lost.
};

struct LayoutContext : LayoutOptions {
  std::string name;
  Notices& notices;  // They do not name the file.

  void notice(const Message& message) const { notices.push_back(message); }
  // Whether the file's name ends so, in any case, with or without ".gz". `ending` is in lower case.
  [[nodiscard]] bool has_ending(const std::string& ending) const;
  [[nodiscard]] bool is_named_as_table() const { return has_ending(".csv") || has_ending(".tsv"); }
};

}  // namespace wordgraph::detail
