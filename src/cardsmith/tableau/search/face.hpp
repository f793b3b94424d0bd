// A card as the general search sees it: every copy is the same, and ranks count from the base.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/search/bits.hpp"

namespace cardsmith::tableau {

/// Four times the card's height, plus the index of its suit.
using Face = std::uint8_t;
/// Bit n is face n.
using FaceSet = std::uint64_t;

inline constexpr int kKingsHeight = kRanks - 1;

constexpr Face face_at(int height, int suit) { return static_cast<Face>(height * kSuits + suit); }
/// Stands for a hidden card. It fits no card, and no card fits it.
inline constexpr Face kBlank = face_at(kRanks + 1, 0);
constexpr int height_of(Face face) { return face / kSuits; }
constexpr int suit_of(Face face) { return face % kSuits; }

constexpr Face face_of(Card card, Rank base) {
  return face_at(patience::height(card, base), index(card.suit()));
}

constexpr bool has(FaceSet faces, Face face) { return (faces >> face & 1) != 0; }
constexpr FaceSet lower_than(int height) { return patience::below(height * kSuits); }
constexpr FaceSet whole_suit(int suit) { return FaceSet{0x1'1111'1111'1111} << suit; }

inline constexpr FaceSet kAllFaces = lower_than(kRanks);
inline constexpr FaceSet kKingFaces = kAllFaces & ~lower_than(kKingsHeight);

/// The aces, and the next card in suit after each of these.
constexpr FaceSet following(FaceSet faces) { return (faces << kSuits | lower_than(1)) & kAllFaces; }

/// A rule of building, for whole sets of cards at once. A guest may lie on its host.
class Fitting {
 public:
  constexpr explicit Fitting(patience::Build build) {
    for (int suit = 0; suit < kSuits; ++suit)
      allows_[suit] = patience::suits_agree(build, Suit(0), Suit(suit)) ? kAllFaces : 0;
  }

  constexpr FaceSet guests(FaceSet hosts) const { return agreeing(hosts) >> kSuits; }
  constexpr FaceSet hosts(FaceSet guests) const { return agreeing(guests) << kSuits & kAllFaces; }
  constexpr bool fits(Face guest, Face host) const {
    return height_of(host) == height_of(guest) + 1 && allows_[suit_of(guest ^ host)] != 0;
  }

  /// Twins are cards with the same hosts and the same guests.
  constexpr bool has_twins() const { return allows_[0] == allows_[2]; }
  /// These cards and all their twins.
  constexpr FaceSet twins(FaceSet cards) const {
    return has_twins() ? agreeing(agreeing(cards)) : cards;
  }
  constexpr Face first_twin(Face card) const {
    return std::countr_zero(twins(patience::only(card)));
  }

 private:
  /// The cards of the same heights, in the suits that agree with theirs.
  constexpr FaceSet agreeing(FaceSet faces) const {
    const auto swapped = [](FaceSet set, int by) {
      const FaceSet first = whole_suit(0) | whole_suit(3 - by);
      return (set & first) << by | (set >> by & first);
    };
    const FaceSet other_colour = swapped(faces, 1);
    return (faces & allows_[0]) | (other_colour & allows_[1]) |
           swapped((faces & allows_[2]) | (other_colour & allows_[3]), 2);
  }

  /// Whether two suits agree depends only on the exclusive or of their indices.
  std::array<FaceSet, kSuits> allows_{};
};

}  // namespace cardsmith::tableau
