// A program written against the headers that release 1.1 added. It uses every one, and must never
// be edited. It prints no line of a search, since those may change.
#include <cardsmith/cards/names.hpp>
#include <cardsmith/cards/numbered.hpp>
#include <cardsmith/cards/pack.hpp>
#include <cardsmith/freecell/games.hpp>
#include <cardsmith/golf/games.hpp>
#include <cardsmith/klondike/games.hpp>
#include <cardsmith/patience/game.hpp>
#include <cardsmith/patience/move.hpp>
#include <cardsmith/patience/position.hpp>
#include <cardsmith/patience/review.hpp>
#include <cardsmith/patience/rules.hpp>
#include <cardsmith/patience/shape.hpp>
#include <cardsmith/patience/solver.hpp>
#include <cardsmith/pyramid/games.hpp>
#include <iostream>

namespace {

using namespace cardsmith;
using namespace cardsmith::patience;

template <class... Values>
void say(const Values&... values) {
  ((std::cout << values << '|'), ...);
  std::cout << '\n';
}

template <class Refusal = std::invalid_argument, class Call>
bool refuses(Call call) {
  try {
    call();
  } catch (const Refusal&) {
    return true;
  }
  return false;
}

std::string spelt(const Pile& cards) {
  std::string text;
  for (const Card card : cards) text += rank_first(card);
  return text;
}

constexpr Card kSix(Suit::spades, Rank::six);
constexpr Card kSeven(Suit::hearts, Rank::seven);

void use_numbers() {
  const DealNumber number = DealNumber::parse("#ms12").value();
  say(number.to_string(), number.is_microsoft(), static_cast<int>((number + 3).value()),
      DealNumber(7).last().to_string(), number == 12, refuses([] { return DealNumber(0); }));
  const auto shuffle = numbered_pack;
  const Pack::Cards cards = shuffle(32000).cards();
  const Spelling spell = pictured;
  say(spelt({cards.begin(), cards.end()}), Pack(cards) == numbered_pack(32000), spell(kSeven),
      is_red(Suit::hearts), refuses([] { return Pack(Pack::Cards()); }));
}

void use_moves() {
  const auto to_cell = Move::to_cell;
  const auto to_space = Move::to_space;
  const Moves moves{Move::take(kSix), Move::pair(kSeven, kSix), Move::draw(),
                    Move::redeal(),   Move::onto(kSix, kSeven), to_cell(kSix),
                    to_space(kSix),   Move::home(kSix)};
  say(to_string(moves), to_string(moves[4], suit_first), parse_move("6S-7").has_value());
  for (const Move move : moves) {
    const auto [kind, card, other] = move;
    say(static_cast<int>(kind), card.index(), other.index(), parse_move(to_string(move)) == move,
        Move{kind, card, other} == move);
  }
  say(moves[5] == Move{.kind = Move::Kind::cell, .card = kSix});
}

void say_shape(const Shape& shape) {
  say(shape.in_rows, shape.lengths.size(), shape.lengths.back(), static_cast<int>(shape.foundation),
      shape.base.has_value(), shape.cells, shape.hides_covered_cards, shape.shows_talon_top,
      shape.builds(), shape.has_face_down_cards(), shape.talon());
  std::uint64_t sum = 0;
  for (const auto& [line, index, x, covered_by, is_face_down] : shape.places)
    sum = (((sum * 31 + line) * 31 + index) * 31 + x) * 31 + covered_by + (is_face_down ? 1 : 0);
  say(shape.places.size(), sum);
}

void use_shapes() {
  say_shape(Shape::columns(5, 23, Foundation::dealt).based_on(kSix));
  say_shape(Shape::columns(8, kCards, Foundation::home).with_cells(6));
  say_shape(Shape::rows({{1}, {0, 2}}, Foundation::empty).hiding_covered_cards());
  say_shape(Shape::staircase(5));
  const Shape shape = Shape::rows({{1}, {0, 2}}, Foundation::none);
  const auto deal = dealt;
  const Position position = deal(shape, with_last(numbered_pack(1), kSix));
  const PlaceSet filled = filled_places(shape, position);
  say(filled, free_cards(shape, position).bits(), rank_first(position.at(shape.places[0])),
      spelt(position.talon), why_not_free(shape, position, position.table[0][0]).empty());
}

void use_rules(const Rules& rules) {
  say_shape(rules.shape());
  Game game(rules, DealNumber(3));
  say(game.start() == rules.numbered(3), Game(rules, numbered_pack(3)).start() == game.start(),
      rules.deal(numbered_pack(3)) == game.start(), to_string(game.legal_moves()));
  const Solution best = solve(game);
  say(to_string(best.result), best.left.value_or(-1), best.shortage == Shortage::none,
      best.positions > 0, decide(game).result == best.result);
  Game ended = game;
  for (const Move move : best.moves) ended.play(move);
  say(ended.is_won(), ended.cards_left(), ended.after_first(0).position() == game.position());

  for (std::size_t turn = 0; turn < 30 && !game.legal_moves().empty(); ++turn)
    game.play(game.legal_moves().at(turn % game.legal_moves().size()));
  Position position = game.position();
  const bool is_undone = game.undo();
  say(to_string(game.history()), is_undone, &game.rules() == &rules);
  say(spelt(position.table.back()), position.gone.bits(), position.top.value_or(Card()).index(),
      spelt(position.talon), spelt(position.waste), position.redeals, position.cells.size(),
      position.face_down.bits(), position.on_table().bits(), rules.cards_left(position));
  position = game.position();
  const Move move = game.legal_moves().front();
  say(rules.objection(position, move).has_value(), rules.candidates(position).empty(),
      refuses<IllegalMove>([&] { game.play(Move::onto(kSix, kSix)); }),
      refuses<std::out_of_range>([&] { game.after_first(99); }));
  rules.play(position, move);
  validate(rules.shape(), position);
  position.table.pop_back();
  say(refuses([&] { validate(rules.shape(), position); }),
      refuses([&] { return Game(rules, position); }));
}

void use_a_composed_position() {
  const Card king(Suit::spades, Rank::king);
  const Card queen(Suit::spades, Rank::queen);
  Position position{.table = {{}, {queen, king}, {}, {}, {}, {}, {}},
                    .gone = CardSet::pack() - king - queen,
                    .face_down = queen};
  const Game game(klondike::rules(), position);
  say(to_string(game.legal_moves()), to_string(solve(game).result),
      game.rules().why_stuck(position, queen).empty());
  position.table.emplace_back();
  position.face_down = {};
  position.cells.resize(freecell::kMostCells);
  say(solve_briefly(Game(freecell::rules(), position)).left.value());
}

void use_reviews() {
  Game game(golf::rules(), 2);
  for (int draws = 0; draws < 6; ++draws) game.play(Move::draw());
  Solver solver(Limits{.positions = 10'000'000, .bytes = 64 << 20});
  const auto [best, options] = look_ahead(game, solver);
  for (const auto& [move, outcome] : options) say(to_string(move), outcome.left.value());
  const Review found = review(game, best.outcome(), solver);
  const Mistake mistake = found.first_mistake.value();
  const Option better = mistake.better;
  say(found.best == Outcome{Result::won, 0}, found.sound_moves, mistake.turn,
      to_string(mistake.taken.move), better.move == found.better_line.front());
  say(solver.solve(game).left.value(), solver.solve_briefly(game).left.value(),
      solver.decide(game).result == Result::lost, solver.solve_each({game, game}).size());
  const Game hard(klondike::rules(), 1);
  say(solve(hard, {.positions = 1}).shortage == Shortage::positions,
      solve(hard, {.bytes = 1}).shortage == Shortage::bytes,
      solve(hard, {.should_stop = [] { return true; }}).shortage == Shortage::stopped,
      to_string(Result::unknown), Line{.moves = {}, .left = 2}.left, static_cast<int>(Goal::brief));
}

}  // namespace

int main() {
  use_numbers();
  use_moves();
  use_shapes();
  for (const Rules* const rules :
       {&golf::rules(), &golf::rules(golf::Variant::dead_king),
        &golf::rules(golf::Variant::relaxed), &golf::tripeaks(), &golf::black_hole(),
        &golf::all_in_a_row(), &pyramid::rules(1), &pyramid::rules(pyramid::kMostPasses),
        &freecell::rules(), &freecell::rules(2), &klondike::rules(), &klondike::rules(1)})
    use_rules(*rules);
  use_a_composed_position();
  use_reviews();
}
