// A deal of Helani's game in the statement's exact format.
#pragma once

#include <istream>
#include <optional>
#include <string>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/grid.hpp"
#include "cardsmith/helani/rules.hpp"

namespace cardsmith::contest {

inline constexpr int kStatementMaxCost = 100'000;

/// Only the statement's own spelling: "S10", and not "s10" or "TS".
inline std::optional<Card> card_as_spelt(const std::string& word) {
  const std::optional<Card> card = parse_card(word);
  return card && suit_first(*card) == word ? card : std::nullopt;
}

/// Whether two neighbours of some card cost the same, so that Helani might have a choice.
inline bool has_ties(const helani::Deal& deal) {
  for (const Card card : CardSet::pack()) {
    for (const Card other : helani::detail::around(helani::neighbours(card)) - card) {
      if (deal.cost(other) == deal.cost(card)) return true;
    }
  }
  return false;
}

inline std::string five_lines(const helani::Deal& deal) {
  std::string text = suit_first(deal.start()) + ' ' + suit_first(deal.end()) + '\n';
  for (const Card card : CardSet::pack()) {
    text += std::to_string(deal.cost(card)) + (card.rank() == Rank::king ? '\n' : ' ');
  }
  return text;
}

/// Nothing unless the words make a deal within the statement's limits. Spacing is not checked.
inline std::optional<helani::Deal> read_five_lines(std::istream& input) {
  std::string first;
  std::string second;
  input >> first >> second;
  const std::optional<Card> start = card_as_spelt(first);
  const std::optional<Card> end = card_as_spelt(second);
  if (!start || !end || *start == *end) return std::nullopt;
  helani::Deal::Costs costs{};
  for (int& cost : costs) {
    if (!(input >> cost) || cost < 0 || cost > kStatementMaxCost) return std::nullopt;
  }
  return helani::Deal(*start, *end, costs);
}

}  // namespace cardsmith::contest
