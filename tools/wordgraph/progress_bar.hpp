#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

namespace wordgraph::detail::cli {

// While it lives, and from its first second on, one line on standard error shows how far a job is.
class ProgressBar {
 public:
  // Once the job is done the line goes, or shows `afterwards`, for work that reports no progress.
  ProgressBar(std::string label, std::string afterwards);
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;
  ~ProgressBar();

  void show(double done);

 private:
  void tick();
  void draw();
  void erase();

  std::string label_;
  std::string afterwards_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  double done_ = 0;
  bool drawn_ = false;
  bool stopped_ = false;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::thread ticker_;
};

}  // namespace wordgraph::detail::cli
