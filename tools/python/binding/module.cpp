// The module wordgraph._core. _core.pyi describes it.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <wordgraph/ladders.hpp>

#include "call.hpp"
#include "commands/options/list_settings.hpp"
#include "commands/results/destination.hpp"
#include "commands/results/record.hpp"
#include "descriptions.hpp"
#include "frames.hpp"
#include "graph/graph_data.hpp"
#include "keywords.hpp"
#include "memory.hpp"
#include "support/cancel.hpp"
#include "unlocked.hpp"

namespace py = pybind11;

namespace wordgraph::detail::python {
namespace {

using Texts = std::vector<std::string>;

struct LoadedGraph {
  WordGraph graph;
  Texts inputs;  // No result may replace these.
  std::shared_ptr<const ListRecord> record;
};

// The working directory may change before a result is saved.
Texts with_inputs_of(const Settings& settings, Texts inputs = {}) {
  for (const std::string& file : settings.input_files()) {
    std::error_code absent;
    inputs.push_back(
        file == "-" ? file
                    : std::filesystem::weakly_canonical(std::filesystem::absolute(file), absent).native());
  }
  return inputs;
}

LoadedGraph load(Given given, const py::object& report) {
  const auto list = std::make_shared<ListSettings>();
  const auto call = std::make_shared<Call>();
  call->take(std::move(given), *list);
  list->check_presence("Graph");
  Texts inputs = with_inputs_of(*list);
  call->run(
      [list](Call& own) {
        own.progress("reading");
        const WordList words = list->read(list->read_options());
        own.notices(Access::data(words).notices);
        own.progress("building the graph");
        BuildOptions build = list->build_options();
        build.begin = own.settings.begin;
        own.held_graph = build_graph(words, build);
      },
      false, report);
  return {call->held_graph.value(), std::move(inputs),
          std::make_shared<ListRecord>(*list, call->held_graph->list())};
}

std::shared_ptr<const Request> checked_request(const Command& command, Call& call, const WordGraph& graph,
                                               Given given) {
  const std::shared_ptr<Request> request = command.make();
  call.take(std::move(given), *request);
  call.held_graph = graph;
  request->check(Access::data(graph.list()).options, Access::data(graph).options);
  request->check_presence(command.name);
  return request;
}

// It is written too, if the call names a file for it. That is checked before the work.
std::function<std::string()> recorder(const LoadedGraph& loaded, const Command& command, const Call& call,
                                      const Request& request) {
  const std::optional<std::string>& file = call.settings.record;
  if (file) check_record_file(file, call.settings.output, with_inputs_of(request, loaded.inputs));
  return [&] {
    std::string record = record_of(command.name, request, command.reads_list ? loaded.record.get() : nullptr);
    if (file) save_text(*file, record);
    return record;
  };
}

// The words that a record is about.
Texts operands_among(const Given& given, const Request& request) {
  Texts words;
  for (const Option& option : request.options) {
    const auto found = option.is_operand ? given.find(option.name) : given.end();
    if (found == given.end()) continue;
    for (const Value& value : found->second) words.push_back(std::get<std::string>(value));
  }
  return words;
}

py::tuple tabulate(const LoadedGraph& loaded, const std::string& name, Given given,
                   const py::object& report) {
  const Command& command = command_named(name);
  const auto call = std::make_shared<Call>(&command);
  const Given kept = command.result == Command::Result::record ? given : Given();
  const auto request = checked_request(command, *call, loaded.graph, std::move(given));
  const auto record = recorder(loaded, command, *call, *request);
  call->run(
      [request, words = operands_among(kept, *request)](Call& own) {
        own.outcome = request->tabulate(own, own.rows);
        if (own.outcome.found) return;
        // The whole reason would take more searches, but a word that a filter removed is named.
        for (const std::string& word : words) own.explain_if_removed(own.held_graph->list(), word);
      },
      request->is_quick(), report);
  auto& links = call->outcome.links;
  return py::make_tuple(call->rows.for_python(), links ? Memory::of(std::move(*links)) : py::none(),
                        record());
}

py::tuple write_file(const LoadedGraph& loaded, const std::string& name, Given given,
                     const py::object& report) {
  const Command& command = command_named(name);
  const auto call = std::make_shared<Call>(&command);
  const auto request = checked_request(command, *call, loaded.graph, std::move(given));
  const Texts inputs = with_inputs_of(*request, loaded.inputs);
  const auto record = recorder(loaded, command, *call, *request);
  call->run(
      [request, inputs, if_none = command.if_none](Call& own) {
        std::optional<Destination> destination;
        if (own.settings.output) destination.emplace(own.settings.output, inputs);
        Output out([&](std::string_view piece) {
          stop_if_cancelled();
          if (destination) return destination->write(piece);
          own.file += piece;
        });
        if (!request->write(own, own.settings.format, out).found)
          throw Failure(Message("the list holds ") + if_none);
        out.flush();
        if (destination) destination->commit();
      },
      false, report);
  record();
  return py::make_tuple(py::bytes(call->file), std::vector<py::bytes>(inputs.begin(), inputs.end()));
}

void save(const std::string& file, std::string contents, const Texts& inputs, const py::object& report) {
  std::make_shared<Call>()->run([file, contents = std::make_shared<std::string>(std::move(contents)),
                                 inputs](Call& /*own*/) { save_text(file, *contents, inputs); },
                                false, report);
}

int unlocked_solution(const std::string& begin, const std::string& target, const Texts& words) {
  int steps = 0;
  unlocked([&] { steps = solution(begin, target, words); });
  return steps;
}

// Both ends of each edge, as places in the alphabetical order.
py::object edges_of(const LoadedGraph& loaded) {
  const WordGraph& graph = loaded.graph;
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

void translate_errors(py::module_& module) {
  static PyObject* const error =
      PyErr_NewExceptionWithDoc("wordgraph.Error", "Bad input, or a limit.", PyExc_ValueError, nullptr);
  module.attr("Error") = py::handle(error);
  py::register_local_exception_translator([](std::exception_ptr thrown) {
    try {
      std::rethrow_exception(std::move(thrown));
    } catch (const Failure& failure) {
      PyErr_SetString(error, with_keywords(failure.message()).c_str());
    } catch (const PipeClosed&) {
      PyErr_SetString(error, "cannot write to a pipe that its reader has closed");
    }
  });
}

}  // namespace
}  // namespace wordgraph::detail::python

PYBIND11_MODULE(_core, module) {
  using namespace wordgraph::detail;
  using namespace wordgraph::detail::python;
  translate_errors(module);
  describe_commands(module);
  Memory::add_to(module);
  py::class_<HeldTable, std::shared_ptr<HeldTable>>(module, "Table").def(py::init(&held_table));
  py::class_<CountedWords>(module, "Counts").def(py::init([](Texts words, std::vector<double> frequencies) {
    return CountedWords{std::move(words), std::move(frequencies)};
  }));
  py::class_<LoadedGraph>(module, "Graph")
      .def_property_readonly("size", [](const LoadedGraph& own) { return own.graph.size(); })
      .def_property_readonly("edge_count", [](const LoadedGraph& own) { return own.graph.edge_count(); })
      .def("has",
           [](const LoadedGraph& own, const std::string& word) { return own.graph.list().contains(word); })
      .def("edges", edges_of);
  module.def("load", load);
  module.def("tabulate", tabulate);
  module.def("write", write_file);
  module.def("save", save);
  module.def("format_named_by", format_named_by);
  Call::prepare_for_forks();
  module.def("solution", unlocked_solution);
  Py_AtExit(Call::end_all);
}
