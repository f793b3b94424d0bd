// What is known about positions already searched.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <new>
#include <vector>

#include "cardsmith/helani/search/value.hpp"

namespace cardsmith::helani {

/// A hash table that may forget a position but never mistakes one: an entry holds its whole key.
/// It starts small for each deal and doubles when half full, so an easy deal clears little memory.
class TranspositionTable {
 public:
  /// Any number but 0.
  using Key = std::uint64_t;

  /// While it doubles, the old entries take half as much again, and that too must fit.
  explicit TranspositionTable(std::size_t bytes) : most_entries_(bytes / sizeof(Entry) / 3 * 2) {}

  void clear() {
    entries_.assign(std::size_t{1} << kFirstBits, Entry());
    shift_ = 64 - kFirstBits;
    room_ = entries_.size() / 2;
  }

  void prefetch(Key key) const { __builtin_prefetch(&entries_[slot(key)]); }

  Bounds find(Key key) const {
    const Entry& entry = entries_[slot(key)];
    return entry.key == key ? Bounds{entry.at_least, entry.at_most} : Bounds();
  }

  /// Records what a probe with this budget returned.
  void store(Key key, Value budget, Value result) {
    if (room_ == 0) grow();
    Entry& entry = entries_[slot(key)];
    room_ -= static_cast<std::size_t>(entry.key == 0);
    if (entry.key != key) entry = {key};
    (result <= budget ? entry.at_most : entry.at_least) = static_cast<std::uint32_t>(result);
  }

 private:
  static constexpr int kFirstBits = 8;

  struct Entry {
    Key key = 0;
    std::uint32_t at_least = 0;
    std::uint32_t at_most = kDeadEnd;
  };

  std::size_t slot(Key key) const {
    return static_cast<std::size_t>(key * 0x9E3779B97F4A7C15 >> shift_);
  }

  // Slot n splits into 2n and 2n + 1, so going downwards moves each entry to a slot already
  // emptied.
  void grow() {
    const std::size_t size = entries_.size();
    room_ = SIZE_MAX;
    if (2 * size > most_entries_) return;
    try {
      entries_.resize(2 * size);
    } catch (const std::bad_alloc&) {
      return;  // a smaller table is only slower
    }
    room_ = size / 2;
    --shift_;
    for (std::size_t old = size; old-- > 0;) {
      const Entry entry = entries_[old];
      entries_[old] = {};
      entries_[2 * old + slot(entry.key) % 2] = entry;
    }
  }

  std::vector<Entry> entries_;
  std::size_t most_entries_;
  std::size_t room_ = 0;  // empty slots to fill before doubling
  int shift_ = 0;
};

}  // namespace cardsmith::helani
