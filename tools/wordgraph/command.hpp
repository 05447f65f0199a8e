#pragma once

// One definition of each command and option serves parsing, --help, the man page and completions.

#include <array>
#include <cstddef>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "support/named.hpp"

namespace wordgraph::detail::cli {

class Session;

enum ExitStatus { answered = 0, none_found = 1, failed = 2 };

enum class Format { text, tsv, csv, json };

inline constexpr std::array<Named<Format>, 4> format_names = {
    {{"text", Format::text}, {"tsv", Format::tsv}, {"csv", Format::csv}, {"json", Format::json}}};

struct OptionSpec {
  std::string_view name;
  std::string_view value;  // Its placeholder, such as FILE; empty for a switch.
  std::string_view help;
  std::vector<std::string> choices{};
  bool repeatable = false;
  char letter = 0;
};

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

struct Command {
  std::string_view name;
  std::string_view operands;
  std::size_t min_operands;
  std::size_t max_operands;
  std::string_view summary;
  std::string_view description;
  std::string_view example;
  std::vector<OptionSpec> options;
  ExitStatus (*run)(Session&);
  bool reads_list = true;

  [[nodiscard]] bool takes_files() const { return operands.find("FILE") != std::string_view::npos; }
  // Its own options, those for the list, then the general ones.
  [[nodiscard]] std::vector<OptionSpec> all_options() const;
};

const std::vector<Command>& commands();
const std::vector<OptionSpec>& list_options();
const std::vector<OptionSpec>& general_options();
// `own`, and those that measure_options() reads.
std::vector<OptionSpec> with_measure_options(std::vector<OptionSpec> own);

OptionSpec format_option();
OptionSpec begin_option();
OptionSpec encoding_option();
OptionSpec targets_option();
OptionSpec target_column_option();

Command solve_command();
Command ladder_command();
Command distances_command();
Command pairs_command();
Command matrix_command();
Command hint_command();
Command neighbors_command();
Command stats_command();
Command components_command();
Command words_command();
Command norms_command();
Command network_command();
Command hardest_command();
Command histogram_command();
Command cuts_command();
Command export_command();
Command check_command();
Command puzzle_command();
Command connect_command();

}  // namespace wordgraph::detail::cli
