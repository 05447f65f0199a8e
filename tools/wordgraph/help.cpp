#include "help.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <sstream>

#include "text.hpp"

namespace wordgraph::detail::cli {
namespace {

// The first line is taken to start at `indent` already.
std::string wrapped(std::string_view text, std::size_t indent) {
  constexpr std::size_t width = 80;
  std::istringstream words{std::string(text)};
  std::string lines;
  std::size_t column = indent;
  for (std::string word; words >> word; column += display_width(word)) {
    if (column > indent && column + 1 + display_width(word) > width) {
      lines.append("\n").append(indent, ' ');
      column = indent;
    } else if (column > indent) {
      lines += ' ';
      ++column;
    }
    lines += word;
  }
  return lines + '\n';
}

std::string entry(std::string_view name, std::string_view text, std::size_t width) {
  const std::string gap = name.size() + 1 > width ? '\n' + std::string(width + 2, ' ') : padding(name, width);
  return std::string("  ").append(name).append(gap).append(wrapped(text, width + 2));
}

std::string section(std::string_view title, const std::vector<Option>& options) {
  std::string text = std::string("\n").append(title).append(":\n");
  for (const Option& option : options) {
    if (!option.is_operand) text += entry(synopsis(option), explanation(option), 22);
  }
  return text;
}

}  // namespace

std::string version_line() {
  return "wordgraph " WORDGRAPH_VERSION "\n";
}

std::string synopsis(const Option& option) {
  std::string text = option.letter == 0 ? "" : std::string{'-', option.letter, ',', ' '};
  return text.append("--")
      .append(option.name)
      .append(option.placeholder.empty() ? "" : " ")
      .append(option.placeholder);
}

std::string explanation(const Option& option) {
  std::string text(option.help);
  if (option.type == OptionType::list) text += " Join them by commas.";
  if (!option.choices.empty()) text.append(" Values: ").append(joined(option.choices, ", ")).append(".");
  if (!option.default_text.empty())
    text += " Default: " + boost::replace_all_copy(option.default_text, ",", ", ") + '.';
  if (option.is_required) text += " Required.";
  return option.is_repeatable ? text + " Repeatable." : text;
}

std::string overview() {
  std::string text =
      std::string("wordgraph: ").append(tagline).append("\n\nUsage: wordgraph COMMAND [OPTION]...\n");
  for (const CommandGroup& group : command_groups()) {
    text.append("\n").append(group.title).append(":\n");
    for (const Command& command : group.commands) text += entry(command.name, command.summary, 12);
  }
  return text +
         "\nExamples:\n  wordgraph ladder cold warm\n  wordgraph stats -w /usr/share/dict/words\n"
         "  wordgraph export --length 4 -o words.html\n\n"
         "'wordgraph COMMAND --help' shows a command's options.\n\nExit status:\n  " +
         wrapped(exit_status_help, 2);
}

std::string command_help(const Command& command) {
  const CommandSettings settings(command);
  std::string text = std::string("Usage: wordgraph ").append(command.name);
  text.append(settings.operands().empty() ? "" : " ").append(settings.usage()).append(" [OPTION]...\n\n");
  text.append(wrapped(command.description, 0)).append("\nExample:\n  ").append(command.example).append("\n");
  text += section("Options", settings.request->options);
  if (!command.columns.empty()) text += "\nColumns:\n";
  for (const Column& column : command.columns) text += entry(column.name, column.meaning, 22);
  if (command.reads_list) text += section("The word list", settings.list.options);
  return text + section("General", settings.general.options);
}

}  // namespace wordgraph::detail::cli
