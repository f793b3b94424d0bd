// Random draws that are the same on every platform, which the standard distributions are not.
// Numbered deals rest on them, so their results must never change.
#pragma once

#include <cstdint>
#include <utility>

namespace cardsmith {

/// Steele, Lea and Flood's SplitMix64 generator.
class Random {
 public:
  constexpr explicit Random(std::uint64_t seed) : state_(seed) {}

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += kStep;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  /// The nth of many generators from one seed. It is mixed twice, so that near seeds share no
  /// generators and near generators share no draws.
  static constexpr Random nth(std::uint64_t seed, std::uint64_t n) {
    return Random(Random(Random(seed).next() + n).next());
  }

  /// As so many calls of `next`.
  constexpr void skip(std::uint64_t draws) { state_ += draws * kStep; }

  /// Uniform on 0 to bound - 1. Requires bound > 0.
  constexpr int below(int bound) {
    const auto size = static_cast<std::uint64_t>(bound);
    const std::uint64_t surplus = (0 - size) % size;  // 2^64 mod size: these would bias the draw
    std::uint64_t bits = next();
    while (bits < surplus) bits = next();
    return static_cast<int>(bits % size);
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;

  std::uint64_t state_;
};

/// Fisher-Yates from the back: swaps place n with place `random.below(n + 1)`.
template <class Items, class Generator>
constexpr void shuffle_with(Items& items, Generator& random) {
  for (int n = static_cast<int>(items.size()) - 1; n > 0; --n) {
    std::swap(items[n], items[random.below(n + 1)]);
  }
}

}  // namespace cardsmith
