#include "cardsmith/cards/names.hpp"

#include <array>

namespace cardsmith {
namespace {

constexpr std::array<std::string_view, kSuits> kFilled{"\u2666", "\u2663", "\u2665", "\u2660"};
constexpr std::array<std::string_view, kSuits> kHollow{"\u2662", "\u2667", "\u2661", "\u2664"};

/// What each byte means as a letter in either case.
template <class Kind, int count>
constexpr auto kByLetter = [] {
  std::array<std::optional<Kind>, 256> table{};
  for (int i = 0; i < count; ++i) {
    const char capital = letter(static_cast<Kind>(i));
    table[capital] = table[capital | ('a' - 'A')] = std::optional(static_cast<Kind>(i));
  }
  return table;
}();

}  // namespace

std::string face(Rank rank) { return rank == Rank::ten ? "10" : std::string{letter(rank)}; }
std::string_view symbol(Suit suit) { return kFilled[index(suit)]; }

std::string rank_first(Card card) { return {letter(card.rank()), letter(card.suit())}; }
std::string suit_first(Card card) {
  if (card.rank() == Rank::ten) return {letter(card.suit()), '1', '0'};
  return {letter(card.suit()), letter(card.rank())};
}

std::string pictured(Card card) { return face(card.rank()).append(symbol(card.suit())); }

std::optional<Suit> parse_suit(std::string_view text) {
  if (text.size() == 1) return kByLetter<Suit, kSuits>[static_cast<unsigned char>(text[0])];
  for (int i = 0; i < kSuits; ++i) {
    if (text == kFilled[i] || text == kHollow[i]) return static_cast<Suit>(i);
  }
  return std::nullopt;
}

std::optional<Rank> parse_rank(std::string_view text) {
  if (text.size() == 1) return kByLetter<Rank, kRanks>[static_cast<unsigned char>(text[0])];
  return text == "10" ? std::optional(Rank::ten) : std::nullopt;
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
