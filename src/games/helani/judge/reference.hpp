// Plays Helani's game under a misreading of the statement.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "cardsmith/helani/game.hpp"
#include "judge/diagnosis.hpp"

namespace cardsmith::helani {

/// The bits of a reading.
enum Misread : judge::Reading {
  kIgnoresHer = 1,      ///< The player lays every card.
  kFixedDistances = 2,  ///< The same, and the way to the end may cross the path.
  kSheEndsIt = 4,       ///< She takes the end card whenever she can.
  kAnyCount = 8,        ///< Only the cost matters.
  kOneLongRow = 16,     ///< A king leads to the next suit's ace.
  kNoKingToAce = 32,    ///< These four each forget one step round an edge of the grid.
  kNoAceToKing = 64,
  kNoSpadesToDiamonds = 128,
  kNoDiamondsToSpades = 256,
};

/// The deal must have no ties, and outlive this.
class Reference {
 public:
  Reference(const Deal& deal, judge::Reading reading);

  /// Whether a solution with this reading could make every pick of the player's on this path. It
  /// may plan afresh at each turn, or keep to its first plan whatever Helani does.
  bool could_play(const std::vector<Card>& path) const;

 private:
  using Position = detail::Position;
  enum class Habit : std::uint8_t { either, plans_afresh, keeps_to_plan };

  bool has(Misread misread) const { return (reading_ & misread) != 0; }
  bool ignores_her() const { return has(kIgnoresHer) || has(kFixedDistances); }
  CardSet picks(const Position& position) const;
  /// Orders paths as the reading does.
  std::int64_t price(Card card) const;
  bool may_reach_end(const Position& position) const;
  std::optional<std::int64_t> price_to_end(const Position& from) const;
  /// Empty if the end seems out of reach.
  CardSet best_picks(const Position& position) const;
  bool could_go_on(const Position& position, std::span<const Card> rest, Habit habit) const;

  const Deal& deal_;
  judge::Reading reading_;
  std::array<CardSet, kCards> steps_;
};

}  // namespace cardsmith::helani
