#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace wordgraph {

/// Hears how much of a long job is done, from 0 to 1. Calls may come from any thread, but never two
/// at once. Throwing from it cancels the job, and the exception reaches the caller.
using Progress = std::function<void(double done)>;

/// While it lives, oneTBB, and so this library, uses at most `threads` threads in the whole process.
/// Without one, all cores are used. No result depends on the number of threads.
class ThreadLimit {
 public:
  /// Throws Error for 0. A limit above the number of cores changes nothing.
  [[nodiscard]] explicit ThreadLimit(std::size_t threads);

 private:
  std::shared_ptr<void> control_;
};

}  // namespace wordgraph
