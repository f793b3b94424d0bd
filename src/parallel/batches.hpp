// Gathers small pieces of work into tasks of a useful size.
#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "parallel/abandoned.hpp"
#include "parallel/ordered_map.hpp"
#include "parallel/stream.hpp"
#include "parallel/ticker.hpp"

namespace cardsmith::parallel {

/// An item may take a microsecond or a minute, so tasks start at one item and grow only while they
/// stay short. A finished item never waits for a later one, even in its own task. If an item
/// throws, what came before it is delivered first. Outputs are joined with `+=`.
template <class Item, class Output>
class Batches {
 public:
  /// Adds one item's result to an empty output. `thread` is as for `OrderedMap`.
  using Work = std::function<void(Output&, const Item&, int thread)>;
  /// Called in order and never twice at once, but on any thread, with the count of items that are
  /// now done. While an item is slow, it is called several times a second with an empty output.
  using Deliver = std::function<void(const Output&, std::uint64_t done)>;

  Batches(int jobs, Work work, Deliver deliver, Backlog backlog = {})
      : work_(std::move(work)),
        deliver_(std::move(deliver)),
        map_(
            jobs, [this](std::size_t fitting) { accept(fitting); }, backlog) {}
  Batches(const Batches&) = delete;
  Batches& operator=(const Batches&) = delete;
  ~Batches() { abandon(); }

  /// Nothing more is delivered, and work in hand may end early. `Deliver` may call it.
  void abandon() { is_abandoned_ = true; }

  /// `label_bytes` is the user's text that the item holds.
  void add(Item item, std::size_t label_bytes = 0) {
    label_bytes_ += label_bytes;
    gathered_.push_back(std::move(item));
    if (gathered_.size() >= items_per_task_ || label_bytes_ > kMostLabelBytes) submit();
  }

  /// Adds the items 0 to `count - 1`, unless they are abandoned first, and flushes.
  void add_indices(std::uint64_t count) {
    for (std::uint64_t i = 0; i < count && !is_abandoned_; ++i) add(i);
    flush();
  }

  /// Delivers everything added so far.
  void flush() {
    submit();
    map_.drain();
  }

 private:
  using Time = std::chrono::steady_clock;

  static constexpr std::size_t kMostItemsPerTask = 256;
  static constexpr auto kTaskTime = std::chrono::milliseconds(2);

  struct Task {
    std::vector<Item> items;
    std::exception_ptr failure;
    std::size_t delivered = 0;
    std::mutex mutex;  // guards the members after it
    std::size_t finished = 0;
    /// Of the items that are finished but not delivered.
    Output output = {};
  };

  void submit() {
    if (gathered_.empty()) return;
    label_bytes_ = 0;
    std::unique_lock lock(delivery_);
    Task& task = in_hand_.emplace_back();
    task.items = std::exchange(gathered_, {});
    lock.unlock();
    map_.submit([this, &task](int thread) { return run(task, thread); });
    gathered_.reserve(items_per_task_);
  }

  /// Returns how many such items would make a task of the right length.
  std::size_t run(Task& task, int thread) {
    const auto began = Time::now();
    abandoned_flag = &is_abandoned_;
    try {
      Output output = {};
      for (const Item& item : task.items) {
        if (is_abandoned_) break;
        work_(output = Output(), item, thread);
        const std::lock_guard lock(task.mutex);
        task.output += output;
        ++task.finished;
      }
    } catch (...) {
      task.failure = std::current_exception();
    }
    abandoned_flag = nullptr;
    const Time::duration took = Time::now() - began;
    return took < kTaskTime ? 2 * task.finished : task.finished * kTaskTime / took;
  }

  /// Requires the lock on `delivery_`. Returns whether all the task's items are now delivered.
  bool deliver_from(Task& task) {
    std::unique_lock lock(task.mutex);
    const Output output = std::exchange(task.output, {});
    done_ += task.finished - std::exchange(task.delivered, task.finished);
    lock.unlock();
    if (!is_abandoned_) deliver_(output, done_);
    return task.delivered == task.items.size();
  }

  void accept(std::size_t fitting) {
    items_per_task_ = std::clamp<std::size_t>(fitting, 1, kMostItemsPerTask);
    const std::lock_guard lock(delivery_);
    if (failure_) std::rethrow_exception(failure_);
    try {
      deliver_from(in_hand_.front());
      if (in_hand_.front().failure && !is_abandoned_)
        std::rethrow_exception(in_hand_.front().failure);
    } catch (...) {
      abandon();
      throw;
    }
    in_hand_.pop_front();
  }

  /// For when the calling thread is itself at work, or waits for a task that is partly done.
  void deliver_early() {
    const std::lock_guard lock(delivery_);
    try {
      for (Task& task : in_hand_) {
        if (!deliver_from(task)) break;
      }
    } catch (...) {
      failure_ = std::current_exception();
      abandon();
    }
  }

  Work work_;
  Deliver deliver_;
  std::vector<Item> gathered_;
  std::size_t label_bytes_ = 0;
  std::size_t items_per_task_ = 1;
  std::atomic<bool> is_abandoned_ = false;

  std::mutex delivery_;  // guards the next three members, and the calls of `deliver_`
  std::deque<Task> in_hand_;
  std::uint64_t done_ = 0;
  std::exception_ptr failure_;

  // These are last, so that their threads end before what they use.
  OrderedMap<std::size_t> map_;
  Ticker ticker_{[this] { deliver_early(); }};
};

/// Adds each labelled deal that `Reader(source, more...)` gives, and flushes as `read_and_flush`.
template <class Reader, class Item, class Output, class... More>
void add_all(Batches<Item, Output>& batches, text::Source source, const More&... more) {
  const auto read_all = [&](text::Source flushing) {
    Reader reader(std::move(flushing), more...);
    while (auto deal = reader.next()) {
      const std::size_t label_bytes = deal->label.size();
      batches.add(std::move(*deal), label_bytes);
    }
  };
  read_and_flush(std::move(source), read_all, [&] { batches.flush(); });
}

}  // namespace cardsmith::parallel
