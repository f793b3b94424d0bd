#include "games/patience/web/gestures.hpp"

#include <algorithm>
#include <array>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/patience/tidy.hpp"
#include "text/error.hpp"

namespace cardsmith::patience {
namespace {

/// Of one card's moves, a player most often means the one that comes first here.
auto rank_of(const Gesture& gesture) {
  using Kind = Move::Kind;
  constexpr std::array kLikeliest{Kind::home, Kind::onto, Kind::space, Kind::cell};
  const Move move = gesture.move;
  return std::pair(std::find(kLikeliest.begin(), kLikeliest.end(), move.kind) - kLikeliest.begin(),
                   move.kind == Kind::onto && move.card.suit() != move.other.suit());
}

}  // namespace

std::string id_of(Card card) {
  return rank_first(card) +
         (card == card.face() ? "" : '/' + std::to_string(card.index() / kRanks));
}

std::vector<Gesture> Gestures::all() const {
  std::vector<Gesture> gestures;
  for (const Card card : (layout_.shape.cards() - layout_.hidden).cards()) {
    for (Gesture& gesture : gestures_of(card)) gestures.push_back(std::move(gesture));
  }
  for (const Move move : game_.legal_moves()) {
    if (is_turn(move)) gestures.push_back({move, layout_.shape.shows_talon_top ? "Draw" : "Talon"});
  }
  return gestures;
}

std::vector<Gesture> Gestures::gestures_of(Card card) const {
  std::vector<Gesture> own;
  for (const Stack& stack : layout_.stacks) {
    const std::optional<Move> asked = move_to(card, stack);
    if (!asked || !is_offered(card, stack) || game_.rules().objection(game_.position(), *asked) ||
        changes_nothing(game_, *asked))
      continue;
    const Move move = game_.as_listed(*asked);
    auto gesture =
        std::find_if(own.begin(), own.end(), [&](const Gesture& old) { return old.move == move; });
    if (gesture == own.end()) gesture = own.insert(gesture, {move, id_of(card)});
    gesture->to.push_back(stack.name);
  }
  std::stable_sort(own.begin(), own.end(),
                   [](const Gesture& a, const Gesture& b) { return rank_of(a) < rank_of(b); });
  return own;
}

/// A drop on a full cell, or on the wrong home, is forgiven but not offered.
bool Gestures::is_offered(Card card, const Stack& target) const {
  if (target.role == Stack::Role::cell) return target.cards.empty();
  if (target.role != Stack::Role::home) return true;
  const bool takes_suits = layout_.shape.description.home == Description::Home::suits;
  return target.index == index(card.suit()) &&
         std::ssize(target.cards) == (takes_suits ? 0 : height(card, layout_.base));
}

std::optional<std::string> Gestures::tap(const std::string& from) const {
  const Position& position = game_.position();
  const std::optional<Card> card = card_called(from);
  if (!card) {
    const Stack::Role role = named(from).role;
    if (role != Stack::Role::talon && role != Stack::Role::turner)
      throw IllegalMove("there is no card here to move");
    return checked(position.waste.empty() ? Move::draw() : turn_of(position));
  }
  if (layout_.hidden.contains(*card)) throw IllegalMove("that card is face down");
  const std::vector<Gesture> own = gestures_of(*card);
  if (own.empty()) throw IllegalMove(game_.rules().why_stuck(position, *card));

  // A pair always takes two taps, or a player's second would land on the card below.
  const Move move = own.front().move;
  const bool is_only = own.size() == 1 && move.kind != Move::Kind::pair;
  const bool is_plain = move.kind == Move::Kind::home &&
                        (layout_.shape.description.home == Description::Home::suits ||
                         game_.rules().is_spare(position, *card));
  return is_only || is_plain ? std::optional(write_move(game_, move)) : std::nullopt;
}

std::string Gestures::drop(const std::string& from, std::string_view onto) const {
  const std::optional<Card> card = card_called(from);
  if (!card || layout_.hidden.contains(*card)) return tap(from).value();
  const Stack& target = named(onto);
  const std::optional<Move> move = move_to(*card, target);
  const bool is_drawn = holding(*card).role == Stack::Role::talon &&
                        (target.role == Stack::Role::waste || target.role == Stack::Role::turner);
  if (is_drawn && (!move || game_.rules().objection(game_.position(), *move)))
    return checked(Move::draw());
  if (move) return checked(*move);
  throw IllegalMove(rank_first(*card) + " cannot go there");
}

const Stack& Gestures::named(std::string_view name) const {
  for (const Stack& stack : layout_.stacks) {
    if (stack.name == name) return stack;
  }
  throw std::invalid_argument("there is no " + text::in_quotes(name));
}

std::optional<Card> Gestures::card_called(std::string_view id) const {
  for (const Card card : layout_.shape.cards().cards()) {
    if (id_of(card) == id) return card;
  }
  return std::nullopt;
}

const Stack& Gestures::holding(Card card) const {
  return *std::find_if(layout_.stacks.begin(), layout_.stacks.end(),
                       [&](const Stack& stack) { return holds(stack.cards, card); });
}

/// The move that putting the card there asks for, whether or not it is legal.
std::optional<Move> Gestures::move_to(Card card, const Stack& target) const {
  using Role = Stack::Role;
  const int number = target.cards.empty() ? target.index + 1 : 0;
  if (target.role == Role::cell) return Move::to_cell(card).to_place(number);
  if (target.role == Role::home) return Move::home(card);
  if (target.role == Role::foundation || target.role == Role::removed) return Move::take(card);
  if (layout_.shape.builds() && target.role == Role::column)
    return target.cards.empty() ? Move::to_space(card).to_place(number)
                                : Move::onto(card, target.cards.back());
  if (layout_.shape.foundation == Foundation::none && !target.cards.empty())
    return Move::pair(card, target.cards.back());
  return std::nullopt;
}

std::string Gestures::checked(Move move) const {
  if (const auto rule = game_.rules().objection(game_.position(), move)) throw IllegalMove(*rule);
  return write_move(game_, move);
}

Moves finishing_moves(Game game) {
  const Position& position = game.position();
  if (!game.rules().shape().builds() || !position.all_face_down().empty()) return {};
  // The lowest card goes home first, and the talon is turned only if none can go.
  const auto order = [&](Move move) {
    return is_turn(move) ? kRanks : height(move.card, position.base);
  };
  Moves moves;
  // This many turns go right through the talon, from wherever it stands.
  for (int idle_turns = 0;
       !game.is_won() && idle_turns < game.rules().shape().description.cards();) {
    Moves legal = game.legal_moves();
    std::erase_if(legal, [](Move move) { return move.kind != Move::Kind::home && !is_turn(move); });
    if (legal.empty()) break;
    game.play(moves.emplace_back(*std::min_element(
        legal.begin(), legal.end(), [&](Move a, Move b) { return order(a) < order(b); })));
    idle_turns = is_turn(moves.back()) ? idle_turns + 1 : 0;
  }
  return game.is_won() ? moves : Moves();
}

}  // namespace cardsmith::patience
