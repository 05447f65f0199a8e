#include "call.hpp"

#include <pthread.h>
#include <pybind11/stl.h>

#include <chrono>
#include <future>
#include <set>
#include <thread>

#include "commands/results/record.hpp"
#include "graph/graph_data.hpp"
#include "keywords.hpp"
#include "support/cancel.hpp"
#include "unlocked.hpp"

namespace py = pybind11;
using namespace std::chrono_literals;

namespace wordgraph::detail::python {
namespace {

// The calls whose work is going on.
std::mutex at_work_mutex;
std::set<Call*> at_work;

class AtWork {
 public:
  explicit AtWork(std::shared_ptr<Call> call) : call_(std::move(call)) {
    const std::lock_guard lock(at_work_mutex);
    at_work.insert(call_.get());
  }
  AtWork(const AtWork&) = delete;
  AtWork& operator=(const AtWork&) = delete;
  ~AtWork() {
    const std::lock_guard lock(at_work_mutex);
    at_work.erase(call_.get());
  }

 private:
  std::shared_ptr<Call> call_;
};

// Returns with the lock, once no call is at work or the time is up.
std::unique_lock<std::mutex> wait_for_calls(std::chrono::milliseconds longest, bool cancels) {
  for (const auto end = std::chrono::steady_clock::now() + longest;; std::this_thread::sleep_for(1ms)) {
    std::unique_lock lock(at_work_mutex);
    if (at_work.empty() || std::chrono::steady_clock::now() > end) return lock;
    if (cancels) std::for_each(at_work.begin(), at_work.end(), std::mem_fn(&Call::cancel));
  }
}

void run_limited(const std::function<void(Call&)>& work, Call& call) {
  std::optional<ThreadLimit> limit;
  if (call.settings.threads) limit.emplace(*call.settings.threads);
  work(call);
}

}  // namespace

CallSettings::CallSettings(const Command* command) {
  options.push_back(threads_option(threads));
  options.push_back(command == nullptr ? begin_option(begin) : record_option(record));
  if (command == nullptr || command->file_formats.empty()) return;
  if (command->result == Command::Result::file) format = command->file_formats[0];
  options.push_back(Option::choice("format", format, command->file_formats,
                                   "The form of the result, which the ending of output may name instead."));
  options.push_back(output_option(output));
}

void Call::take(Given given, Settings& other) {
  for (Settings* part : {static_cast<Settings*>(&settings), &other}) {
    for (Option& option : part->options) {
      if (const auto found = given.find(option.name); found != given.end())
        option.set(std::move(given.extract(found).mapped()));
    }
  }
  if (!given.empty()) throw std::invalid_argument("there is no option " + given.begin()->first);
}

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
  using When = GraphNeed::When;
  if (need.begin &&
      (need.when == When::always || (need.when == When::if_it_has_none && !held_graph->begin_word())))
    held_graph = with_begin_word(held_graph.value(), *need.begin);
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
  wait_for_calls(5s, true);
}

// No call starts meanwhile, since Python forks with its lock held. So the wait lets short calls leave ICU,
// whose locks a child could not free; long ones are in the library's own code by then.
void Call::prepare_for_forks() {
  pthread_atfork([] { wait_for_calls(100ms, false).release(); }, [] { at_work_mutex.unlock(); },
                 [] {
                   at_work.clear();
                   at_work_mutex.unlock();
                 });
}

}  // namespace wordgraph::detail::python
