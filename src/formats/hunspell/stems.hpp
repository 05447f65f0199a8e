#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "formats/hunspell/flags.hpp"

namespace wordgraph::detail {

struct Stem {
  std::string text;
  Flags flags;
  std::size_t line;
};

// A line of a .dic file: a stem, then /FLAGS and fields such as "po:noun".
struct StemLine {
  std::string_view stem;
  std::string_view flags;
};

// The stem may lie in `unescaped`.
inline StemLine split_stem_line(std::string_view line, std::string& unescaped) {
  unescaped.clear();
  std::size_t start = 0;
  std::size_t end = 0;
  for (; end < line.size() && line[end] != '\t'; ++end) {
    if (line[end] == ' ' && end + 3 < line.size() && line[end + 3] == ':') break;
    if (line[end] != '/' || end == 0) continue;
    if (line[end - 1] != '\\') break;
    unescaped.append(line.substr(start, end - 1 - start));
    start = end;
  }
  const std::string_view flags = end < line.size() && line[end] == '/' ? line.substr(end + 1) : "";
  return {start == 0 ? line.substr(0, end) : unescaped.append(line.substr(start, end - start)),
          flags.substr(0, flags.find_first_of(" \t"))};
}

}  // namespace wordgraph::detail
