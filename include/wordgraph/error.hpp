#pragma once

#include <stdexcept>

namespace wordgraph {

/// Bad input, a limit reached or a failed write. The message names the cause and the way out, and
/// calls options by their command-line names: `--any-chars` is `ReadOptions::any_chars`.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace wordgraph
