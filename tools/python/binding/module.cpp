// The module wordgraph._core. _core.pyi describes it.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <wordgraph/ladders.hpp>

#include "call.hpp"
#include "commands/shared_options.hpp"
#include "graph/graph_data.hpp"
#include "keywords.hpp"
#include "memory.hpp"
#include "support/cancel.hpp"
#include "unlocked.hpp"
#include "words/list_data.hpp"

namespace py = pybind11;

namespace wordgraph::detail::python {
namespace {

using Texts = std::vector<std::string>;
using ByName = std::map<std::string, Texts>;

Settings settings_of(const std::vector<OptionSpec>& options, ByName&& values, ByName&& words) {
  Settings settings;
  for (auto& entry : values) {
    const auto known = std::find_if(options.begin(), options.end(),
                                    [&](const OptionSpec& spec) { return spec.name == entry.first; });
    // Some, such as the threads, belong to no command.
    for (std::string& value : entry.second)
      settings.set(known != options.end() ? *known : OptionSpec{entry.first, {}, {}}, std::move(value));
  }
  for (auto& [name, list] : words) settings.set_words(name, std::move(list));
  return settings;
}

WordGraph load(ByName values, ByName words, std::optional<std::vector<double>> frequencies,
               const py::object& report) {
  const auto call =
      std::make_shared<Call>(std::nullopt, settings_of(list_options(), std::move(values), std::move(words)));
  call->run(
      [frequencies = std::move(frequencies)](Call& own) {
        ReadOptions options = read_options(own.settings);
        // Any later question may be about rarity, but an expansion of all lengths might be refused.
        options.ranks_all_lengths = !options.expand;
        const TargetList source = own.settings.words("words");
        const GivenCounts counts{own.settings.words("frequencies").words,
                                 frequencies.value_or(std::vector<double>())};
        own.progress("reading");
        const WordList list =
            read_list({source.files, source.is_given() && source.files.empty() ? &source.words : nullptr},
                      options, frequencies ? &counts : nullptr);
        own.notices(Access::data(list).notices);
        own.progress("building the graph");
        own.held_graph = build_graph(list, build_options(own.settings));
      },
      false, report);
  return call->held_graph.value();
}

// The whole reason for finding nothing would take more searches, but a word that a filter removed is named.
void tabulate(const Command& command, Call& call) {
  if (command.tabulate(call, call.settings, call.rows).found) return;
  for (const std::string& word : call.settings.operands)
    call.explain_if_removed(call.held_graph->list(), word);
}

int unlocked_solution(const std::string& begin, const std::string& target, const Texts& words) {
  int steps = 0;
  unlocked([&] { steps = solution(begin, target, words); });
  return steps;
}

py::object run(const WordGraph& graph, const std::string& name, Texts operands, ByName values, ByName words,
               const py::object& report) {
  const auto command = std::find_if(commands().begin(), commands().end(),
                                    [&](const Command& known) { return known.name == name; });
  if (command == commands().end()) throw Failure("there is no command " + in_quotes(name));
  Settings settings = settings_of(command->options, std::move(values), std::move(words));
  settings.operands = std::move(operands);
  if (!command->takes_files() && !command->operands.ends_with("WORD...") &&
      settings.operands.size() < command->min_operands())
    throw Failure(name + " needs more words");

  // A plain record about a few words takes a search or two, and a thread of its own would cost as much again.
  const bool is_quick = command->result == Command::Result::record && !settings.operands.empty() &&
                        !settings.has("cost") && !settings.has("slack") && !settings.has("limit") &&
                        !settings.has("extra");
  const bool writes_file = command->writes_file(settings);
  const auto call = std::make_shared<Call>(graph, std::move(settings));
  call->run(
      [command, writes_file](Call& own) {
        if (!writes_file) return tabulate(*command, own);
        Output out([&](std::string_view piece) {
          stop_if_cancelled();
          own.file += piece;
        });
        command->write(own, own.settings, out);
        out.flush();
      },
      is_quick, report);
  return writes_file ? py::bytes(call->file) : call->rows.for_python();
}

// Both ends of each edge, as places in the alphabetical order.
py::object edges_of(const WordGraph& graph) {
  std::vector<WordId> ends;
  std::vector<WordId> neighbors;
  for (WordId id = 0; id < graph.size(); ++id) {
    Access::data(graph).neighbors(id, neighbors);
    for (const WordId other : neighbors) {
      if (id < other) ends.insert(ends.end(), {id, other});
    }
  }
  return Memory::of(std::move(ends));
}

void describe_commands(py::module_& module) {
  py::class_<OptionSpec>(module, "Option")
      .def_readonly("name", &OptionSpec::name)
      .def_property_readonly("keyword", [](const OptionSpec& spec) { return keyword_of(spec.name); })
      .def_readonly("value", &OptionSpec::value)
      .def_readonly("help", &OptionSpec::help)
      .def_readonly("choices", &OptionSpec::choices)
      .def_readonly("repeatable", &OptionSpec::repeatable);
  py::class_<Command>(module, "Command")
      .def_readonly("name", &Command::name)
      .def_readonly("operands", &Command::operands)
      .def_readonly("summary", &Command::summary)
      .def_readonly("description", &Command::description)
      .def_readonly("options", &Command::options)
      .def_property_readonly("result", [](const Command& command) {
        return std::array{"table", "record", "values", "file"}.at(static_cast<std::size_t>(command.result));
      });
  module.def("commands", [] { return commands(); });
  module.def("list_options", [] { return list_options(); });
}

void translate_errors(py::module_& module) {
  static PyObject* const error =
      PyErr_NewExceptionWithDoc("wordgraph.Error", "Bad input, or a limit.", PyExc_ValueError, nullptr);
  module.attr("Error") = py::handle(error);
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Failure& failure) {
      PyErr_SetString(error, with_keywords(failure.message()).c_str());
    }
  });
}

}  // namespace
}  // namespace wordgraph::detail::python

PYBIND11_MODULE(_core, module) {
  using wordgraph::WordGraph;
  using namespace wordgraph::detail::python;
  translate_errors(module);
  describe_commands(module);
  Memory::add_to(module);
  py::class_<WordGraph>(module, "Graph")
      .def_property_readonly("size", &WordGraph::size)
      .def_property_readonly("edge_count", &WordGraph::edge_count)
      .def("has", [](const WordGraph& graph, const std::string& word) { return graph.list().contains(word); })
      .def("edges", edges_of);
  module.def("load", load);
  module.def("run", run);
  module.def("solution", unlocked_solution);
  Py_AtExit(Call::end_all);
}
