#include "cardsmith/patience/standard_notation.hpp"

#include <algorithm>
#include <charconv>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::patience {
namespace {

constexpr std::string_view kColumnNames = "123456789";
/// The next letter is home's.
constexpr std::string_view kCellNames = "abcdefg";

bool names_column(char name) { return kColumnNames.find(name) != std::string_view::npos; }
bool names_cell(char name) { return kCellNames.find(name) != std::string_view::npos; }
int number_of(char name) { return name - (names_column(name) ? '1' : 'a') + 1; }
std::string in_full(char name) {
  return (names_column(name) ? "column " : "cell ") + std::string{name};
}

/// What follows the two places: nothing, or "v" and a count. fc-solve writes 10 to 13 as a to d.
std::optional<std::size_t> count_in(std::string_view rest) {
  if (rest.empty()) return 0;
  std::size_t count = 0;
  const char* const end = rest.data() + rest.size();
  const auto parsed = std::from_chars(rest.data() + 1, end, count, rest.size() == 2 ? 16 : 10);
  return rest[0] == 'v' && parsed.ptr == end && count > 0 ? std::optional(count) : std::nullopt;
}

Pile cards_named(const Position& position, char name) {
  const std::size_t at = number_of(name) - 1;
  if (names_column(name)) return position.table[at];
  if (at >= position.cells.size()) throw IllegalMove("this game has no " + in_full(name));
  return position.cells[at] ? Pile{*position.cells[at]} : Pile();
}

}  // namespace

bool has_standard_notation(const Shape& shape) {
  return shape.is_open() && shape.lengths.size() <= kColumnNames.size() &&
         shape.cells <= std::ssize(kCellNames);
}

bool has_catalog_notation(const Shape& shape) {
  const Description& game = shape.description;
  return has_standard_notation(shape) && !game.repeats_cards() && !game.from_home &&
         game.home == Description::Home::cards;
}

bool is_standard_move(const Shape& shape, std::string_view word) {
  const std::string move = in_lower_case(word);
  const auto is_name = [&](char name) {
    return names_cell(name) || (names_column(name) && number_of(name) <= std::ssize(shape.lengths));
  };
  return move.size() >= 2 && is_name(move[0]) && (is_name(move[1]) || move[1] == 'h') &&
         count_in(move.substr(2)).has_value() && has_standard_notation(shape);
}

Move read_standard(const Game& game, std::string_view word, Notation notation) {
  const Position& position = game.position();
  const Description& rules = game.rules().shape().description;
  const std::string move = in_lower_case(word);
  const char from = move[0];
  const char to = move[1];
  const Pile source = cards_named(position, from);
  const Pile target = to == 'h' ? Pile() : cards_named(position, to);
  const std::size_t count = count_in(move.substr(2)).value_or(0);
  if (source.empty()) throw IllegalMove(in_full(from) + " is empty");
  if (count > source.size())
    throw IllegalMove(in_full(from) + " has fewer than " + std::to_string(count) + " cards");
  const Card card = source[source.size() - std::max<std::size_t>(count, 1)];
  if (to == 'h') return Move::home(card);
  if (target.empty() && names_column(to) && count == 0 && notation == Notation::catalog) {
    for (const Card first : source) {
      const Move longest = Move::to_space(first).to_place(number_of(to));
      if (!game.rules().objection(position, longest)) return longest;
    }
  }
  if (target.empty())
    return (names_cell(to) ? Move::to_cell(card) : Move::to_space(card)).to_place(number_of(to));
  if (names_cell(to))
    throw IllegalMove(in_full(to) + " already holds " + rank_first(target.back()));
  const auto fitting = std::find_if(source.rbegin(), source.rend(), [&](Card each) {
    return fits(each, target.back(), rules.build, position.base);
  });
  return Move::onto(count > 0 || fitting == source.rend() ? card : *fitting, target.back());
}

std::optional<std::string> write_standard(const Game& game, Move move, Notation notation) {
  const Position& position = game.position();
  if (!has_standard_notation(game.rules().shape()) || position.is_gone(move.card))
    return std::nullopt;
  const Whereabouts from = whereabouts(position, move.card);
  std::string word{(from.kind == Whereabouts::Kind::cell ? kCellNames : kColumnNames)[from.index]};
  if (move.kind == Move::Kind::home) {
    word += 'h';
  } else {
    word +=
        (move.kind == Move::Kind::cell ? kCellNames : kColumnNames)[destination(position, move)];
  }
  if (read_standard(game, word, notation).card == move.card) return word;
  const std::size_t count = from.pile.size();
  return word + 'v' + (count < 16 ? std::string{"0123456789abcdef"[count]} : std::to_string(count));
}

std::optional<Move> safe_move_home(const Game& game) {
  const Position& position = game.position();
  const CardSet in_play = CardSet::pack() - position.gone;
  const auto is_safe = [&](Card card) {
    return height(card, position.base) <= 1 ||
           std::none_of(in_play.begin(), CardSet::end(), [&](Card guest) {
             return fits(guest, card, game.rules().shape().description.build, position.base);
           });
  };
  for (const Move move : game.legal_moves()) {
    if (move.kind == Move::Kind::home && is_safe(move.card)) return move;
  }
  return std::nullopt;
}

}  // namespace cardsmith::patience
