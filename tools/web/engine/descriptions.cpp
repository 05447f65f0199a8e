#include "descriptions.hpp"

#include "commands/options/list_settings.hpp"
#include "form.hpp"

namespace wordgraph::detail::web {
namespace {

std::string_view kind_of_field(const Option& option) {
  if (option.source() != nullptr || (option.type == OptionType::words && option.is_operand)) return "files";
  switch (option.type) {
    case OptionType::flag:
      return "flag";
    case OptionType::whole:
      return "whole";
    case OptionType::choice:
      return "choice";
    default:
      return option.choices.empty() ? "text" : "choices";
  }
}

void add_options(Settings& settings, Json& all) {
  for (const Option& option : settings.options) {
    if (option.only_for == Option::Output::text) continue;
    const Option* const twin = file_twin(settings, option);
    all.push_back(
        {{"name", option.name},
         {"kind", kind_of_field(option)},
         {"help", option.help},
         {"initial", option.default_text},
         {"choices", option.choices},
         {"isRequired", option.is_required || (option.is_operand && option.type != OptionType::words)},
         {"isOfWords", option.type == OptionType::words},
         {"mayBeEmpty", option.may_be_empty},
         {"fileTwin", twin == nullptr ? "" : twin->name},
         {"takesList", option.type == OptionType::word_file && !option.is_operand}});
  }
}

}  // namespace

Json describe_commands() {
  Json list_options = Json::array();
  ListSettings list;
  add_options(list, list_options);
  Json all = Json::array();
  for (const Command* command : commands()) {
    Json options = Json::array();
    add_options(*command->make(), options);
    FormatSettings format(*command);
    add_options(format, options);
    all.push_back({{"name", command->name},
                   {"summary", command->summary},
                   {"readsList", command->reads_list},
                   {"options", options}});
  }
  return {{"version", WORDGRAPH_VERSION}, {"listOptions", list_options}, {"commands", all}};
}

}  // namespace wordgraph::detail::web
