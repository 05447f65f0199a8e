#include "descriptions.hpp"

#include <pybind11/stl.h>

#include "call.hpp"
#include "commands/options/list_settings.hpp"
#include "keywords.hpp"

namespace py = pybind11;

namespace wordgraph::detail::python {
namespace {

// These copies only describe: the fields that they would fill are gone.
std::vector<Option> options_of(const Settings& own, const Command* command) {
  std::vector<Option> all = own.options;
  const CallSettings general(command);
  all.insert(all.end(), general.options.begin(), general.options.end());
  return all;
}

}  // namespace

void describe_commands(py::module_& module) {
  py::enum_<OptionType>(module, "Type")
      .value("FLAG", OptionType::flag)
      .value("WHOLE", OptionType::whole)
      .value("REAL", OptionType::real)
      .value("RANGE", OptionType::range)
      .value("SIZE", OptionType::size)
      .value("TEXT", OptionType::text)
      .value("COLUMN", OptionType::column)
      .value("CHOICE", OptionType::choice)
      .value("LIST", OptionType::list)
      .value("WORDS", OptionType::words)
      .value("OUTPUT_FILE", OptionType::output_file)
      .value("LIST_FILE", OptionType::list_file)
      .value("COUNT_FILE", OptionType::count_file)
      .value("PAIR_FILE", OptionType::pair_file)
      .value("CASE_FILE", OptionType::case_file)
      .value("WORD_FILE", OptionType::word_file);
  py::class_<Option>(module, "Option")
      .def_readonly("name", &Option::name)
      .def_readonly("type", &Option::type)
      .def_readonly("placeholder", &Option::placeholder)
      .def_readonly("help", &Option::help)
      .def_readonly("default_text", &Option::default_text)
      .def_readonly("choices", &Option::choices)
      .def_readonly("is_required", &Option::is_required)
      .def_readonly("is_operand", &Option::is_operand)
      .def_property_readonly("only_for", [](const Option& option) {
        return std::array{"any", "text", "page"}.at(static_cast<std::size_t>(option.only_for));
      });
  py::class_<Column>(module, "Column")
      .def_readonly("name", &Column::name)
      .def_readonly("meaning", &Column::meaning);
  py::class_<Command>(module, "Command")
      .def_readonly("name", &Command::name)
      .def_readonly("summary", &Command::summary)
      .def_readonly("description", &Command::description)
      .def_readonly("columns", &Command::columns)
      .def_property_readonly("options",
                             [](const Command& command) { return options_of(*command.make(), &command); })
      .def_property_readonly("result", [](const Command& command) {
        return std::array{"table", "record", "values", "file"}.at(static_cast<std::size_t>(command.result));
      });
  module.def("commands", commands, py::return_value_policy::reference);
  module.def("list_options", [] { return options_of(ListSettings(), nullptr); });
  module.def("keyword_of", keyword_of);
}

}  // namespace wordgraph::detail::python
