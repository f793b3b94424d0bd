// The positions that the general search has met.
#pragma once

#include <bit>

#include <vector>

#include "cardsmith/tableau/search/state.hpp"

namespace cardsmith::tableau {

/// Numbers its states from 0, in the order that they were added. It keeps each one whole, but for
/// the words that are always 0 in its game.
class StateSet {
 public:
  /// `used` has a bit set in each word that is not always 0.
  StateSet(const State& used, patience::Budget& budget) : budget_(budget), index_(budget) {
    const Words words = words_of(used);
    for (std::size_t i = 0; i < words.size(); ++i) {
      if (words[i] != 0) kept_.push_back(static_cast<int>(i));
    }
  }

  State operator[](std::uint32_t number) const {
    Words words{};
    const std::uint32_t* key = key_of(number);
    for (const int word : kept_) words[word] = *key++;
    return __builtin_bit_cast(State, words);
  }

  std::uint64_t hash(const State& state) const {
    const Words words = words_of(state);
    std::uint64_t hash = 0;
    for (const int word : kept_) hash = patience::scattered(std::rotl(hash, 23) ^ words[word]);
    return hash;
  }

  /// Returns false if it is already there.
  bool add(const State& state) {
    const Words words = words_of(state);
    const auto is_it = [&](std::uint32_t number) {
      const std::uint32_t* key = key_of(number);
      return std::all_of(kept_.begin(), kept_.end(),
                         [&](int word) { return words[word] == *key++; });
    };
    const std::uint32_t next = index_.size();
    if (index_.number_of(hash(state), is_it) != next) return false;
    if (next % kStatesInBlock == 0)
      blocks_.emplace_back(budget_).reserve(kStatesInBlock * kept_.size());
    for (const int word : kept_) blocks_.back().push_back(words[word]);
    return true;
  }

 private:
  using Words = std::array<std::uint32_t, sizeof(State) / sizeof(std::uint32_t)>;

  static constexpr std::uint32_t kStatesInBlock = 1024;

  // Emscripten has no std::bit_cast.
  static Words words_of(const State& state) { return __builtin_bit_cast(Words, state); }

  const std::uint32_t* key_of(std::uint32_t number) const {
    return &blocks_[number / kStatesInBlock][number % kStatesInBlock * kept_.size()];
  }

  patience::Budget& budget_;
  std::vector<int> kept_;
  std::vector<patience::BudgetedVector<std::uint32_t>> blocks_;
  patience::HashIndex index_;
};

}  // namespace cardsmith::tableau
