// How cards are spelt. Every call takes constant time.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "cardsmith/cards/card.hpp"

namespace cardsmith {

/// One of DCHS.
constexpr char letter(Suit suit) { return "DCHS"[index(suit)]; }
/// One of A23456789TJQK.
constexpr char letter(Rank rank) { return "A23456789TJQK"[index(rank)]; }

/// As printed on a card: "A", "2" ... "10", "J", "Q", "K".
std::string face(Rank rank);
/// The suit's filled symbol, in UTF-8.
std::string_view symbol(Suit suit);

/// Clock Patience's spelling: "TS", "KD".
std::string rank_first(Card card);
/// The spelling of Helani's game: "S10", "DK".
std::string suit_first(Card card);
/// As a card shows itself: "10♠", "K♦".
std::string pictured(Card card);
/// One of those three.
using Spelling = std::string (*)(Card);

/// Reads a letter in either case, or a filled or hollow symbol in UTF-8.
std::optional<Suit> parse_suit(std::string_view text);
/// Reads a letter in either case or a number; ten is "T" or "10".
std::optional<Rank> parse_rank(std::string_view text);
/// Reads a rank and a suit in either order, with nothing around them: "TS", "s10".
std::optional<Card> parse_card(std::string_view text);

}  // namespace cardsmith
