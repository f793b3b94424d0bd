// Seeded deals of every kind.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "cardsmith/cards/random.hpp"
#include "cardsmith/clock/deck.hpp"
#include "cardsmith/helani/game.hpp"

namespace cardsmith::testing {

clock::Deck random_deck(Random& random);

enum class Costs { wide, small, few, zero, maximal, extremes, plateau };
inline constexpr std::array kAllCosts{Costs::wide,    Costs::small,    Costs::few,    Costs::zero,
                                      Costs::maximal, Costs::extremes, Costs::plateau};
/// Each kind in turn.
constexpr Costs nth_costs(int nth) { return kAllCosts[nth % kAllCosts.size()]; }

helani::Deal random_deal(Random& random, Costs kind);

/// Every card costs 1, and the start is the ace of diamonds.
helani::Deal level_deal(int suits_apart, int ranks_apart);

/// The statement's sample.
helani::Deal sample_deal();

Card random_card(Random& random, CardSet among);

/// A game played at random until at most `reachable` cards can still be laid. It is not over.
helani::Game random_endgame(Random& random, Costs kind, helani::Rules rules, int reachable);

/// The same, from where `game` stands. Nothing if it ends too soon.
std::optional<helani::Game> played_down(Random& random, helani::Game game, int reachable);

/// "D10 S10" as cards, and back.
std::vector<Card> cards_named(const std::string& names);
std::string names_of(const std::vector<Card>& cards);

}  // namespace cardsmith::testing
