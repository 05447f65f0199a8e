#include "progress_bar.hpp"

#include <cmath>
#include <cstdio>

#include "text.hpp"

namespace wordgraph::detail::cli {
namespace {

std::string duration(double seconds) {
  const long whole = std::lround(std::ceil(seconds));
  if (whole < 100) return std::to_string(whole) + " s";
  return whole < 6000 ? std::to_string((whole + 30) / 60) + " min"
                      : std::to_string((whole + 1800) / 3600) + " h";
}

}  // namespace

ProgressBar::ProgressBar(std::string label, std::string afterwards)
    : label_(std::move(label)), afterwards_(std::move(afterwards)), ticker_([this] { tick(); }) {}

ProgressBar::~ProgressBar() {
  {
    const std::lock_guard lock(mutex_);
    stopped_ = true;
    erase();
  }
  wake_.notify_one();
  ticker_.join();
}

void ProgressBar::show(double done) {
  const std::lock_guard lock(mutex_);
  done_ = done;
  if (done >= 1) erase();
}

void ProgressBar::tick() {
  using namespace std::chrono_literals;
  std::unique_lock lock(mutex_);
  for (auto wait = 1000ms; !wake_.wait_for(lock, wait, [this] { return stopped_; }); wait = 200ms) draw();
}

void ProgressBar::draw() {
  constexpr std::size_t width = 24;
  if (done_ >= 1 && afterwards_.empty()) return;
  const double elapsed = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  std::string line = (done_ < 1 ? label_ : afterwards_) + "… " + duration(elapsed);
  if (done_ > 0 && done_ < 1) {
    const std::string filled = bar(static_cast<std::uint64_t>(done_ * 1000), 1000, width);
    line = label_ + " [" + filled + padding(filled, width) + "] " +
           std::to_string(static_cast<int>(done_ * 100)) + "%, " + duration(elapsed * (1 - done_) / done_) +
           " left";
  }
  std::fprintf(stderr, "\r%s\033[K", line.c_str());
  drawn_ = true;
}

void ProgressBar::erase() {
  if (drawn_) std::fputs("\r\033[K", stderr);
  drawn_ = false;
}

}  // namespace wordgraph::detail::cli
