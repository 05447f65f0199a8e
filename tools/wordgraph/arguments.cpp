#include "arguments.hpp"

#include <boost/program_options.hpp>

#include <algorithm>

#include "commands/options/typed_text.hpp"
#include "commands/results/destination.hpp"
#include "support/message.hpp"
#include "support/phrases.hpp"
#include "text/encoding.hpp"
#include "text/sound_symbols.hpp"
#include "text/typed_words.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail::cli {
namespace {

namespace po = boost::program_options;

std::string dashed(std::string_view name) {
  return std::string("--").append(name);
}

std::string unknown_option_message(const Command& command, const std::vector<Option*>& options,
                                   std::string typed) {
  typed.erase(std::min(typed.find('='), typed.size()));
  std::vector<std::string> names;
  names.reserve(options.size());
  for (const Option* option : options) names.emplace_back(option->name);
  const std::string hint =
      suggestion(typed.substr(std::min(typed.find_first_not_of('-'), typed.size())), names, "--");
  const std::string name(command.name);
  return name + " has no option " + typed + (hint.empty() ? "; see 'wordgraph " + name + " --help'" : hint);
}

// Otherwise "->" would be an unknown option, and each of many words would shift all those after it.
std::vector<po::option> run_of_operands(std::vector<std::string>& rest) {
  // The parser also shows an option's value alone, and would take "alphabet" for --alphabet if it were
  // claimed.
  if (rest.size() == 1 && !rest[0].starts_with('-')) return {};
  const auto end = std::find_if(rest.begin(), rest.end(), [](const std::string& word) {
    return word.starts_with('-') && !word.starts_with("->") && !word.starts_with("-->") &&
           !word.starts_with("- ");
  });
  std::vector<po::option> operands;
  for (const std::string& word : std::span(rest.begin(), end)) {
    po::option& operand = operands.emplace_back();
    operand.value = operand.original_tokens = {word};
  }
  rest.erase(rest.begin(), end);
  return operands;
}

po::parsed_options parse(const Command& command, const std::vector<Option*>& options,
                         const std::vector<std::string>& words) {
  // Every value is text here, since Program_options would read "-1" into an unsigned number.
  po::options_description description;
  for (const Option* option : options) {
    std::string names(option->name);
    if (option->letter != 0) names += {',', option->letter};
    if (option->type == OptionType::flag) {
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
                                    .extra_style_parser(run_of_operands)
                                    .run();
    parsed.description = nullptr;
    return parsed;
  } catch (const po::unknown_option& error) {
    throw Failure(unknown_option_message(command, options, error.get_option_name()));
  } catch (const po::error& error) {
    throw Failure(error.what());
  }
}

void set_option(Option& option, const po::option& given) {
  if (option.type == OptionType::flag) return option.set({true});
  const std::string value = given.value.empty() ? "" : given.value[0];
  if ((value.empty() && !option.may_be_empty) ||
      (given.original_tokens.size() > 1 && value.starts_with("--")))
    throw Failure(dashed(option.name).append(" needs a value: ").append(option.placeholder));
  if (option.is_given() && !option.is_repeatable)
    throw Failure(dashed(option.name) + " was given twice; give it once");
  option.set({value});
}

}  // namespace

Arguments::Arguments(const Command& own, const std::vector<std::string>& words) : CommandSettings(own) {
  const std::vector<Option*> all = options();
  for (const po::option& given : parse(command, all, words).options) {
    const auto named = std::find_if(all.begin(), all.end(),
                                    [&](const Option* one) { return one->name == given.string_key; });
    if (named == all.end()) {
      typed_operands.push_back(given.value.at(0));
    } else {
      set_option(**named, given);
    }
  }
  if (general.help || general.version) return;
  set_operands();
  if (general.output == "-") general.output.reset();
  ending = format_named_by(general.output.value_or(""));
  if (!format_option().is_given() && ending != "text" &&
      std::ranges::count(format_option().choices, ending) > 0)
    format = ending;
  request->check(list.read_options(), list.build_options());
  request->check_presence(command.name);
  list.check_presence(command.name);
}

void Arguments::split_typed_words(std::size_t most) {
  const ReadOptions how = list.read_options();
  std::vector<std::string> words;
  for (const std::string& operand : typed_operands) {
    const std::string typed = decoded_argument(operand, how.encoding);
    if (how.sounds && are_spaced_phonemes(typed)) {
      words.push_back('/' + typed + '/');
      continue;
    }
    if (typed.starts_with('#') && typed_words(typed).empty()) break;
    if (trimmed(typed).empty()) words.push_back(typed);
    for (const std::string_view word : typed_words(typed)) words.emplace_back(word);
  }
  const std::string line = joined(words, " ");
  if (const auto pair = most == 2 ? typed_pair(line) : std::nullopt; pair && words.size() != 2)
    words = {std::string(pair->first), std::string(pair->second)};
  typed_operands = words;
}

void Arguments::set_operands() {
  const std::vector<Option*> all = operands();
  const bool takes_file = !all.empty() && all[0]->source() != nullptr;
  const std::size_t most = !all.empty() && all.back()->is_repeatable ? SIZE_MAX : all.size();
  const auto least =
      std::count_if(all.begin(), all.end(), [](const Option* one) { return one->is_required; });
  if (!all.empty() && !takes_file && !list.read_options().any_chars) split_typed_words(most);
  if (std::ssize(typed_operands) < least || typed_operands.size() > most) {
    throw Failure(std::string(command.name) +
                  (all.empty()
                       ? " does not take '" + typed_operands[0] + "'; a word list goes after -w"
                       : " takes " + usage() + " but got " + counted(typed_operands.size(), "argument")) +
                  "\nexample: " + std::string(command.example));
  }
  if (takes_file && typed_operands.empty()) typed_operands = {"-"};
  for (std::size_t at = 0; at < typed_operands.size(); ++at)
    all[std::min(at, all.size() - 1)]->set({typed_operands[at]});
}

}  // namespace wordgraph::detail::cli
