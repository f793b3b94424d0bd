// What a search knows about the positions that it has met.
#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/patience/search/budget.hpp"

namespace cardsmith::patience {

/// Maps keys of up to 56 bits to values from 1 to 255. A slot holds the whole key, and nothing is
/// ever forgotten, so a hit is exact. It starts small and doubles: an easy deal stays in the cache.
class PositionTable {
 public:
  explicit PositionTable(Budget& budget) : budget_(budget) { resize(kFirstBits); }
  PositionTable(const PositionTable&) = delete;
  PositionTable& operator=(const PositionTable&) = delete;
  ~PositionTable() { budget_.release(slots_.size() * sizeof(Slot)); }

  /// 0 for a key that has no value.
  int at(std::uint64_t key) const { return value_of(slots_[find(key)]); }

  /// Stores the value if it is higher than the key has, and says whether it was.
  bool raise(std::uint64_t key, int value) {
    Slot& slot = slots_[find(key)];
    const int before = value_of(slot);
    if (before >= value) return false;
    slot = key << 8 | value;
    if (before == 0 && ++used_ > slots_.size() / 2) resize(bits_ + 1);
    return true;
  }

 private:
  using Slot = std::uint64_t;

  static constexpr int kFirstBits = 9;

  static int value_of(Slot slot) { return static_cast<int>(slot & 0xFF); }

  /// The key's slot, or the empty one where it belongs.
  std::size_t find(std::uint64_t key) const {
    std::size_t at = scattered(key) >> (64 - bits_);
    while (slots_[at] != 0 && slots_[at] >> 8 != key) at = (at + 1) & (slots_.size() - 1);
    return at;
  }

  [[gnu::noinline]] void resize(int bits) {
    budget_.reserve(std::uint64_t{sizeof(Slot)} << bits);
    std::vector<Slot> old = std::exchange(slots_, std::vector<Slot>(std::size_t{1} << bits));
    bits_ = bits;
    // Half the slots are empty, so a branch on that would be guessed wrong half the time.
    std::size_t kept = 0;
    for (const Slot slot : old) {
      old[kept] = slot;
      kept += slot != 0 ? 1 : 0;
    }
    for (std::size_t i = 0; i < kept; ++i) slots_[find(old[i] >> 8)] = old[i];
    budget_.release(old.size() * sizeof(Slot));
  }

  Budget& budget_;
  std::vector<Slot> slots_;
  std::size_t used_ = 0;
  int bits_ = 0;
};

}  // namespace cardsmith::patience
