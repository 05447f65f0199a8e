#include "call.hpp"

#include <pybind11/stl.h>

#include <chrono>
#include <future>
#include <set>
#include <thread>

#include "graph/graph_data.hpp"
#include "keywords.hpp"
#include "support/cancel.hpp"
#include "unlocked.hpp"

namespace py = pybind11;
using namespace std::chrono_literals;

namespace wordgraph::detail::python {
namespace {

// The calls whose work is going on.
class AtWork {
 public:
  explicit AtWork(std::shared_ptr<Call> call) : call_(std::move(call)) {
    const std::lock_guard lock(mutex_);
    calls_.insert(call_.get());
  }
  AtWork(const AtWork&) = delete;
  AtWork& operator=(const AtWork&) = delete;
  ~AtWork() {
    const std::lock_guard lock(mutex_);
    calls_.erase(call_.get());
  }

  // Returns whether there were any.
  static bool cancel_all() {
    const std::lock_guard lock(mutex_);
    for (Call* const call : calls_) call->cancel();
    return !calls_.empty();
  }

 private:
  static inline std::mutex mutex_;
  static inline std::set<Call*> calls_;
  std::shared_ptr<Call> call_;
};

void run_limited(const std::function<void(Call&)>& work, Call& call) {
  std::optional<ThreadLimit> limit;
  if (const auto threads = call.settings.number("threads", 1)) limit.emplace(*threads);
  work(call);
}

}  // namespace

Call::Call(std::optional<WordGraph> held, Settings given)
    : settings(std::move(given)), held_graph(std::move(held)) {}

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
  const bool is_replaceable = settings.has("from") || !held_graph.value().begin_word();
  if (!begin && need.measures_begin && is_replaceable) begin = need.begin;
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
      unlocked([&] {
        const AtWork listed(shared_from_this());
        run_limited(work, *this);
      });
    } else {
      run_apart(work, report);
    }
  } catch (const Error&) {
    pass_on(report, false);  // They often explain it.
    throw;
  } catch (...) {
    cancel();
    throw;
  }
  pass_on(report, false);
}

void Call::run_apart(const std::function<void(Call&)>& work, const py::object& report) {
  std::packaged_task<void()> task([this, work] {
    const CancelScope scope(&cancelled_);
    run_limited(work, *this);
  });
  std::future<void> ended = task.get_future();
  std::thread([task = std::move(task), listed = std::make_unique<AtWork>(shared_from_this())]() mutable {
    task();
  }).detach();
  for (int waits = 1;; ++waits) {
    bool has_ended = false;
    unlocked([&] { has_ended = ended.wait_for(100ms) == std::future_status::ready; });
    if (has_ended) return ended.get();
    if (PyErr_CheckSignals() != 0) throw py::error_already_set();
    pass_on(report, waits >= 10 && waits % 2 == 0);
  }
}

void Call::end_all() {
  for (int waits = 0; AtWork::cancel_all() && waits < 500; ++waits) std::this_thread::sleep_for(10ms);
}

}  // namespace wordgraph::detail::python
