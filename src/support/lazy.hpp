#pragma once

// State that an immutable object works out or reuses, safely across threads.

#include <array>
#include <atomic>
#include <cstddef>
#include <map>
#include <memory>
#include <mutex>
#include <typeindex>

#include "support/fork_safety.hpp"

namespace wordgraph::detail {

// A value made on first use. If making it throws, the next use tries again.
template <class Value>
class Lazy {
 public:
  ~Lazy() { delete made_.load(); }

  template <class Make>
  Value& get(Make make) const {
    if (Value* const made = made_.load(std::memory_order_acquire)) return *made;
    const std::lock_guard lock(mutex_);
    if (made_ == nullptr) made_ = new Value(make());
    return *made_;
  }

 private:
  mutable LongWorkMutex mutex_;
  mutable std::atomic<Value*> made_ = nullptr;
};

// One object of each type that is asked for, so that higher layers can keep state in a lower one.
class Attachments {
 public:
  template <class Kept>
  Kept& get() const {
    const std::lock_guard lock(kept_state_mutex());
    std::shared_ptr<void>& slot = slots_[typeid(Kept)];
    if (!slot) slot = std::make_shared<Kept>();
    return *static_cast<Kept*>(slot.get());
  }

 private:
  mutable std::map<std::type_index, std::shared_ptr<void>> slots_;
};

// Scratch space that is handed from one job to the next.
template <class Scratch>
class Pool {
 public:
  // A used one, or else an empty one.
  Scratch take() {
    const std::lock_guard lock(kept_state_mutex());
    if (idle_ == 0) return {};
    return std::move(kept_[--idle_]);
  }

  void give_back(Scratch scratch) {
    const std::lock_guard lock(kept_state_mutex());
    if (idle_ < kept_.size()) kept_[idle_++] = std::move(scratch);
  }

 private:
  std::array<Scratch, 16> kept_;
  std::size_t idle_ = 0;
};

}  // namespace wordgraph::detail
