#include "cardsmith/pyramid/games.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/patience/talon.hpp"
#include "cardsmith/pyramid/player.hpp"
#include "cardsmith/pyramid/search.hpp"
#include "cardsmith/pyramid/shortest.hpp"

namespace cardsmith::pyramid {
namespace {

using namespace patience;

Shape triangle(int passes) {
  constexpr int kRows = 7;
  std::vector<std::vector<int>> rows(kRows);
  for (int row = 0; row < kRows; ++row) {
    for (int i = 0; i <= row; ++i) rows[row].push_back(kRows - 1 - row + 2 * i);
  }
  Shape shape = Shape::rows(rows, Foundation::none);
  shape.shows_talon_top = true;
  shape.description.passes = passes;
  return shape;
}

int points(Card card) { return index(card.rank()) + 1; }

class Rules final : public patience::Rules {
 public:
  Rules(int passes, Clear clear) : patience::Rules(triangle(passes)), clear_(clear) {}

  int cards_left(const Position& position) const override {
    return (clear_ == Clear::all ? CardSet::pack() - position.gone : position.on_table()).size();
  }

  Moves candidates(const Position& position) const override {
    Moves moves;
    const CardSet cards = in_play(position);
    for (const Card card : cards) {
      if (points(card) == kRanks) moves.push_back(Move::take(card));
      for (const Card other : cards) {
        if (card < other && points(card) + points(other) == kRanks)
          moves.push_back(Move::pair(card, other));
      }
    }
    moves.push_back(turn_of(position));
    return moves;
  }

  std::optional<std::string> objection(const Position& position, Move move) const override {
    if (is_turn(move)) return objection_to_turn(position, move, passes());
    const bool is_pair = move.kind == Move::Kind::pair;
    if (!is_pair && move.kind != Move::Kind::take)
      return "a move in this game names a king or a pair, such as KS or 6H+7C";
    if (!is_pair && points(move.card) != kRanks)
      return rank_first(move.card) +
             " cannot go alone: only a king can, and other cards go in pairs, such as 6H+7C";
    if (const int total = points(move.card) + points(move.other); is_pair && total != kRanks)
      return rank_first(move.card) + " and " + rank_first(move.other) + " total " +
             std::to_string(total) + ", not 13";
    const CardSet out_of_reach = removed_by(move) - in_play(position);
    if (out_of_reach.empty()) return std::nullopt;
    return why_not_free(shape(), position, out_of_reach.first());
  }

  std::string why_stuck(const Position& position, Card card) const override {
    if (!in_play(position).contains(card)) return why_not_free(shape(), position, card);
    return rank_first(card) + " has no partner: no " + face(Rank(kRanks - points(card) - 1)) +
           " is free to make 13";
  }

  void play(Position& position, Move move) const override {
    if (is_turn(move)) {
      turn_talon(position, 1, passes());
    } else {
      position.gone |= removed_by(move);
      for (Pile* const pile : {&position.talon, &position.waste})
        std::erase_if(*pile, [&](Card card) { return position.gone.contains(card); });
    }
  }

  std::optional<Line> search(const Position& position, Goal goal, Budget& budget) const override {
    const Layout layout(shape(), position, clear_);
    std::optional<Line> line = best_pairs(layout, goal, budget);
    if (!line) return line;
    line->moves = spelt_out(position, line->moves, Kings::all);
    if (goal != Goal::brief || line->left > 0) return line;
    budget.settle_for(line);
    return Line{spelt_out(position, shortest_win(layout, budget), Kings::on_table)};
  }

  std::unique_ptr<Player> new_player() const override { return pyramid::new_player(*this, clear_); }

 private:
  /// Which kings a search leaves out of its line.
  enum class Kings : std::uint8_t { on_table, all };

  int passes() const { return shape().description.passes; }

  static CardSet removed_by(Move move) {
    return move.kind == Move::Kind::pair ? CardSet(move.card) | move.other : move.card;
  }

  CardSet in_play(const Position& position) const {
    CardSet cards = free_cards(shape(), position);
    if (!position.talon.empty()) cards |= position.talon.front();
    if (!position.waste.empty()) cards |= position.waste.back();
    return cards;
  }

  /// Adds the moves that the search leaves out: kings as they appear, and the draws and redeals
  /// that bring each pair into play, and at last each king that counts.
  Moves spelt_out(Position position, const Moves& pairs, Kings left_out) const {
    CardSet kings;
    for (int suit = 0; suit < kSuits; ++suit) kings |= Card(Suit(suit), Rank::king);
    const auto has_king = [&](const Pile& pile) {
      return std::any_of(pile.begin(), pile.end(), [&](Card card) { return kings.contains(card); });
    };
    Moves moves;
    for (auto pair = pairs.begin();;) {
      const bool is_done = pair == pairs.end();
      const bool may_redeal = redeals_left(position, passes()) > 0;
      const bool leaves_stock = left_out == Kings::on_table || (is_done && clear_ == Clear::table);
      const CardSet cards = leaves_stock ? free_cards(shape(), position) : in_play(position);
      const bool awaits_king = clear_ == Clear::all && (has_king(position.talon) ||
                                                        (may_redeal && has_king(position.waste)));
      if (cards.intersects(kings)) {
        moves.push_back(Move::take((cards & kings).first()));
      } else if (is_done && !awaits_king) {
        return moves;
      } else if (!is_done && (removed_by(*pair) - in_play(position)).empty()) {
        moves.push_back(*pair++);
      } else if (!objection(position, turn_of(position))) {
        moves.push_back(turn_of(position));
      } else {
        throw std::logic_error("the search chose a pair that never comes into play");
      }
      play(position, moves.back());
    }
  }

  Clear clear_;
};

template <Clear kClear>
const Rules& with_passes(int passes) {
  static const std::array<Rules, kMostPasses> all{Rules(1, kClear), Rules(2, kClear),
                                                  Rules(3, kClear)};
  if (passes < 1 || passes > kMostPasses)
    throw std::invalid_argument("Pyramid has 1, 2 or 3 passes");
  return all[passes - 1];
}

}  // namespace

const patience::Rules& rules(int passes) { return with_passes<Clear::table>(passes); }

const patience::Rules& clearing_all(int passes) { return with_passes<Clear::all>(passes); }

}  // namespace cardsmith::pyramid
