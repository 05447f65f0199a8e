#pragma once

// All that a reader tells the rows about itself: what it wants of their columns.

#include <algorithm>
#include <functional>

#include "formats/rows/table.hpp"
#include "text/numbers.hpp"

namespace wordgraph::detail {

// A heading or a number from 1, and the option that gives it.
struct ColumnChoice {
  enum class Force {
    strict,  // The column must be there.
    shared,  // The option serves several files, so one with a single column need not have it.
    hint,    // It was given for the list, and only settles a doubt.
  };

  const char* option = nullptr;
  std::string asked{};
  Force force = Force::strict;

  [[nodiscard]] bool insists() const { return !asked.empty() && force != Force::hint; }
};

struct Role {
  enum class Holds { word, text, end, other };

  Holds holds;
  std::string_view headings;  // In lower case and between bars, the best first.
  ColumnChoice choice{};

  // The lower the better, and npos for a heading that is not known.
  [[nodiscard]] std::size_t rank_of(std::string_view heading) const {
    // Lexique numbers its headings: "2_phon".
    if (is_digits(heading.substr(0, heading.find('_')))) heading.remove_prefix(heading.find('_') + 1);
    const bool is_short = heading.size() < 24 && heading.find('|') == std::string_view::npos;
    return is_short ? headings.find('|' + folded(heading) + '|') : std::string_view::npos;
  }
  [[nodiscard]] bool knows(std::string_view heading) const { return rank_of(heading) < headings.size(); }
  [[nodiscard]] bool is_asked_as(std::string_view heading) const {
    const std::string& name = choice.asked;
    const bool is_heading = !name.empty() && !is_digits(name) && name != "all" && name != "none";
    return is_heading && heading.size() <= max_word_bytes && folded(heading) == folded(name);
  }
  [[nodiscard]] bool is_named(std::string_view heading) const {
    return knows(heading) || is_asked_as(heading);
  }
  // Its heading is enough for that. Of the others it takes two.
  [[nodiscard]] bool marks_header() const { return holds == Holds::word || holds == Holds::text; }
};

struct Roles {
  std::vector<Role> all;  // The main one first.
  // Whether a row at the top is data, although it names so many roles or looks like a title.
  std::function<bool(const FileRow& row, std::size_t named)> is_data = [](auto&&...) { return false; };
  bool is_word_list = false;      // So a quote may be a word, and the words may stand in source code.
  bool keeps_empty_rows = false;  // Those under a header that a data frame would keep: "" or bare separators.
  bool keeps_quoted_empty_rows = false;  // A lone "", so that answers line up with the questions.
  bool keeps_cells = false;              // Exactly: with their line ends, or their types in JSON.
  std::size_t block_size = 0;            // Unless 0, text is streamed in blocks of so many bytes.

  [[nodiscard]] bool takes_text() const {
    return std::ranges::count(all, Role::Holds::text, &Role::holds) > 0;
  }
  // Whether these cells would do for a header, by their names alone.
  [[nodiscard]] bool are_named_by(const FileRow& row) const {
    std::size_t strength = 0;
    for (const Role& role : all) {
      const auto names = [&](std::string_view cell) { return role.is_named(trimmed(cell)); };
      if (std::ranges::any_of(row.exact, names)) strength += role.marks_header() ? 2U : 1U;
    }
    return row.width > 1 && strength >= 2;
  }
};

}  // namespace wordgraph::detail
