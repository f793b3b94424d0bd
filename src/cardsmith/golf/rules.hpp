// The one set of rules that Golf and its kin share.
#pragma once

#include <mutex>
#include <optional>

#include "cardsmith/golf/games.hpp"
#include "cardsmith/golf/search/table_graph.hpp"

namespace cardsmith::golf {

/// Whether a card of this rank may be played on that one.
constexpr bool goes_on(Rank rank, Rank top, Variant variant) {
  const int gap = rank > top ? index(rank) - index(top) : index(top) - index(rank);
  if (variant == Variant::dead_king && top == Rank::king) return false;
  return gap == 1 || (gap == kRanks - 1 && variant == Variant::relaxed);
}

/// A shape with no talon must be in columns, and its variant relaxed. One in columns with a talon
/// must be Golf's.
class Rules : public patience::Rules {
 public:
  Rules(patience::Shape shape, Variant variant)
      : patience::Rules(std::move(shape)), variant_(variant) {}

  patience::Moves candidates(const patience::Position& position) const override;
  std::optional<std::string> objection(const patience::Position& position,
                                       patience::Move move) const override;
  void play(patience::Position& position, patience::Move move) const override;
  std::optional<patience::Line> search(const patience::Position& position, patience::Goal goal,
                                       patience::Budget& budget) const override;
  std::unique_ptr<patience::Player> new_player() const override;

 private:
  Variant variant_;
  /// The same for every deal, and made when the first needs it.
  mutable std::once_flag tables_made_;
  mutable TableGraph tables_;
};

}  // namespace cardsmith::golf
