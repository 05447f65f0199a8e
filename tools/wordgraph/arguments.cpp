#include "arguments.hpp"

#include <boost/program_options.hpp>

#include <algorithm>

#include "commands/typed_text.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "formats/questions/typed_words.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/encoding.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail::cli {
namespace {

namespace po = boost::program_options;

std::string dashed(std::string_view name) {
  return std::string("--").append(name);
}

std::string unknown_option_message(const Command& command, const std::vector<OptionSpec>& options,
                                   std::string typed) {
  typed.erase(std::min(typed.find('='), typed.size()));
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const OptionSpec& option : options) names.emplace_back(option.name);
  const std::string hint =
      suggestion(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())), names, "--");
  const std::string name(command.name);
  return name + " has no option " + typed + (hint.empty() ? "; see 'wordgraph " + name + " --help'" : hint);
}

// Otherwise "->" would be an unknown option.
std::vector<po::option> arrow_as_operand(std::vector<std::string>& rest) {
  if (!rest[0].starts_with("->") && !rest[0].starts_with("-->") && !rest[0].starts_with("- ")) return {};
  po::option operand;
  operand.value = operand.original_tokens = {rest[0]};
  rest.erase(rest.begin());
  return {operand};
}

po::parsed_options parse(const Command& command, const std::vector<OptionSpec>& options,
                         const std::vector<std::string>& words) {
  // Every value is text here, since Program_options would read "-1" into an unsigned number.
  po::options_description description;
  for (const OptionSpec& option : options) {
    std::string names(option.name);
    if (option.letter != 0) names += {',', option.letter};
    if (option.value.empty()) {
      description.add_options()(names.c_str(), "");
    } else {
      description.add_options()(names.c_str(), po::value<std::string>());
    }
  }
  try {
    // A guessed abbreviation would break as soon as another option shared it.
    const int style = po::command_line_style::default_style & ~po::command_line_style::allow_guessing;
    po::parsed_options parsed = po::command_line_parser(words)
                                    .options(description)
                                    .style(style)
                                    .extra_style_parser(arrow_as_operand)
                                    .run();
    parsed.description = nullptr;
    return parsed;
  } catch (const po::unknown_option& error) {
    throw Failure(unknown_option_message(command, options, error.get_option_name()));
  } catch (const po::error& error) {
    throw Failure(error.what());
  }
}

}  // namespace

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : command_(command), options_(all_options(command)) {
  for (const po::option& given : parse(command, options_, words).options) {
    if (given.string_key.empty()) {
      operands.push_back(given.value.at(0));
      continue;
    }
    const OptionSpec& option = spec_of(given.string_key);
    const std::string value = given.value.empty() ? "" : given.value[0];
    const bool took_an_option = given.original_tokens.size() > 1 && value.starts_with("--");
    if (!option.value.empty() && (value.empty() || took_an_option)) {
      throw Failure(dashed(option.name).append(" needs a value: ").append(option.value));
    }
    if (has(option.name) && !option.repeatable && !option.value.empty()) {
      throw Failure(dashed(option.name) + " was given twice; give it once");
    }
    set(option, value);
  }
  if (command.max_operands() > 0 && !command.takes_files() && !has("any-chars")) split_typed_words();
  if (!has("help") && !has("version")) check_operands();
  if (!has("format")) take_format_from_ending();
}

void Arguments::split_typed_words() {
  std::vector<std::string> words;
  for (const std::string& operand : operands) {
    const std::string typed = decoded_argument(operand, text("encoding").value_or(""));
    if (typed.starts_with('#') && typed_words(typed).empty()) break;
    if (trimmed(typed).empty()) words.push_back(typed);
    for (const std::string_view word : typed_words(typed)) words.emplace_back(word);
  }
  const std::string line = joined(words, " ");
  if (const auto pair = command_.max_operands() == 2 ? typed_pair(line) : std::nullopt;
      pair && words.size() != 2) {
    words = {std::string(pair->first), std::string(pair->second)};
  }
  operands = words;
}

void Arguments::check_operands() const {
  if (operands.size() >= command_.min_operands() && operands.size() <= command_.max_operands()) return;
  std::string message(command_.name);
  if (command_.max_operands() == 0) {
    message += " does not take '" + operands[0] + "'; a word list goes after -w";
  } else {
    message.append(" takes ")
        .append(command_.operands)
        .append(" but got ")
        .append(counted(operands.size(), "argument"));
  }
  throw Failure(message.append("\nexample: ").append(command_.example));
}

const OptionSpec& Arguments::spec_of(std::string_view name) const {
  return *std::find_if(options_.begin(), options_.end(),
                       [&](const OptionSpec& spec) { return spec.name == name; });
}

std::string Arguments::output_ending() const {
  const std::string ending = std::filesystem::path(text("output").value_or("")).extension();
  return ending.empty() ? ending : folded(printable(ending.substr(1)));
}

void Arguments::take_format_from_ending() {
  const std::string ending = output_ending() == "htm"  ? "html"
                             : output_ending() == "gv" ? "dot"
                                                       : output_ending();
  const std::vector<std::string>& formats = spec_of("format").choices;
  const bool is_known = std::find(formats.begin(), formats.end(), ending) != formats.end();
  if (is_known && (command_.result == Command::Result::file || ending == "html"))
    set(spec_of("format"), ending);
}

std::vector<std::string> Arguments::input_files() const {
  std::vector<std::string> files;
  if (command_.takes_files()) {
    files = operands.empty() ? std::vector<std::string>{"-"} : operands;
  }
  for (const OptionSpec& option : options_) {
    if (option.value != "FILE" || option.name == "output") continue;
    for (const std::string& file : all(option.name)) {
      files.push_back(file);
      if (const auto affixes = affix_path(file)) files.push_back(*affixes);
    }
  }
  return files;
}

}  // namespace wordgraph::detail::cli
