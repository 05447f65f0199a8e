#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "commands/command.hpp"
#include "commands/options/list_settings.hpp"

namespace wordgraph::detail::cli {

// The options that only the program has.
struct GeneralSettings : Settings {
  GeneralSettings();

  std::optional<std::string> output;
  std::optional<std::string> record;
  std::optional<std::size_t> threads;
  bool bom = false;
  bool quiet = false;
  bool help = false;
  bool version = false;
};

// All that one command can be given on the command line.
struct CommandSettings {
  explicit CommandSettings(const Command& own);
  CommandSettings(CommandSettings&&) = delete;

  const Command& command;
  std::unique_ptr<Request> request;  // Its last option is --format.
  std::string format;
  ListSettings list;
  GeneralSettings general;

  [[nodiscard]] std::vector<Option*> options();
  [[nodiscard]] std::vector<Option*> operands() const;
  // "BEGIN [TARGET]..."
  [[nodiscard]] std::string usage() const;
  [[nodiscard]] Option& format_option() const { return request->options.back(); }
  [[nodiscard]] bool is_file_format(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> input_files() const;
};

}  // namespace wordgraph::detail::cli
