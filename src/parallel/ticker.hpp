// Does something now and then, while the other threads are busy.
#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace cardsmith::parallel {

/// Calls `tick`, which must not throw, ten times a second on a thread of its own. If the system has
/// no thread to give, it never does.
class Ticker {
 public:
  explicit Ticker(std::function<void()> tick) : tick_(std::move(tick)) {
    try {
      thread_ = std::thread([this] {
        while (wait()) tick_();
      });
    } catch (const std::system_error&) {
    }
  }
  Ticker(const Ticker&) = delete;
  Ticker& operator=(const Ticker&) = delete;

  ~Ticker() {
    {
      const std::lock_guard lock(mutex_);
      is_closing_ = true;
    }
    closed_.notify_one();
    if (thread_.joinable()) thread_.join();
  }

 private:
  bool wait() {
    std::unique_lock lock(mutex_);
    return !closed_.wait_for(lock, std::chrono::milliseconds(100), [this] { return is_closing_; });
  }

  std::function<void()> tick_;
  std::mutex mutex_;  // guards the member after the condition
  std::condition_variable closed_;
  bool is_closing_ = false;
  std::thread thread_;
};

}  // namespace cardsmith::parallel
