#include "keywords.hpp"

#include <algorithm>

#include "commands/options/list_settings.hpp"
#include "commands/options/typed_text.hpp"

namespace wordgraph::detail::python {
namespace {

bool is_flag(std::string_view name) {
  const auto has_it = [&](const Settings& settings) {
    return std::any_of(settings.options.begin(), settings.options.end(),
                       [&](const Option& one) { return one.name == name && one.type == OptionType::flag; });
  };
  return has_it(ListSettings()) ||
         std::any_of(commands().begin(), commands().end(),
                     [&](const Command* command) { return has_it(*command->make()); });
}

std::string literal(std::string_view value) {
  if (value == "N" || parse_whole_number(value)) return std::string(value);
  std::string quoted = "\"";
  for (const char c : value) quoted.append(c == '"' || c == '\\' ? "\\" : "").append(1, c);
  return quoted + '"';
}

}  // namespace

std::string keyword_of(std::string_view option) {
  std::string keyword(option == "from" ? "from_" : option);
  std::replace(keyword.begin(), keyword.end(), '-', '_');
  return keyword;
}

std::string with_keywords(const Message& message) {
  return message.text([](std::string_view name, std::string_view value) {
    return keyword_of(name) + (!value.empty() ? '=' + literal(value) : is_flag(name) ? "=True" : "=");
  });
}

}  // namespace wordgraph::detail::python
