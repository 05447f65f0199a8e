#pragma once

#include <pybind11/pybind11.h>

#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "commands/command.hpp"
#include "commands/front_end.hpp"
#include "results.hpp"

namespace wordgraph::detail::python {

// By the options' names.
using Given = std::map<std::string, Values, std::less<>>;

// The options of a call that belong to no command.
struct CallSettings : Settings {
  // Null for loading a list.
  explicit CallSettings(const Command* command);

  std::optional<std::size_t> threads;
  std::optional<std::string> begin;
  std::string format;  // Empty for rows.
  std::optional<std::string> output;
  std::optional<std::string> record;
};

// One call from Python as a front end. It holds all that its work touches and no Python object, so that the
// work can be left behind on Ctrl-C.
class Call : public FrontEnd, public std::enable_shared_from_this<Call> {
 public:
  explicit Call(const Command* command = nullptr) : settings(command) {}

  // Sets its own options and those of `other`.
  void take(Given given, Settings& other);

  CallSettings settings;
  std::optional<WordGraph> held_graph;
  StoredResult rows;
  std::string file;
  Outcome outcome;

  void notice(const Message& message) override;
  [[nodiscard]] std::string spelled(const Message& message) const override;
  Progress progress(std::string label, std::string afterwards = {}) override;

  // Runs `work` without the interpreter's lock. A long one gets a thread of its own, since only the main one
  // hears signals. report(notices, label, done) is called while it lasts, and at the end if there is more to
  // say.
  void run(const std::function<void(Call&)>& work, bool is_quick, const pybind11::object& report);

  void cancel() { cancelled_ = true; }
  // At exit, so that no work outlives the library's statics. Gives up on a read that is blocked.
  static void end_all();
  // Once, so that a forked child forgets the calls of threads that it does not have.
  static void prepare_for_forks();

 private:
  const GraphPlan& provide_plan(const GraphNeed& need) override;
  const WordGraph& provide_graph() override { return held_graph.value(); }
  void run_apart(const std::function<void(Call&)>& work, const pybind11::object& report);
  void pass_on(const pybind11::object& report, bool with_progress);

  std::atomic<bool> cancelled_ = false;
  std::mutex mutex_;
  std::vector<std::string> notices_;
  std::string label_ = "working";
  std::atomic<double> done_ = 0;
};

}  // namespace wordgraph::detail::python
