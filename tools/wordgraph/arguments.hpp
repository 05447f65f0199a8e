#pragma once

#include <string>
#include <vector>

#include "options.hpp"

namespace wordgraph::detail::cli {

// One command's settings, from its words on the command line. All are checked, unless help is asked for.
struct Arguments : CommandSettings {
  Arguments(const Command& own, const std::vector<std::string>& words);

  std::vector<std::string> typed_operands;
  std::string ending;  // The format that the ending of -o FILE names, known or not.

 private:
  void split_typed_words(std::size_t most);
  void set_operands();
};

}  // namespace wordgraph::detail::cli
