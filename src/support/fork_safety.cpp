#include "support/fork_safety.hpp"

#include <pthread.h>

#include <memory>

namespace wordgraph::detail {
namespace {

int forks_above = 0;
std::mutex kept_state;

void resume_in_child() {
  ++forks_above;
  kept_state.unlock();
}

[[maybe_unused]] const int hears_of_forks =
    pthread_atfork([] { kept_state.lock(); }, [] { kept_state.unlock(); }, resume_in_child);

}  // namespace

int fork_depth() {
  return forks_above;
}

std::mutex& kept_state_mutex() {
  return kept_state;
}

void LongWorkMutex::lock() {
  {
    const std::lock_guard brief(kept_state);
    if (depth_ != forks_above) std::construct_at(&mutex_);
    depth_ = forks_above;
  }
  mutex_.lock();
}

}  // namespace wordgraph::detail
