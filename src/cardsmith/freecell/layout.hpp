// A FreeCell position as the search holds it.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>

#include "cardsmith/patience/move.hpp"
#include "cardsmith/patience/search/bits.hpp"
#include "cardsmith/tableau/suits.hpp"

namespace cardsmith::freecell {

/// What a card can lie on: the index of another card, or one of these.
using Support = std::uint8_t;
inline constexpr Support kFloor = kCards;
inline constexpr Support kCell = kCards + 1;
inline constexpr Support kHome = kCards + 2;

/// The set of that card, or the empty set.
constexpr CardSet card_in(int support) { return CardSet::from_bits(patience::only(support)); }

/// It says only what each card lies on. So positions that differ in the order of their columns or
/// cells are the same here, and a whole run moves by one byte.
struct Layout {
  std::array<Support, kCards> on;
  CardSet home;
  /// The last card of each column, and the cards in cells.
  CardSet free;

  bool is_won() const { return home == CardSet::pack(); }

  void play(patience::Move move) {
    using Kind = patience::Move::Kind;
    Support& support = on[move.card.index()];
    free |= card_in(support);
    if (move.kind == Kind::home) {
      support = kHome;
      home |= move.card;
      free -= move.card;
    } else if (move.kind == Kind::onto) {
      support = static_cast<Support>(move.other.index());
      free -= move.other;
    } else {
      support = move.kind == Kind::cell ? kCell : kFloor;
    }
  }

  /// The cards that can go home now and will never be missed. Besides the spare cards, there are
  /// those whose two children are at home, for those cannot come back.
  CardSet safe() const {
    using namespace tableau;
    const CardSet ready = due(home) & free;
    return ready.empty() ? ready : ready & (spare(home) | raised(turned(both_twins(home), 1)));
  }

  std::uint64_t hash() const {
    std::array<std::uint64_t, (kCards + 7) / 8> words{};
    std::memcpy(words.data(), on.data(), on.size());
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) hash = patience::scattered(std::rotl(hash, 23) ^ word);
    return hash;
  }
};

}  // namespace cardsmith::freecell
