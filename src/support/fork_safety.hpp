#pragma once

// A forked child has only the thread that forked. These let it use a graph that other threads were using.

#include <mutex>

namespace wordgraph::detail {

// How many forks lie between the first process and this one.
int fork_depth();

// Guards each brief change to what a graph keeps. A fork waits for it, so no child sees half a change.
std::mutex& kept_state_mutex();

// For work that is too long for a fork to wait for. In a child it starts unlocked, whoever held it.
class LongWorkMutex {
 public:
  void lock();
  void unlock() { mutex_.unlock(); }

 private:
  std::mutex mutex_;
  int depth_ = fork_depth();
};

}  // namespace wordgraph::detail
