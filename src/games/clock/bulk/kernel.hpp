// Clock Patience's two inner loops, reading clean decks and playing them, for each instruction set.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "cardsmith/clock/deck.hpp"

namespace cardsmith::clock {

using Cards = Deck::Cards;

struct CleanRun {
  std::size_t decks = 0;
  std::size_t bytes = 0;
  std::uint64_t lines = 0;
};

/// The classic game always ends on a king.
struct Ending {
  std::uint8_t exposed;
  Suit last_king;
};

struct Kernel {
  /// `play` takes decks in groups of this many.
  static constexpr std::size_t kGroup = 32;

  std::string_view name;

  /// Reads whole, valid, clean decks (see clean_rows.hpp) from the front of `text`, which starts a
  /// line, for as long as there are any and they fit. It stops at a line's start.
  CleanRun (*read)(std::string_view text, std::span<Cards> into);

  /// Plays the classic rules. Both spans have the same size, a multiple of kGroup. Padding may hold
  /// any cards, and gives meaningless endings.
  void (*play)(std::span<const Cards> decks, std::span<Ending> endings);
};

constexpr std::size_t whole_groups(std::size_t decks) {
  return (decks + Kernel::kGroup - 1) / Kernel::kGroup * Kernel::kGroup;
}

Kernel portable_kernel();

/// Those that this processor can run, fastest first. The portable one is always among them.
std::vector<Kernel> usable_kernels();

}  // namespace cardsmith::clock
