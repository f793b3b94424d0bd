// Gathers small pieces of work into tasks of a useful size.
#pragma once

#include <algorithm>
#include <chrono>
#include <exception>
#include <functional>
#include <utility>
#include <vector>

#include "parallel/ordered_map.hpp"
#include "parallel/stream.hpp"

namespace cardsmith::parallel {

/// An item may take a microsecond or a minute, so tasks start at one item and grow only while they
/// stay short. If an item throws, what came before it is delivered first.
template <class Item, class Output>
class Batches {
 public:
  /// Adds one item's result to its task's. `thread` is as for `OrderedMap`.
  using Work = std::function<void(Output&, const Item&, int thread)>;
  /// Called in order, on the calling thread, with the count of items that are now done.
  using Deliver = std::function<void(const Output&, std::uint64_t done)>;

  Batches(int jobs, Work work, Deliver deliver, Backlog backlog = {})
      : work_(std::move(work)),
        deliver_(std::move(deliver)),
        map_(
            jobs, [this](const Finished& finished) { accept(finished); }, backlog) {}

  /// `label_bytes` is the user's text that the item holds.
  void add(Item item, std::size_t label_bytes = 0) {
    label_bytes_ += label_bytes;
    gathered_.push_back(std::move(item));
    if (gathered_.size() >= items_per_task_ || label_bytes_ > kMostLabelBytes) submit();
  }

  /// Adds the items 0 to `count - 1`, and flushes.
  void add_indices(std::uint64_t count) {
    for (std::uint64_t i = 0; i < count; ++i) add(i);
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

  struct Finished {
    Output output = {};
    std::size_t items = 0;
    Time::duration took = {};
    std::exception_ptr failure = {};
  };

  void submit() {
    if (gathered_.empty()) return;
    label_bytes_ = 0;
    map_.submit(
        [this, items = std::exchange(gathered_, {})](int thread) { return run(items, thread); });
    gathered_.reserve(items_per_task_);
  }

  Finished run(const std::vector<Item>& items, int thread) const {
    const auto began = Time::now();
    Finished finished;
    try {
      for (; finished.items < items.size(); ++finished.items)
        work_(finished.output, items[finished.items], thread);
    } catch (...) {
      finished.failure = std::current_exception();
    }
    finished.took = Time::now() - began;
    return finished;
  }

  void accept(const Finished& finished) {
    const std::size_t fitting =
        finished.took < kTaskTime ? 2 * finished.items : finished.items * kTaskTime / finished.took;
    items_per_task_ = std::clamp<std::size_t>(fitting, 1, kMostItemsPerTask);
    deliver_(finished.output, done_ += finished.items);
    if (finished.failure) std::rethrow_exception(finished.failure);
  }

  Work work_;
  Deliver deliver_;
  std::vector<Item> gathered_;
  std::size_t label_bytes_ = 0;
  std::size_t items_per_task_ = 1;
  std::uint64_t done_ = 0;
  OrderedMap<Finished> map_;  // last, so that its threads end before what they use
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
