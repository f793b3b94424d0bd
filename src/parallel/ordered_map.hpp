// The one parallel construct: tasks run on any thread, and their results arrive in order.
#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace cardsmith::parallel {

/// More threads than this would spend the memory budget on stacks and queues.
inline constexpr int kMostThreads = 32;

inline int threads_for(int jobs) { return std::clamp(jobs, 1, kMostThreads); }

/// How many tasks may be in hand for each thread. This bounds memory, but also how far the other
/// threads can go on while one has a slow task.
struct Backlog {
  std::size_t tasks = 4;
};

/// The calling thread submits tasks, receives every result, and counts as one of the jobs: it runs
/// tasks itself rather than wait. An exception from a task is thrown where its result would have
/// been delivered.
template <class Result>
class OrderedMap {
 public:
  OrderedMap(int jobs, std::function<void(Result)> deliver, Backlog backlog = {})
      : threads_(threads_for(jobs)), backlog_(backlog), deliver_(std::move(deliver)) {}
  OrderedMap(const OrderedMap&) = delete;
  OrderedMap& operator=(const OrderedMap&) = delete;

  /// Drops the tasks not yet started.
  ~OrderedMap() {
    {
      const std::lock_guard lock(mutex_);
      closing_ = true;
    }
    work_arrived_.notify_all();
    for (std::thread& helper : helpers_) helper.join();
  }

  /// `work(thread)` returns a Result. No two tasks run at once with the same `thread`, which is
  /// below `threads_for(jobs)`.
  template <class Work>
  void submit(Work work) {
    Task task(std::move(work));
    results_.push_back(task.get_future());
    {
      const std::lock_guard lock(mutex_);
      waiting_.push_back(std::move(task));
    }
    work_arrived_.notify_one();
    if (results_.size() > helpers_.size() + 1) add_helper();
    deliver_until(threads_ == 1 ? 0 : backlog_.tasks * threads_ - 1);
  }

  /// Delivers everything submitted so far.
  void drain() { deliver_until(0); }

 private:
  using Task = std::packaged_task<Result(int)>;

  void deliver_until(std::size_t in_hand) {
    while (!results_.empty()) {
      if (results_.front().wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        if (results_.size() <= in_hand) return;
        if (std::unique_lock lock(mutex_); !waiting_.empty()) {
          run_next(lock, 0);
          continue;
        }
      }
      std::future<Result> oldest = std::move(results_.front());
      results_.pop_front();
      deliver_(oldest.get());
    }
  }

  void run_next(std::unique_lock<std::mutex>& lock, int thread) {
    Task task = std::move(waiting_.front());
    waiting_.pop_front();
    lock.unlock();
    task(thread);
  }

  void help(int thread) {
    while (true) {
      std::unique_lock lock(mutex_);
      work_arrived_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
      if (closing_) return;
      run_next(lock, thread);
    }
  }

  // Helpers start only once there is a backlog, so a single deal pays for no thread.
  void add_helper() {
    const int thread = static_cast<int>(helpers_.size()) + 1;
    if (thread >= threads_) return;
    try {
      helpers_.emplace_back([this, thread] { help(thread); });
    } catch (const std::system_error&) {
      threads_ = thread;  // the system has no more to give; fewer will do
    }
  }

  int threads_;
  Backlog backlog_;
  std::function<void(Result)> deliver_;
  std::deque<std::future<Result>> results_;
  std::vector<std::thread> helpers_;

  std::mutex mutex_;  // guards the two members after the condition
  std::condition_variable work_arrived_;
  std::deque<Task> waiting_;
  bool closing_ = false;
};

}  // namespace cardsmith::parallel
