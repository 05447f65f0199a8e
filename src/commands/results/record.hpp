#pragma once

// How a result was made, as JSON: what a paper's methods need, and what repeats it.

#include <string>
#include <string_view>

#include "commands/options/list_settings.hpp"

namespace wordgraph::detail {

// The part that every result from one list shares.
struct ListRecord {
  ListRecord(const ListSettings& settings, const WordList& words);

  std::string options;  // Members of an object.
  std::string list;     // An object.
};

// `list` is null for a command that reads none.
std::string record_of(std::string_view command, const Settings& request, const ListRecord* list);

// Before the work: throws Error if the file cannot be written, or is the output or one of the inputs.
void check_record_file(const std::optional<std::string>& file, const std::optional<std::string>& output,
                       const std::vector<std::string>& inputs);

inline Option record_option(std::optional<std::string>& field) {
  return Option::text("record", "FILE", field,
                      "Write the version, every option and the list's checksum here, as JSON.",
                      OptionType::output_file);
}

}  // namespace wordgraph::detail
