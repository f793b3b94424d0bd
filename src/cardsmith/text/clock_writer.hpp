// Clock Patience's decks and answers as text. Each function ends its lines.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/play.hpp"

namespace cardsmith::text {

/// The statement's answer, "44,KD\n". Inline and of fixed size for the sake of bulk work.
constexpr std::array<char, 6> classic_answer(int exposed, Card last) {
  return {static_cast<char>('0' + exposed / 10),
          static_cast<char>('0' + exposed % 10),
          ',',
          letter(last.rank()),
          letter(last.suit()),
          '\n'};
}

/// "44,KD", or under the relaxed rules "51,7D,7".
void append_answer(std::string& out, const clock::Result& result, clock::Rules rules);
void append_answer_json(std::string& out, const clock::Result& result, clock::Rules rules,
                        std::string_view label);

/// Four lines of 13 cards, with no closing `#`.
void append_deal(std::string& out, const clock::Deck& deck);
void append_deal_json(std::string& out, const clock::Deck& deck, std::uint64_t number);

}  // namespace cardsmith::text
