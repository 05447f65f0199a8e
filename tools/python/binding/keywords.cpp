#include "keywords.hpp"

#include <algorithm>

#include "commands/shared_options.hpp"
#include "commands/typed_text.hpp"

namespace wordgraph::detail::python {
namespace {

bool is_switch(std::string_view name) {
  const auto has_it = [&](const std::vector<OptionSpec>& options) {
    return std::any_of(options.begin(), options.end(),
                       [&](const OptionSpec& spec) { return spec.name == name && spec.value.empty(); });
  };
  return has_it(list_options()) ||
         std::any_of(commands().begin(), commands().end(),
                     [&](const Command& command) { return has_it(command.options); });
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
    return keyword_of(name) + (!value.empty() ? '=' + literal(value) : is_switch(name) ? "=True" : "=");
  });
}

}  // namespace wordgraph::detail::python
