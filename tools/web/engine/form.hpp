#pragma once

#include <string>
#include <vector>

#include "channel.hpp"
#include "commands/command.hpp"

namespace wordgraph::detail::web {

// The form of a command's result: "table", or a file format. The page makes a PNG of the SVG by itself.
class FormatSettings : public Settings {
 public:
  explicit FormatSettings(const Command& command);

  std::string format;
};

// The option that takes the same words from a file, in any layout; null if there is none.
Option* file_twin(Settings& settings, const Option& words);

// Sets options from the fields of a form, and keeps the command line that would do the same.
class Form {
 public:
  Form() = default;
  Form(const Form&) = delete;
  Form& operator=(const Form&) = delete;
  ~Form();

  // `fields` holds, by an option's name, true for a flag, a text, or the names of files. A text where a file
  // is taken, or words of several lines, become a file, which the page gets as the event "pasted". Words are
  // split as `list` needs.
  void fill(Settings& settings, const Json& fields, const WordList* list = nullptr);

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  [[nodiscard]] std::string command_line(const Command& command, const std::string& format) const;

 private:
  void give(Option& given, const std::vector<std::string>& values);
  void give_files(Settings& settings, Option& given, const std::vector<std::string>& files,
                  const WordList* list);
  std::string save_as_file(Settings& settings, const Option& given, const std::string& text);

  std::vector<std::string> pasted_files_;
  std::vector<std::string> operands_;
  std::vector<std::string> options_;  // As a shell takes them.
};

}  // namespace wordgraph::detail::web
