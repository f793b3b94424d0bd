#include "games/clock/pile_names.hpp"

#include "cardsmith/cards/lower_case.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace cardsmith::clock {
namespace {

constexpr std::array<std::string_view, kRanks> kPileNames{
    " 1 01 i one a ace aces ",
    " 2 02 ii two twos ",
    " 3 03 iii three threes ",
    " 4 04 iv iiii four fours ",
    " 5 05 v five fives ",
    " 6 06 vi six sixes ",
    " 7 07 vii seven sevens ",
    " 8 08 viii eight eights ",
    " 9 09 ix nine nines ",
    " 10 x ten tens t ",
    " 11 xi eleven j jack jacks knave knaves ",
    " 12 xii twelve q queen queens ",
    " 13 xiii thirteen k king kings c centre center middle "};
constexpr std::string_view kFillers =
    "  the pile piles stack position rank at hour oclock o'clock o\u2019clock \u2013 \u2014 "
    "\u2022 ";

/// Between spaces, as the lists above have it.
std::string bare(std::string_view word) {
  constexpr std::string_view kMarks = ":.()=*_>-";
  word.remove_prefix(std::min(word.find_first_not_of(kMarks), word.size()));
  return ' ' + in_lower_case(word.substr(0, word.find_last_not_of(kMarks) + 1)) + ' ';
}

}  // namespace

std::optional<Rank> parse_pile(std::string_view word) {
  const std::string name = bare(word);
  for (int pile = 0; pile < kRanks; ++pile) {
    if (kPileNames[pile].find(name) != std::string_view::npos) return static_cast<Rank>(pile);
  }
  return std::nullopt;
}

std::vector<Rank> piles_named(text::Words words) {
  std::vector<Rank> piles;
  for (const text::Word& word : words) {
    const std::optional<Rank> pile = parse_pile(word.text);
    if (!pile && kFillers.find(bare(word.text)) == std::string_view::npos) return {};
    if (pile && (piles.empty() || piles.back() != pile)) piles.push_back(*pile);
  }
  return piles;
}

}  // namespace cardsmith::clock
