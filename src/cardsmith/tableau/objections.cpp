// Whether a move is legal, and in words why not.
#include <algorithm>
#include <array>

#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/whereabouts.hpp"
#include "cardsmith/tableau/rules.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

using Objection = std::optional<std::string>;
using Place = Whereabouts::Kind;

int count_spaces(const Position& position) {
  return static_cast<int>(std::count(position.table.begin(), position.table.end(), Pile()));
}

/// Whether a home has this card on top. Homes of one suit are alike, so it is enough to count.
bool tops_a_home(const Position& position, Card card) {
  const WideCardSet home = position.all_gone();
  return home.count(card) >
         (height(card, position.base) == kRanks - 1 ? 0 : home.count(above(card)));
}

Objection objection_to_draw(const Shape& shape, const Position& position, Move move) {
  if (shape.talon() == 0) return "this game has no talon";
  if (move.kind == Move::Kind::redeal && !shape.has_waste()) return "this game has no redeal";
  if (Objection rule = objection_to_turn(position, move, shape.description.passes)) return rule;
  if (shape.description.talon != Description::Talon::filled_columns || count_spaces(position) == 0)
    return std::nullopt;
  return "every space must be filled before a draw";
}

Objection objection_to_run(std::span<const Card> pile, Build build, Rank base, const char* run) {
  for (std::size_t i = 1; i < pile.size(); ++i) {
    if (fits(pile[i], pile[i - 1], build, base)) continue;
    return rank_first(pile[0]) + " does not start " + run + ": " + rank_first(pile[i]) +
           (build == Build::same_suit ? " does not follow " : " does not fit on ") +
           rank_first(pile[i - 1]);
  }
  return std::nullopt;
}

/// Why a card cannot be picked up with all that lies on it.
Objection objection_to_lifting(const Description& game, const Position& position, Card card,
                               const Whereabouts& from) {
  if (position.is_face_down(card)) return rank_first(card) + " is face down";
  if (from.kind == Place::talon || (from.kind == Place::waste && from.pile.size() > 1))
    return why_out_of_reach(position, card);
  if (from.kind == Place::reserve && game.reserve > 0 && from.pile.size() > 1)
    return rank_first(card) + " is under the top of the reserve";
  if (from.kind == Place::home && !game.from_home)
    return rank_first(card) + " is at home, and nothing comes back from there";
  if (from.kind == Place::home && !tops_a_home(position, card))
    return rank_first(card) + " is under a higher card at home";
  if (from.kind != Place::column || game.move == Description::Moving::group) return std::nullopt;
  if (game.move == Description::Moving::suit_run)
    return objection_to_run(from.pile, Build::same_suit, position.base, "a run in one suit");
  return objection_to_run(from.pile, game.build, position.base, "a run");
}

Objection objection_to_whole_suit(const Position& position, Card card, const Whereabouts& from) {
  if (position.is_face_down(card)) return rank_first(card) + " is face down";
  if (from.kind != Place::column || card.rank() != Rank::king || from.pile.size() != kRanks)
    return "only a whole suit goes home: a king, and its cards down to the ace";
  return objection_to_run(from.pile, Build::same_suit, position.base, "a whole suit");
}

Objection objection_to_home(const Position& position, Card card) {
  if (position.is_gone(card)) return rank_first(card) + " is already at home";
  if (height(card, position.base) == 0 || tops_a_home(position, beneath(card))) return std::nullopt;
  return rank_first(card) + " cannot go home before " + rank_first(beneath(card));
}

/// For a move to a cell or a space.
Objection objection_to_place(const Position& position, Move move) {
  const bool is_cell = move.kind == Move::Kind::cell;
  const char* const noun = is_cell ? "cell" : "column";
  if (is_cell && position.cells.empty()) return "this game has no cells";
  if (move.place() == 0) {
    if (first_empty(position, move.kind) > 0) return std::nullopt;
    return std::string("no ") + noun + " is empty";
  }
  const std::size_t at = move.place() - 1;
  const std::string name = noun + (' ' + std::to_string(move.place()));
  if (at >= (is_cell ? position.cells.size() : position.table.size()))
    return "this game has no " + name;
  if (is_cell ? !position.cells[at] : position.table[at].empty()) return std::nullopt;
  if (is_cell) return name + " already holds " + rank_first(*position.cells[at]);
  return name + " is not empty";
}

Objection objection_to_space(const Description& game, const Position& position, Move move) {
  if (Objection rule = objection_to_place(position, move)) return rule;
  if (game.spaces == Description::Spaces::none) return "no card can fill a space";
  if (game.spaces == Description::Spaces::any || height(move.card, position.base) == kRanks - 1)
    return std::nullopt;
  if (position.base == Rank::ace) return "only a king can fill a space";
  return "only the rank " + face(beneath({Suit(), position.base}).rank()) + " can fill a space";
}

