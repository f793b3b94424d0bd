#include "games/patience/standard_notation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "cardsmith/building/suits.hpp"
#include "cardsmith/cards/names.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

constexpr std::size_t kFirstCell = 8;

/// What follows the two places: nothing, or "v" and a count. fc-solve writes 10 to 13 as a to d.
std::optional<std::size_t> count_in(std::string_view rest) {
  if (rest.empty()) return 0;
  std::size_t count = 0;
  const char* const end = rest.data() + rest.size();
  const auto parsed = std::from_chars(rest.data() + 1, end, count, rest.size() == 2 ? 16 : 10);
  return rest[0] == 'v' && parsed.ptr == end && count > 0 ? std::optional(count) : std::nullopt;
}

std::string place_named(char name) {
  return fmt::format("{} {}", text::is_digit(name) ? "column" : "cell", name);
}

}  // namespace

bool StandardNotation::spells(std::string_view word) {
  const std::string move = text::lowered(std::string(word));
  const auto is_name = [](char c) { return kNames.find(c) != std::string_view::npos; };
  return move.size() >= 2 && is_name(move[0]) && (is_name(move[1]) || move[1] == 'h') &&
         count_in(move.substr(2)).has_value();
}

Move StandardNotation::read(std::string_view word, const Position& position) {
  const std::string move = text::lowered(std::string(word));
  const std::size_t from = kNames.find(move[0]);
  const std::size_t to = kNames.find(move[1]);
  const bool goes_home = move[1] == 'h';
  for (const std::size_t name : {from, goes_home ? from : to}) {
    if (name >= kFirstCell + position.cells.size())
      throw IllegalMove("this game has no " + place_named(kNames[name]));
  }
  const Pile source = cards_at(from, position);
  const std::size_t count = count_in(move.substr(2)).value_or(0);
  if (source.empty()) throw IllegalMove(place_named(move[0]) + " is empty");
  if (count > source.size())
    throw IllegalMove(fmt::format("{} has fewer than {} cards", place_named(move[0]), count));
  const Card card = source[source.size() - std::max<std::size_t>(count, 1)];
  if (goes_home) return Move::home(card);
  const Pile target = cards_at(to, position);
  if (target.empty()) {
    fill(to, position);
    return to < kFirstCell ? Move::to_space(card) : Move::to_cell(card);
  }
  if (to >= kFirstCell)
    throw IllegalMove(place_named(move[1]) + " already holds " + rank_first(target.back()));
  const auto fitting = std::find_if(source.rbegin(), source.rend(),
                                    [&](Card each) { return building::fits(each, target.back()); });
  return Move::onto(count > 0 || fitting == source.rend() ? card : *fitting, target.back());
}

std::string StandardNotation::write(Move move, const Position& position) {
  const auto first_name = [&](std::size_t name, const auto& suits) {
    while (!suits(cards_at(name, position))) ++name;
    return name;
  };
  const auto name_of = [&](Card card) {
    return first_name(
        0, [&](const Pile& cards) { return std::count(cards.begin(), cards.end(), card) > 0; });
  };
  const std::size_t from = name_of(move.card);
  if (move.kind == Move::Kind::home) return {kNames[from], 'h'};
  if (move.kind == Move::Kind::onto) return {kNames[from], kNames[name_of(move.other)]};
  const std::size_t to = first_name(move.kind == Move::Kind::cell ? kFirstCell : 0,
                                    [](const Pile& cards) { return cards.empty(); });
  fill(to, position);
  const Pile source = cards_at(from, position);
  const auto count = source.end() - std::find(source.begin(), source.end(), move.card);
  return fmt::format("{}{}{}", kNames[from], kNames[to],
                     count > 1 ? fmt::format("v{:x}", count) : "");
}

void StandardNotation::fill(std::size_t name, const Position& position) {
  const std::size_t end = name < kFirstCell ? kFirstCell : kFirstCell + position.cells.size();
  for (std::size_t other = name < kFirstCell ? 0 : kFirstCell; other < end; ++other) {
    if (places_[other] < places_[name] && cards_at(other, position).empty())
      std::swap(places_[other], places_[name]);
  }
}

Pile StandardNotation::cards_at(std::size_t name, const Position& position) const {
  if (name < kFirstCell) return position.table[places_.at(name)];
  const std::optional<Card> held = position.cells.at(places_.at(name) - kFirstCell);
  return held ? Pile{*held} : Pile();
}

}  // namespace cardsmith::patience
