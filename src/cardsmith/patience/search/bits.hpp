// Sets of places, as the searches walk them.
#pragma once

#include <bit>

#include "cardsmith/patience/shape.hpp"

namespace cardsmith::patience {

constexpr PlaceSet only(int place) { return PlaceSet{1} << place; }
constexpr PlaceSet below(int place) { return only(place) - 1; }
/// The set of just the lowest place, or the empty set.
constexpr PlaceSet lowest(PlaceSet places) { return places & (0 - places); }

/// For sums that stand in for a branch, which would often be guessed wrong.
constexpr int one_if(bool holds) { return static_cast<int>(holds); }
constexpr std::uint64_t all_if(bool holds) { return 0 - static_cast<std::uint64_t>(holds); }

/// A hash whose high bits depend on every bit of the key.
constexpr std::uint64_t scattered(std::uint64_t key) { return key * 0x9E3779B97F4A7C15; }

/// Adds one small number to a short hash.
constexpr std::uint32_t hashed(std::uint32_t hash, int more) {
  return scattered(scattered(std::uint64_t{hash} << 24 ^ (more + 1)) >> 24) >> 32;
}

/// Each removes a place from a set that is not empty, and gives its number.
constexpr int pop_lowest(PlaceSet& places) {
  const int place = __builtin_ctzll(places);
  places &= places - 1;
  return place;
}
constexpr int pop_highest(PlaceSet& places) {
  const int place = 63 - __builtin_clzll(places);
  places ^= only(place);
  return place;
}

}  // namespace cardsmith::patience
