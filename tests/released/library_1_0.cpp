// A program written against the headers of release 1.0. It uses every one, and must never be
// edited.
#include <cardsmith/cards/card.hpp>
#include <cardsmith/cards/card_set.hpp>
#include <cardsmith/cards/names.hpp>
#include <cardsmith/clock/deck.hpp>
#include <cardsmith/clock/numbered.hpp>
#include <cardsmith/clock/odds.hpp>
#include <cardsmith/clock/play.hpp>
#include <cardsmith/clock/trace.hpp>
#include <cardsmith/helani/game.hpp>
#include <cardsmith/helani/grid.hpp>
#include <cardsmith/helani/limits.hpp>
#include <cardsmith/helani/numbered.hpp>
#include <cardsmith/helani/player.hpp>
#include <cardsmith/helani/position.hpp>
#include <cardsmith/helani/review.hpp>
#include <cardsmith/helani/rules.hpp>
#include <cardsmith/helani/solver.hpp>
#include <iostream>

namespace {

using namespace cardsmith;

template <class... Values>
void say(const Values&... values) {
  ((std::cout << values << '|'), ...);
  std::cout << '\n';
}

template <class Refusal, class Call>
bool refuses(Call call) {
  try {
    call();
  } catch (const Refusal&) {
    return true;
  }
  return false;
}

void use_cards() {
  constexpr Card kTen(Suit::spades, Rank::ten);
  say(kSuits, kRanks, kCards, kTen.index(), index(kTen.suit()), index(kTen.rank()), Card() < kTen);
  say(letter(Suit::clubs), letter(Rank::ten), face(Rank::ten), symbol(Suit::hearts),
      rank_first(kTen), suit_first(Card::from_index(12)));
  say(parse_card("s10") == kTen, parse_suit("d") == Suit::diamonds, parse_rank("Q") == Rank::queen);
  CardSet set = CardSet::from_bits(6) | kTen;
  set -= Card::from_index(1);
  say(set.bits(), set.size(), set.empty(), set.has_several(), set.contains(kTen),
      set.intersects(CardSet::pack() - set), set.first().index(), set.last().index());
  for (const Card card : set& CardSet::pack()) say(card.index());
}

void use_clock() {
  using namespace cardsmith::clock;
  Deck (*const numbered)(std::uint64_t) = numbered_deck;
  const Deck::Cards cards = numbered(32000).cards();
  const Deck deck(cards);
  say(deck == numbered_deck(32000), rank_first(deck.dealt(kCentre, kPileSize - 1)),
      Deck::place(Rank::ace, 1));
  say(refuses<std::invalid_argument>([] { return Deck(Deck::Cards()); }),
      refuses<std::invalid_argument>([] { return numbered_deck(0); }));
  const auto [exposed, last, draw] = solve(deck, Rules::relaxed);
  say(exposed, rank_first(last), face(draw.value()), solve(deck).won(),
      play_fullest_pile(deck).exposed);
  const Trace story = trace(deck, Rules::relaxed);
  const Move move = story.moves.at(1);
  say(story.result == trace_with_draw(deck, Rank::two).result, story.classic_moves, face(move.from),
      rank_first(move.card), trace(deck).face_down[1].size(), story.loops.size(),
      story.draws.size());
  say(chance_to_win() == Fraction{1, 13}, chance_to_win(Rules::relaxed).to_string(),
      chance_to_expose(44).to_double());
}

void use_helani() {
  using namespace cardsmith::helani;
  Deal (*const numbered)(std::uint64_t, DealOptions) = numbered_deal;
  const Deal::Costs costs = numbered(7, {.max_cost = 20, .allow_ties = true}).costs();
  const Deal deal(numbered_deal(1).start(), numbered_deal(1).end(), costs);
  say(kMaxCost, deal.cost(deal.end()), deal == numbered_deal(1), neighbours(deal.start()).bits());

  const Rules rules{.opponent = Opponent::greedy, .ties = Ties::last, .count_start = true};
  Solver solver(Limits{.table_bytes = 1 << 20, .should_stop = [] { return false; }});
  Game game(deal, rules);
  for (const Pick& pick : solver.picks(game)) {
    say(suit_first(pick.card), pick.outcome.value_or(Total()).cost,
        is_best(pick, solver.picks(game)));
  }
  say(refuses<IllegalPick>([&] { game.play(game.deal().start()); }), game.undo());
  game.play(game.picks().last());
  say(game.turn() == Side::helani, game.side_at(1) == Side::player, game.unused().size(),
      game.rules().count_start, is_better(solver.outcome(Game(deal, rules)), solver.outcome(game)));
  while (game.status() == Status::playing) game.play(solver.best_pick(game));
  const Review found = review(game, solver);
  const Mistake mistake = first_mistake(game, solver).value();
  const Turn turn = review_turns(game, solver, 1).front();
  say(game.status() == Status::finished, game.total().cards, game.path().size(), found.score,
      score(game, ideal_total(deal, rules, solver)), found.ideal.cost, found.best.path.size());
  say(found.first_mistake->turn, suit_first(mistake.taken.card), suit_first(mistake.better.card),
      turn.side == Side::helani, suit_first(turn.taken), turn.picks.size());

  const Solution alone = solve(deal, {Opponent::none, Ties::worst});
  say(alone.outcome->cost, solver.solve(Game(deal, {Opponent::greedy, Ties::first})).path.size(),
      solver.nodes() > 0);
  Solver stopped({.should_stop = [] { return true; }});
  say(refuses<SearchStopped>([&] { stopped.solve(Game(numbered_deal(2), {Opponent::perfect})); }));
  Player player(numbered_deal(1));
  say(suit_first(player.reply(deal.start())));
}

}  // namespace

int main() {
  use_cards();
  use_clock();
  use_helani();
}
