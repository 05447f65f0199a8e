#pragma once

#include <cstddef>
#include <functional>
#include <mutex>

#include <wordgraph/work.hpp>

namespace wordgraph::detail {

std::size_t thread_count();

// Runs task(0) … task(count − 1) on all allowed threads, starting them in that order.
void parallel_tasks(std::size_t count, const std::function<void(std::size_t)>& task);

// Adds up finished work from any thread and passes the share on.
class ProgressMeter {
 public:
  ProgressMeter(const Progress& progress, double total) : progress_(progress), total_(total) {}
  void add(double work);

 private:
  const Progress& progress_;
  double total_;
  double done_ = 0;
  std::mutex mutex_;
};

}  // namespace wordgraph::detail