Objection objection_to_target(const Description& game, const Position& position, Move move,
                              const Whereabouts& from) {
  if (!fits(move.card, move.other, game.build, position.base)) {
    constexpr std::array kSuitRules{", and of the other colour", ", and of the same suit",
                                    ", and of the same colour", ", and of another suit", ""};
    const std::string refusal = rank_first(move.card) + " cannot go on " + rank_first(move.other);
    if (position.base != Rank::ace && move.other.rank() == position.base)
      return refusal + ": nothing goes on the rank that starts the homes";
    return refusal + ": it must be one rank lower" +
           kSuitRules.at(static_cast<std::size_t>(game.build));
  }
  const auto target = std::find_if(
      position.table.begin(), position.table.end(),
      [&](const Pile& column) { return !column.empty() && column.back() == move.other; });
  if (target == position.table.end())
    return rank_first(move.other) + " is not the last card of a column";
  if (from.kind != Place::column || from.index != target - position.table.begin())
    return std::nullopt;
  return rank_first(move.card) + " cannot go on a card of its own column";
}

/// For a run that must be able to go one card at a time.
Objection objection_to_length(const Description& game, const Position& position, Move move,
                              std::ptrdiff_t cards) {
  const auto cells = std::count(position.cells.begin(), position.cells.end(), std::nullopt);
  const int spaces = count_spaces(position) - (move.kind == Move::Kind::space ? 1 : 0);
  const int longest =
      longest_run(static_cast<int>(cells), game.spaces == Description::Spaces::any ? spaces : 0);
  if (cards <= longest) return std::nullopt;
  return "the run from " + rank_first(move.card) + " has " + std::to_string(cards) +
         " cards, and the empty cells and columns can move only " + std::to_string(longest);
}

/// "7C or 7S": the game's cards that this one fits on.
std::string names_of_parents(const Shape& shape, const Position& position, Card card) {
  Pile wanted = (shape.cards() & CardSet::pack()).cards();
  std::erase_if(wanted,
                [&](Card on) { return !fits(card, on, shape.description.build, position.base); });
  std::string names;
  for (const Card on : wanted) {
    if (!names.empty()) names += on == wanted.back() ? " or " : ", ";
    names += rank_first(on);
  }
  return names;
}

}  // namespace

Objection Rules::objection(const Position& position, Move move) const {
  using Kind = Move::Kind;
  const Description& game = description();
  if (is_turn(move)) return objection_to_draw(shape(), position, move);
  if (move.kind == Kind::take || move.kind == Kind::pair)
    return "a move in this game says where a card goes, such as 7H-8S or AC-home";
  const Whereabouts from = whereabouts(position, move.card);
  if (move.kind == Kind::home && game.home == Description::Home::suits)
    return objection_to_whole_suit(position, move.card, from);
  const bool is_covered = from.kind == Place::column && from.pile.size() > 1;
  const bool goes_alone = move.kind == Kind::home || move.kind == Kind::cell;
  if (goes_alone && is_covered && !position.is_face_down(move.card))
    return rank_first(move.card) + " is covered by " + rank_first(from.pile[1]);
  if (Objection rule = objection_to_lifting(game, position, move.card, from)) return rule;
  if (move.kind == Kind::home) return objection_to_home(position, move.card);
  if (move.kind == Kind::cell) return objection_to_place(position, move);
  Objection rule = move.kind == Kind::space ? objection_to_space(game, position, move)
                                            : objection_to_target(game, position, move, from);
  if (rule || !is_covered || game.move != Description::Moving::card) return rule;
  return objection_to_length(game, position, move, std::ssize(from.pile));
}

std::string Rules::why_stuck(const Position& position, Card card) const {
  const Whereabouts from = whereabouts(position, card);
  if (Objection rule = objection_to_lifting(description(), position, card, from)) return *rule;
  for (const Card top : column_tops(position)) {
    if (!fits(card, top, description().build, position.base)) continue;
    if (Objection rule = objection(position, Move::onto(card, top))) return *rule;
  }
  const std::string wanted = names_of_parents(shape(), position, card);
  std::string why = rank_first(card) + " cannot move: ";
  why += wanted.empty()
             ? objection(position, Move::to_space(card)).value_or("it already starts a column")
             : "no column ends with " + wanted;
  if (from.kind == Place::column && from.pile.size() > 1) return why;
  if (from.kind == Place::column && shape().cells > 0) why += ", no cell is empty";
  if (from.kind != Place::home && description().home == Description::Home::cards)
    why += ", and " + rank_first(beneath(card)) + " is not at home";
  return why;
}

}  // namespace cardsmith::tableau
