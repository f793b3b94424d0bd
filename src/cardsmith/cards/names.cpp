#include "cardsmith/cards/names.hpp"

#include <array>

namespace cardsmith {
namespace {

constexpr std::array<std::string_view, kSuits> kFilled{"\u2666", "\u2663", "\u2665", "\u2660"};
constexpr std::array<std::string_view, kSuits> kHollow{"\u2662", "\u2667", "\u2661", "\u2664"};

constexpr bool is_letter(std::string_view text, char capital) {
  return text.size() == 1 &&
         (text[0] == capital || (capital >= 'A' && text[0] == capital - 'A' + 'a'));
}

}  // namespace

std::string face(Rank rank) { return rank == Rank::ten ? "10" : std::string{letter(rank)}; }
std::string_view symbol(Suit suit) { return kFilled[index(suit)]; }

std::string rank_first(Card card) { return {letter(card.rank()), letter(card.suit())}; }
std::string suit_first(Card card) {
  if (card.rank() == Rank::ten) return {letter(card.suit()), '1', '0'};
  return {letter(card.suit()), letter(card.rank())};
}

std::optional<Suit> parse_suit(std::string_view text) {
  for (int i = 0; i < kSuits; ++i) {
    const auto suit = static_cast<Suit>(i);
    if (is_letter(text, letter(suit)) || text == kFilled[i] || text == kHollow[i]) return suit;
  }
  return std::nullopt;
}

std::optional<Rank> parse_rank(std::string_view text) {
  if (text == "10") return Rank::ten;
  for (int i = 0; i < kRanks; ++i) {
    if (is_letter(text, letter(static_cast<Rank>(i)))) return static_cast<Rank>(i);
  }
  return std::nullopt;
}

std::optional<Card> parse_card(std::string_view text) {
  for (const std::size_t width : {std::size_t{1}, kFilled[0].size()}) {
    if (text.size() <= width) break;
    const std::size_t rest = text.size() - width;
    if (const auto suit = parse_suit(text.substr(0, width))) {
      if (const auto rank = parse_rank(text.substr(width))) return Card(*suit, *rank);
    }
    if (const auto suit = parse_suit(text.substr(rest))) {
      if (const auto rank = parse_rank(text.substr(0, rest))) return Card(*suit, *rank);
    }
  }
  return std::nullopt;
}

}  // namespace cardsmith
