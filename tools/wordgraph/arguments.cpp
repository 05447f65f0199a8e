#include "arguments.hpp"

#include <boost/program_options.hpp>

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>

#include "formats/hunspell/affix_file.hpp"
#include "formats/questions/typed_words.hpp"
#include "support/message.hpp"
#include "text.hpp"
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

std::optional<std::uint64_t> parse_whole_number(std::string_view text) {
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Arguments::Arguments(const Command& command, const std::vector<std::string>& words)
    : command_(command), options_(command.all_options()) {
  for (const po::option& given : parse(command, options_, words).options) {
    if (given.string_key.empty()) {
      operands_.push_back(given.value.at(0));
      continue;
    }
    const OptionSpec& option = *std::find_if(options_.begin(), options_.end(), [&](const OptionSpec& known) {
      return known.name == given.string_key;
    });
    const std::string value = given.value.empty() ? "" : given.value[0];
    const bool took_an_option = given.original_tokens.size() > 1 && value.starts_with("--");
    if (!option.value.empty() && (value.empty() || took_an_option)) {
      throw Failure(dashed(option.name).append(" needs a value: ").append(option.value));
    }
    if (has(option.name) && !option.repeatable && !option.value.empty()) {
      throw Failure(dashed(option.name) + " was given twice; give it once");
    }
    // A mistyped choice should not wait until the work is done.
    if (option.value == "NAME" && !option.choices.empty()) check_choice(option.name, value);
    values_[given.string_key].push_back(value);
  }
  if (command.max_operands > 0 && !command.takes_files() && !has("any-chars")) split_typed_words();
  if (!has("help") && !has("version")) check_operands();
}

void Arguments::split_typed_words() {
  std::vector<std::string> words;
  for (const std::string& operand : operands_) {
    const std::string typed = decoded_argument(operand, text("encoding").value_or(""));
    if (typed.starts_with('#') && typed_words(typed).empty()) break;
    if (trimmed(typed).empty()) words.push_back(typed);
    for (const std::string_view word : typed_words(typed)) words.emplace_back(word);
  }
  const std::string line = joined(words, " ");
  if (const auto pair = command_.max_operands == 2 ? typed_pair(line) : std::nullopt;
      pair && words.size() != 2) {
    words = {std::string(pair->first), std::string(pair->second)};
  }
  operands_ = words;
}

void Arguments::check_operands() const {
  if (operands_.size() >= command_.min_operands && operands_.size() <= command_.max_operands) return;
  std::string message(command_.name);
  if (command_.max_operands == 0) {
    message += " does not take '" + operands_[0] + "'; a word list goes after -w";
  } else {
    message.append(" takes ")
        .append(command_.operands)
        .append(" but got ")
        .append(counted(operands_.size(), "argument"));
  }
  throw Failure(message.append("\nexample: ").append(command_.example));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  return has(name) ? values_.find(name)->second : std::vector<std::string>{};
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  return has(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const std::optional<std::uint64_t> parsed = parse_whole_number(*value);
  if (parsed && *parsed >= least && *parsed <= most) return parsed;
  throw Failure(dashed(name) + " takes a whole number from " + std::to_string(least) +
                (most == UINT64_MAX ? " up" : " to " + std::to_string(most)) + ", not '" + *value + "'");
}

std::optional<int> Arguments::small_number(std::string_view name) const {
  return number(name, 0, INT_MAX);
}

std::optional<std::pair<int, int>> Arguments::range(std::string_view name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const std::size_t dash = value->find('-');
  const auto least = parse_whole_number(value->substr(0, dash));
  const auto most = dash == std::string::npos ? least : parse_whole_number(value->substr(dash + 1));
  if (least && most && *least > 0 && *least <= *most)
    return std::pair<int, int>(std::min<std::uint64_t>(*least, INT_MAX),
                               std::min<std::uint64_t>(*most, INT_MAX));
  throw Failure(dashed(name) + " takes a number such as 5 or a range such as 3-6, not '" + *value + "'");
}

std::vector<std::filesystem::path> Arguments::files(std::string_view name) const {
  const std::vector<std::string> names = all(name);
  return {names.begin(), names.end()};
}

std::optional<double> Arguments::real(std::string_view name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  double parsed = 0;
  const auto [end, error] = std::from_chars(value->data(), value->data() + value->size(), parsed);
  if (error == std::errc() && end == value->data() + value->size() && std::isfinite(parsed)) return parsed;
  throw Failure(dashed(name) + " takes a number such as 100 or 2.5, not '" + *value + "'");
}

void Arguments::check_choice(std::string_view name, const std::string& value) const {
  const std::vector<std::string>& known =
      std::find_if(options_.begin(), options_.end(), [&](const OptionSpec& option) {
        return option.name == name;
      })->choices;
  if (std::find(known.begin(), known.end(), value) != known.end()) return;
  throw Failure(dashed(name) + " takes " + joined(known, ", ") + ", not '" + value + "'" +
                suggestion(value, known));
}

std::vector<std::string> Arguments::choices(std::string_view name) const {
  std::vector<std::string> chosen;
  if (const std::optional<std::string> value = text(name)) {
    for (const std::string& part : split(*value, ',')) {
      check_choice(name, part);
      if (std::find(chosen.begin(), chosen.end(), part) == chosen.end()) chosen.push_back(part);
    }
  }
  return chosen;
}

std::vector<std::string> Arguments::input_files() const {
  std::vector<std::string> files;
  if (command_.takes_files()) {
    files = operands_.empty() ? std::vector<std::string>{"-"} : operands_;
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
