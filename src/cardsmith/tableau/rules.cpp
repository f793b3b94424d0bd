// Which moves there are, and what they do. objections.cpp says which of them are legal.
#include "cardsmith/tableau/rules.hpp"

#include <algorithm>

#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/tidy.hpp"
#include "cardsmith/patience/whereabouts.hpp"
#include "cardsmith/tableau/player/player.hpp"
#include "cardsmith/tableau/search/search.hpp"
#include "cardsmith/tableau/suits.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

Shape checked_shape(const Description& description) {
  check_description(description);
  return Shape::described_by(description);
}

/// The cards that might be picked up. Of equal ones in the cells, in the reserve or at home, it
/// gives only the first.
Pile cards_in_reach(const Shape& shape, const Position& position) {
  WideCardSet cards;
  const auto add = [&](const Pile& among) {
    WideCardSet firsts;
    for (const Card card : among) firsts.set(card, firsts.count(card) == 0);
    cards = cards | firsts;
  };
  for (const Pile& column : position.table) {
    for (const Card card : column) cards.set(card, !position.is_face_down(card));
  }
  if (!position.waste.empty()) cards.set(position.waste.back());
  if (shape.description.open_reserve > 0) {
    add(position.reserve);
  } else if (!position.reserve.empty()) {
    cards.set(position.reserve.back());
  }
  add(cards_in_cells(position));
  if (shape.description.from_home) add(home_tops(shape, position));
  return cards.cards();
}

/// The places that a move to a space is listed with.
std::vector<int> distinct_spaces(const Shape& shape, const Position& position) {
  std::vector<int> places;
  for (int i = 0; i < std::ssize(position.table); ++i) {
    if (position.table[i].empty() && (places.empty() || order_of_columns_matters(shape, position)))
      places.push_back(places.empty() ? 0 : i + 1);
  }
  return places;
}

void deal_to_columns(Position& position) {
  for (Pile& column : position.table) {
    if (position.talon.empty()) return;
    column.push_back(position.talon.front());
    position.talon.erase(position.talon.begin());
  }
}

void put_down(Position& position, Move move, std::span<const Card> cards) {
  if (move.kind == Move::Kind::home) {
    for (const Card card : cards) position.set_gone(card);
    return;
  }
  const int place = destination(position, move);
  if (move.kind == Move::Kind::cell) {
    position.cells[place] = move.card;
  } else {
    position.table[place].insert(position.table[place].end(), cards.begin(), cards.end());
  }
}

}  // namespace

Rules::Rules(const Description& description, Search own_search, NewPlayer own_player)
    : patience::Rules(checked_shape(description)), search_(own_search), new_player_(own_player) {}

Moves Rules::candidates(const Position& position) const {
  const Pile cards = cards_in_reach(shape(), position);
  const std::vector<int> spaces = distinct_spaces(shape(), position);
  const bool has_empty_cell = first_empty(position, Move::Kind::cell) > 0;
  const bool takes_suits = description().home == Description::Home::suits;
  Pile tops = column_tops(position);
  std::sort(tops.begin(), tops.end());

  Moves homewards;
  Moves moves;
  for (const Card card : cards) {
    const Whereabouts from = whereabouts(position, card);
    const bool is_free = from.kind != Whereabouts::Kind::column || from.pile.size() == 1;
    if (takes_suits ? from.pile.size() == kRanks : is_free) homewards.push_back(Move::home(card));
    for (const Card top : tops) {
      if (fits(card, top, description().build, position.base))
        moves.push_back(Move::onto(card, top));
    }
    for (const int space : spaces) moves.push_back(Move::to_space(card).to_place(space));
    if (is_free && has_empty_cell) moves.push_back(Move::to_cell(card));
  }
  moves.insert(moves.begin(), homewards.begin(), homewards.end());
  if (shape().talon() > 0) moves.push_back(turn_of(position));
  return moves;
}

void Rules::play(Position& position, Move move) const {
  using Kind = Whereabouts::Kind;
  if (is_turn(move)) {
    if (description().talon != Description::Talon::waste) return deal_to_columns(position);
    return turn_talon(position, description().draw, description().passes);
  }
  const auto [kind, index, pile] = whereabouts(position, move.card);
  put_down(position, move, kind == Kind::column ? pile : std::span<const Card>(&move.card, 1));
  if (kind == Kind::cell) position.cells[index].reset();
  if (kind == Kind::reserve) std::erase(position.reserve, move.card);
  if (kind == Kind::waste) position.waste.pop_back();
  if (kind == Kind::home) position.set_gone(move.card, false);
  if (kind != Kind::column) return;
  Pile& column = position.table[index];
  column.resize(column.size() - pile.size());
  if (column.empty() && description().reserve > 0 && !position.reserve.empty()) {
    column.push_back(position.reserve.back());
    position.reserve.pop_back();
  }
  if (!column.empty()) position.set_face_down(column.back(), false);
}

std::optional<Moves> Rules::find(const Position& position, Wanted wanted, Budget& budget) const {
  if (search_ != nullptr) return search_(*this, position, wanted, budget);
  return general_search(*this, position, wanted, budget, {weights_of(profile_of(shape()))});
}

// For the fewest cards, it asks for one card fewer than it has until that is proved impossible.
std::optional<Line> Rules::search(const Position& position, Goal goal, Budget& budget) const {
  if (goal != Goal::fewest) {
    std::optional<Moves> win = find(position, {.is_brief = goal == Goal::brief}, budget);
    return win ? std::optional(Line{std::move(*win)}) : std::nullopt;
  }
  Line best;
  for (std::optional<Moves> moves = Moves(); moves;) {
    Position end = position;
    for (const Move move : *moves) play(end, move);
    for (const Move move : all_moves_home(*this, end)) play(end, moves->emplace_back(move));
    best = {std::move(*moves), cards_left(end)};
    moves = best.left > 0 ? find(position, {.most_left = best.left - 1}, budget) : std::nullopt;
  }
  return best;
}

std::unique_ptr<Player> Rules::new_player() const {
  return new_player_ != nullptr ? new_player_(*this) : general_player(*this);
}

// The argument for `spare` needs all of these: a card that is due could otherwise still carry a
// group, fill a column before a draw, or be wanted by a card that it does not look at.
bool Rules::is_spare(const Position& position, Card card) const {
  const Description& game = description();
  return !game.repeats_cards() && game.build == Build::alternate_colours &&
         game.move != Description::Moving::group && game.home == Description::Home::cards &&
         position.base == Rank::ace && !order_of_columns_matters(shape(), position) &&
         spare(position.gone).contains(card);
}

}  // namespace cardsmith::tableau
