#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"

namespace wordgraph::detail::cli {

// One command's parsed arguments. Each getter checks its value, and throws an Error that names the option.
class Arguments {
 public:
  Arguments(const Command& command, const std::vector<std::string>& words);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] bool has(std::string_view name) const { return values_.contains(name); }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least = 0,
                                                    std::uint64_t most = UINT64_MAX) const;
  // For a count of steps.
  [[nodiscard]] std::optional<int> small_number(std::string_view name) const;
  // "5" or "3-6", from 1.
  [[nodiscard]] std::optional<std::pair<int, int>> range(std::string_view name) const;
  [[nodiscard]] std::vector<std::filesystem::path> files(std::string_view name) const;
  [[nodiscard]] std::optional<double> real(std::string_view name) const;
  // The distinct choices in a value that is a list joined by commas.
  [[nodiscard]] std::vector<std::string> choices(std::string_view name) const;

  // `entries` are those that the option's choices were named from.
  template <class Entries>
  [[nodiscard]] auto choice(std::string_view name, const Entries& entries) const {
    return value_named(entries, text(name).value_or(""));
  }

  // Every file that the command reads.
  [[nodiscard]] std::vector<std::string> input_files() const;

 private:
  void check_choice(std::string_view name, const std::string& value) const;
  void split_typed_words();
  void check_operands() const;

  const Command& command_;
  std::vector<OptionSpec> options_;
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

std::optional<std::uint64_t> parse_whole_number(std::string_view text);

}  // namespace wordgraph::detail::cli
