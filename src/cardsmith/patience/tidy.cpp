#include "cardsmith/patience/tidy.hpp"

#include <algorithm>
#include <span>

#include "cardsmith/patience/ranks.hpp"
#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::patience {
namespace {

/// Follows a line from which a move is missing, as well as it can.
class Understudy {
 public:
  Understudy(const Rules& rules, Position position)
      : rules_(rules), position_(std::move(position)) {}

  /// A move that is not legal is put off if it goes home, and is otherwise left out. Gives nothing
  /// unless so few cards are left.
  std::optional<Moves> follow(std::span<const Move> line, int most_left) {
    constexpr int kMostMisses = 3;
    int misses = 0;
    for (const Move move : line) {
      if (make(move)) {
        std::erase_if(put_off_, [&](Move late) { return make(late); });
        if (rules_.cards_left(position_) <= most_left) break;
      } else if (++misses > kMostMisses) {
        break;
      } else if (move.kind == Move::Kind::home) {
        put_off_.push_back(move);
      }
    }
    return rules_.cards_left(position_) <= most_left ? std::optional(made_) : std::nullopt;
  }

 private:
  /// Or else a move that is written the same, with other copies of its cards.
  bool make(Move move) {
    if (make_if_legal(move)) return true;
    if (!rules_.shape().description.repeats_cards() || !move.names_card()) return false;
    const Moves others = rules_.candidates(position_);
    return std::any_of(others.begin(), others.end(), [&](Move other) {
      return other.kind == move.kind && other.card.face() == move.card.face() &&
             other.other.face() == move.other.face() && make_if_legal(other);
    });
  }

  bool make_if_legal(Move move) {
    if (rules_.objection(position_, move)) return false;
    rules_.play(position_, made_.emplace_back(move));
    return true;
  }

  const Rules& rules_;
  Position position_;
  Moves made_;
  Moves put_off_;
};

/// Leaves out the first move, or sends its card straight home.
std::optional<Moves> shortened_at_start(const Rules& rules, const Position& position,
                                        std::span<const Move> line, int most_left) {
  if (auto rest = Understudy(rules, position).follow(line.subspan(1), most_left)) return rest;
  const Move home = Move::home(line[0].card);
  if (!rules.shape().builds() || !line[0].names_card() || line[0] == home ||
      rules.objection(position, home))
    return std::nullopt;
  Moves changed(line.begin(), line.end());
  changed[0] = home;
  const auto rest = Understudy(rules, position).follow(changed, most_left);
  return rest && rest->size() < line.size() ? rest : std::nullopt;
}

Position after(const Rules& rules, Position position, const Moves& line) {
  for (const Move move : line) rules.play(position, move);
  return position;
}

}  // namespace

bool changes_nothing(const Game& game, Move move) {
  if (!move.fills_place()) return false;
  const Position& position = game.position();
  const Whereabouts from = whereabouts(position, move.card);
  if (move.kind == Move::Kind::cell) return from.kind == Whereabouts::Kind::cell;
  return from.kind == Whereabouts::Kind::column &&
         position.table[from.index].front() == move.card &&
         !order_of_columns_matters(game.rules().shape(), position);
}

std::optional<Move> next_move_home(const Rules& rules, const Position& position) {
  std::optional<Move> lowest;
  for (const Move move : rules.candidates(position)) {
    if (move.kind != Move::Kind::home) continue;
    const bool is_lower =
        !lowest || height(move.card, position.base) < height(lowest->card, position.base);
    if (is_lower && !rules.objection(position, move)) lowest = move;
  }
  return lowest;
}

Moves all_moves_home(const Rules& rules, Position position) {
  Moves moves;
  while (const std::optional<Move> move = next_move_home(rules, position))
    rules.play(position, moves.emplace_back(*move));
  return moves;
}

Moves tidied(const Rules& rules, const Position& start, Moves line) {
  int left = rules.cards_left(after(rules, start, line));
  for (std::size_t length = SIZE_MAX; line.size() < length;) {
    length = line.size();
    Position position = start;
    for (std::size_t at = 0; at < line.size();) {
      const auto end_with = [&](const Moves& rest) {
        line.resize(at);
        line.insert(line.end(), rest.begin(), rest.end());
        left = rules.cards_left(after(rules, position, rest));
      };
      if (left == 0 && position.talon.empty()) {
        const Moves home = all_moves_home(rules, position);
        if (rules.cards_left(after(rules, position, home)) == 0) {
          end_with(home);
          break;
        }
      }
      if (const auto rest =
              shortened_at_start(rules, position, std::span(line).subspan(at), left)) {
        end_with(*rest);
      } else {
        rules.play(position, line[at++]);
      }
    }
  }
  return line;
}

}  // namespace cardsmith::patience
