#pragma once

// One definition of each command and option serves the program, its help and completions, and Python.

#include <cstddef>
#include <limits>
#include <string_view>
#include <vector>

#include "commands/settings.hpp"
#include "support/output.hpp"
#include "tables/front_end.hpp"
#include "tables/sink.hpp"

namespace wordgraph::detail {

constexpr std::size_t any_number = std::numeric_limits<std::size_t>::max();

struct Command {
  enum class Result { table, record, values, file };

  std::string_view name;
  std::string_view operands{};  // As in "BEGIN [TARGET]...".
  std::string_view summary;
  std::string_view description;
  std::string_view example;
  std::vector<OptionSpec> options{};
  Result result = Result::table;
  Outcome (*tabulate)(FrontEnd&, const Settings&, Sink&) = nullptr;
  // For a result that is a file, always or in the format html.
  Outcome (*write)(FrontEnd&, const Settings&, Output&) = nullptr;
  bool reads_list = true;

  [[nodiscard]] std::size_t min_operands() const;
  [[nodiscard]] std::size_t max_operands() const;
  [[nodiscard]] bool takes_files() const { return operands.find("FILE") != std::string_view::npos; }
  [[nodiscard]] bool writes_file(const Settings& settings) const {
    return result == Result::file || (write != nullptr && settings.text("format") == "html");
  }
};

struct Job {
  std::string_view title;
  std::vector<Command> commands;
};

Job ladders_job();
Job pictures_job();
Job connectivity_job();
Job puzzles_job();

const std::vector<Job>& jobs();
// Those of all jobs, in order.
const std::vector<Command>& commands();

}  // namespace wordgraph::detail
