#include "games/patience/web/gestures.hpp"

#include <algorithm>
#include <array>

#include "cardsmith/building/suits.hpp"
#include "cardsmith/patience/talon.hpp"

namespace cardsmith::patience {
namespace {

/// Of one card's moves, a player most often means the one that comes first here.
auto rank_of(const Gesture& gesture) {
  using Kind = Move::Kind;
  constexpr std::array kLikeliest{Kind::home, Kind::onto, Kind::space, Kind::cell};
  return std::find(kLikeliest.begin(), kLikeliest.end(), gesture.move.kind) - kLikeliest.begin();
}

}  // namespace

std::vector<Gesture> Gestures::all() const {
  std::vector<Gesture> gestures;
  const auto add = [&](Move move, Card card) {
    Gesture& gesture = gestures.emplace_back(Gesture{move, rank_first(card)});
    for (const Stack& stack : stacks_.all) {
      // A drop on a full cell, or on another suit's home, is forgiven but not offered.
      const bool is_near_miss =
          (stack.role == Stack::Role::cell && !stack.cards.empty()) ||
          (stack.role == Stack::Role::home && stack.index != index(card.suit()));
      if (!is_near_miss && move_to(card, stack) == move) gesture.to.push_back(stack.name);
    }
  };
  for (const Move move : game().legal_moves()) {
    if (is_turn(move)) {
      gestures.push_back({move, game().rules().shape().shows_talon_top ? "Draw" : "Talon"});
    } else if (!changes_nothing(move)) {
      add(move, move.card);
      if (move.kind == Move::Kind::pair) add(move, move.other);
    }
  }
  std::stable_sort(gestures.begin(), gestures.end(),
                   [](const Gesture& a, const Gesture& b) { return rank_of(a) < rank_of(b); });
  return gestures;
}

std::optional<std::string> Gestures::tap(const std::string& from) const {
  const Position& position = game().position();
  const std::optional<Card> card = parse_card(from);
  if (!card) {
    const Stack::Role role = stacks_.named(from).role;
    if (role != Stack::Role::talon && role != Stack::Role::turner)
      throw IllegalMove("there is no card here to move");
    return checked(position.waste.empty() ? Move::draw() : turn_of(position));
  }
  if (stacks_.hidden.contains(*card)) throw IllegalMove("that card is face down");
  std::vector<Gesture> own = all();
  std::erase_if(own, [&](const Gesture& gesture) { return gesture.from != from; });
  if (own.empty()) throw IllegalMove(game().rules().why_stuck(position, *card));

  // A pair always takes two taps, or a player's second would land on the card below.
  const Move move = own.front().move;
  const bool is_only = own.size() == 1 && move.kind != Move::Kind::pair;
  const bool is_safe =
      move.kind == Move::Kind::home && building::spare(position.gone).contains(*card);
  return is_only || is_safe ? std::optional(to_string(move)) : std::nullopt;
}

std::string Gestures::drop(const std::string& from, std::string_view onto) const {
  const std::optional<Card> card = parse_card(from);
  if (!card || stacks_.hidden.contains(*card)) return tap(from).value();
  const Stack& target = stacks_.named(onto);
  const std::optional<Move> move = move_to(*card, target);
  const bool is_drawn = stacks_.holding(*card).role == Stack::Role::talon &&
                        (target.role == Stack::Role::waste || target.role == Stack::Role::turner);
  if (is_drawn && (!move || game().rules().objection(game().position(), *move)))
    return checked(Move::draw());
  if (move) return checked(*move, target.index);
  throw IllegalMove(rank_first(*card) + " cannot go there");
}

/// The move that putting the card there asks for, whether or not it is legal.
std::optional<Move> Gestures::move_to(Card card, const Stack& target) const {
  using Role = Stack::Role;
  if (target.role == Role::cell) return Move::to_cell(card);
  if (target.role == Role::home) return Move::home(card);
  if (target.role == Role::foundation || target.role == Role::removed) return Move::take(card);
  const Shape& shape = game().rules().shape();
  if (shape.builds() && target.role == Role::column)
    return target.cards.empty() ? Move::to_space(card) : Move::onto(card, target.cards.back());
  if (shape.foundation == Foundation::none && !target.cards.empty())
    return Move::pair(card, target.cards.back());
  return std::nullopt;
}

bool Gestures::changes_nothing(Move move) const {
  const Stack& source = stacks_.holding(move.card);
  if (move.kind == Move::Kind::cell) return source.role == Stack::Role::cell;
  return move.kind == Move::Kind::space && source.role == Stack::Role::column &&
         source.cards.front() == move.card;
}

std::string Gestures::checked(Move move, int place) const {
  if (const auto rule = game().rules().objection(game().position(), move)) throw IllegalMove(*rule);
  return sitting_.spelt(move, place);
}

Moves finishing_moves(Game game) {
  if (!game.rules().shape().builds() || !game.position().face_down.empty()) return {};
  const auto is_legal = [&](Move move) { return !game.rules().objection(game.position(), move); };
  Moves moves;
  // This many turns go right through the talon, from wherever it stands.
  for (int idle_turns = 0; !game.is_won() && idle_turns < kCards;) {
    std::optional<Card> lowest;
    for (const Card card : building::due(game.position().gone)) {
      if (is_legal(Move::home(card)) && (!lowest || card.rank() < lowest->rank())) lowest = card;
    }
    const Move move = lowest ? Move::home(*lowest) : turn_of(game.position());
    if (!is_legal(move)) break;
    idle_turns = lowest ? 0 : idle_turns + 1;
    game.play(moves.emplace_back(move));
  }
  return game.is_won() ? moves : Moves();
}

}  // namespace cardsmith::patience
