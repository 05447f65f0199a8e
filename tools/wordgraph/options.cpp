#include "options.hpp"

#include "commands/results/record.hpp"

namespace wordgraph::detail::cli {

GeneralSettings::GeneralSettings() {
  options = {output_option(output),
             record_option(record),
             Option::flag("bom", bom, "Start TSV and CSV with a byte-order mark, which Excel needs."),
             threads_option(threads),
             Option::flag("quiet", quiet, "Show no notices and no progress.").abbreviated('q'),
             Option::flag("help", help, "Show this help.").abbreviated('h'),
             Option::flag("version", version, "Show the version.")};
}

CommandSettings::CommandSettings(const Command& own) : command(own), request(own.make()) {
  std::vector<std::string> formats = command.file_formats;
  if (command.result != Command::Result::file)
    formats.insert(formats.begin(), {"text", "tsv", "csv", "json"});
  format = formats[0];
  request->options.push_back(Option::choice(
      "format", format, formats, "The form of the result, which the ending of -o FILE may name instead."));
}

std::vector<Option*> CommandSettings::options() {
  std::vector<Option*> all;
  for (Settings* part : std::initializer_list<Settings*>{request.get(), &list, &general}) {
    for (Option& one : part->options) {
      if (!one.is_operand && (part != &list || command.reads_list)) all.push_back(&one);
    }
  }
  return all;
}

std::vector<Option*> CommandSettings::operands() const {
  std::vector<Option*> all;
  for (Option& one : request->options) {
    if (one.is_operand) all.push_back(&one);
  }
  return all;
}

std::string CommandSettings::usage() const {
  std::vector<std::string> parts;
  for (const Option* operand : operands()) {
    const std::string name(operand->placeholder);
    parts.push_back((operand->is_required ? name : '[' + name + ']') + (operand->is_repeatable ? "..." : ""));
  }
  return joined(parts, " ");
}

bool CommandSettings::is_file_format(const std::string& name) const {
  return std::count(command.file_formats.begin(), command.file_formats.end(), name) > 0;
}

std::vector<std::string> CommandSettings::input_files() const {
  std::vector<std::string> files = request->input_files();
  for (const std::string& file : list.input_files()) files.push_back(file);
  return files;
}

}  // namespace wordgraph::detail::cli
