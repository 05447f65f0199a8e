#pragma once

#include <Python.h>

#include <chrono>
#include <exception>
#include <thread>

namespace wordgraph::detail::python {

// Runs `work` without the interpreter's lock. pybind11's guard takes the lock back in a destructor, which
// aborts the process when an interpreter that is exiting ends a daemon thread there.
template <class Work>
void unlocked(Work work) {
  PyThreadState* const state = PyEval_SaveThread();
  std::exception_ptr failure;
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    // Unwinding would release Python objects without the lock, so the thread waits for the process to end.
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace wordgraph::detail::python
