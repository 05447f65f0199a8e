#include "call.hpp"

#include <pybind11/stl.h>

#include <chrono>
#include <future>
#include <thread>

#include "graph/graph_data.hpp"
#include "keywords.hpp"
#include "support/cancel.hpp"

namespace py = pybind11;
using namespace std::chrono_literals;

namespace wordgraph::detail::python {
namespace {

std::atomic<int> threads_at_work = 0;

void check_signals() {
  if (PyErr_CheckSignals() != 0) throw py::error_already_set();
}

// On a thread of its own, work is told; on the caller's, it has to ask.
void pause_for_signals() {
  if (CancelScope::flag() != nullptr) return stop_if_cancelled();
  const py::gil_scoped_acquire locked;
  check_signals();
}

void run_limited(const std::function<void(Call&)>& work, Call& call) {
  std::optional<ThreadLimit> limit;
  if (const auto threads = call.settings.number("threads", 1)) limit.emplace(*threads);
  work(call);
}

}  // namespace

Call::Call(std::optional<WordGraph> held, Settings given)
    : settings(std::move(given)), held_graph(std::move(held)), rows(pause_for_signals) {}

void Call::notice(const Message& message) {
  const std::lock_guard lock(mutex_);
  notices_.push_back(spelled(message));
}

std::string Call::spelled(const Message& message) const {
  return with_keywords(message);
}

Progress Call::progress(std::string label, std::string /*afterwards*/) {
  const std::lock_guard lock(mutex_);
  label_ = std::move(label);
  done_ = 0;
  return [this](double done) {
    stop_if_cancelled();
    done_ = done;
  };
}

const GraphPlan& Call::provide_plan(const GraphNeed& need) {
  std::optional<std::string> begin = settings.text("begin");
  if (!begin && need.measures_begin) begin = need.begin;
  if (begin) held_graph = with_begin_word(held_graph.value(), *begin);
  return Access::data(held_graph.value());
}

void Call::pass_on(const py::object& report, bool with_progress) {
  std::unique_lock lock(mutex_);
  const std::vector<std::string> notices = std::exchange(notices_, {});
  const std::optional<std::string> label = with_progress ? std::optional(label_) : std::nullopt;
  lock.unlock();
  if (label || !notices.empty()) report(notices, label, done_.load());
}

void Call::run(const std::function<void(Call&)>& work, bool is_quick, const py::object& report) {
  try {
    if (is_quick) {
      const py::gil_scoped_release unlocked;
      run_limited(work, *this);
    } else {
      run_apart(work, report);
    }
  } catch (const Error&) {
    pass_on(report, false);  // They often explain it.
    throw;
  } catch (...) {
    cancelled_ = true;
    throw;
  }
  pass_on(report, false);
}

void Call::run_apart(const std::function<void(Call&)>& work, const py::object& report) {
  std::packaged_task<void()> task([work, self = shared_from_this()] {
    const CancelScope scope(&self->cancelled_);
    run_limited(work, *self);
  });
  std::future<void> ended = task.get_future();
  std::thread([task = std::move(task)]() mutable {
    ++threads_at_work;
    std::exchange(task, {})();
    --threads_at_work;
  }).detach();
  const auto has_ended = [&] {
    const py::gil_scoped_release unlocked;
    return ended.wait_for(100ms) == std::future_status::ready;
  };
  for (int waits = 1; !has_ended(); ++waits) {
    check_signals();
    pass_on(report, waits >= 10 && waits % 2 == 0);
  }
  ended.get();
}

void Call::wait_for_strays() {
  for (int waits = 0; threads_at_work > 0 && waits < 500; ++waits) std::this_thread::sleep_for(10ms);
}

}  // namespace wordgraph::detail::python
