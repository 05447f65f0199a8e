#pragma once

// Lets a front end stop work that reports no progress, such as reading and building.

#include <atomic>
#include <exception>
#include <utility>

namespace wordgraph::detail {

struct Cancelled : std::exception {};

// While it lives, this thread's work, and the tasks that it starts, end with Cancelled once the flag is set.
class CancelScope {
 public:
  explicit CancelScope(const std::atomic<bool>* flag) : outer_(std::exchange(current_, flag)) {}
  CancelScope(const CancelScope&) = delete;
  CancelScope& operator=(const CancelScope&) = delete;
  ~CancelScope() { current_ = outer_; }

  // Null outside any scope.
  static const std::atomic<bool>* flag() { return current_; }

 private:
  static inline thread_local const std::atomic<bool>* current_ = nullptr;
  const std::atomic<bool>* outer_;
};

inline bool is_cancelled() {
  return CancelScope::flag() != nullptr && CancelScope::flag()->load(std::memory_order_relaxed);
}

inline void stop_if_cancelled() {
  if (is_cancelled()) throw Cancelled();
}

}  // namespace wordgraph::detail
