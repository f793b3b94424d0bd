// The kernel for any processor: table look-ups, and games that take turns.
#include <array>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"
#include "games/clock/bulk/clean_rows.hpp"

namespace cardsmith::clock {
namespace {

/// What a byte adds to a card's index as its rank, or as its suit. Any other byte adds kNoCard.
struct Letters {
  static constexpr std::uint8_t kNoCard = 64;
  std::array<std::uint8_t, 256> rank;
  std::array<std::uint8_t, 256> suit;
};

constexpr Letters kLetters = [] {
  Letters letters{};
  letters.rank.fill(Letters::kNoCard);
  letters.suit.fill(Letters::kNoCard);
  for (const Card card : CardSet::pack()) {
    letters.rank[letter(card.rank())] = index(card.rank());
    letters.suit[letter(card.suit())] = index(card.suit()) * kRanks;
  }
  return letters;
}();

bool convert(const Rows& rows, Cards& cards) {
  std::uint64_t seen = 0;
  int strays = 0;
  Card* card = cards.data();
  for (const char* row : rows) {
#pragma GCC unroll 13
    for (int at = 0; at < kRowWidth; at += kCardWidth) {
      const int place = kLetters.rank[static_cast<unsigned char>(row[at])] +
                        kLetters.suit[static_cast<unsigned char>(row[at + 1])];
      strays |= place / Letters::kNoCard | (at > 0 ? row[at - 1] ^ ' ' : 0);
      seen |= std::uint64_t{1} << place % Letters::kNoCard;
      *card++ = Card::from_index(place % Letters::kNoCard);
    }
  }
  return strays == 0 && seen == CardSet::pack().bits();
}

constexpr int kSink = kRanks;

/// A card's pile, counted as a row lists them, and above it the card's suit.
constexpr auto kCodes = [] {
  std::array<std::uint8_t, kCards> codes{};
  for (const Card card : CardSet::pack()) {
    codes[card.index()] = index(card.suit()) << 4 | Deck::place(card.rank(), 0);
  }
  return codes;
}();

/// One game, with no branch in it. A pile is four codes in a word, top card lowest, and a move puts
/// the current card under its pile and takes the top one.
///
/// The game opens by putting under the centre a card for a 14th pile, the sink, which holds only
/// more of the same. That card comes up as the fourth king goes under, and so play stops there.
class Table {
 public:
  void deal(const Cards& cards) {
    for (int pile = 0; pile < kRanks; ++pile) {
      std::uint32_t codes = 0;
      for (int depth = 0; depth < kPileSize; ++depth) {
        codes |= std::uint32_t{kCodes[cards[depth * kRanks + pile].index()]} << 8 * depth;
      }
      piles_[pile] = codes;
    }
    piles_[kSink] = kSink * 0x01010101;
    current_ = kSink;
    exposed_ = 0;
    swap_with(0);
  }

  void move() {
    exposed_ += static_cast<int>(current_ != kSink);
    swap_with(current_ % 16);
  }

  Ending ending() const {
    return {static_cast<std::uint8_t>(exposed_), static_cast<Suit>(piles_[0] >> 28)};
  }

 private:
  void swap_with(std::uint32_t pile) {
    const std::uint32_t before = piles_[pile];
    piles_[pile] = before >> 8 | current_ << 24;
    current_ = before & 0xFF;
  }

  std::array<std::uint32_t, kRanks + 1> piles_{};
  std::uint32_t current_ = 0;
  int exposed_ = 0;
};

// A move waits on the one before it, so several games take turns to keep the processor busy.
void play(std::span<const Cards> decks, std::span<Ending> endings) {
  std::array<Table, 8> tables;
  for (std::size_t first = 0; first < decks.size(); first += tables.size()) {
    for (std::size_t i = 0; i < tables.size(); ++i) tables[i].deal(decks[first + i]);
    for (int moves = 0; moves < kCards; ++moves) {
      for (Table& table : tables) table.move();
    }
    for (std::size_t i = 0; i < tables.size(); ++i) endings[first + i] = tables[i].ending();
  }
}

}  // namespace

Kernel portable_kernel() { return {"portable", read_clean_decks<convert>, play}; }

}  // namespace cardsmith::clock
