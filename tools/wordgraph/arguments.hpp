#pragma once

#include <string>
#include <vector>

#include "options.hpp"

namespace wordgraph::detail::cli {

// One command's settings, from its words on the command line.
class Arguments : public Settings {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  // Every file that the command reads.
  [[nodiscard]] std::vector<std::string> input_files() const;
  // The ending of -o FILE in lower case, without its dot.
  [[nodiscard]] std::string output_ending() const;

 private:
  [[nodiscard]] const OptionSpec& spec_of(std::string_view name) const;
  void split_typed_words();
  void check_operands() const;
  void take_format_from_ending();

  const Command& command_;
  std::vector<OptionSpec> options_;
};

}  // namespace wordgraph::detail::cli
