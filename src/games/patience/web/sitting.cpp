#include "games/patience/web/sitting.hpp"

#include <algorithm>

#include "cardsmith/patience/player/stand_ins.hpp"
#include "games/patience/history.hpp"
#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

Board board_of(const Rules& rules, const games::Json& request) {
  const auto numbered = [&](DealNumber number) { return Board{rules.numbered(number)}; };
  return games::deal_of<BoardReader>(request, text::Numbering::pysol, numbered, rules.shape(),
                                     ReadOptions{.unknown = Unknown::allowed});
}

WideCardSet seen_among(const WideCardSet& cards, const Game& game) {
  return cards -
         (Sight(game, cards).unknown() - cards_in_view(game.rules().shape(), game.position()));
}

}  // namespace

Sitting::Sitting(const Rules& rules, const games::Json& request)
    : Sitting(rules, board_of(rules, request), request) {}

Sitting::Sitting(const Rules& rules, const Board& board, const games::Json& request)
    : game(rules, board.position),
      redone(game),
      text(board_for_link(rules.shape(), board.position, board.unnamed)),
      is_real(request.value("real", false) || !board.unnamed.empty()),
      stand_ins(board.unnamed),
      unwritten_(board.unnamed) {
  for (const std::string& word : text::split_words(request.value("named", ""))) name(word);
  unknown = is_real ? stand_ins : board.unknown(rules.shape());
  play_history(game, games::string_at(request, "moves"));
  play_history(redone = game, request.value("undone", ""));
  const std::size_t count = redone.history().size();
  if (count == 0 || stand_ins.empty()) return;
  if (!seen_among(stand_ins, redone.after_first(count - 1)).empty() ||
      !seen_among(stand_ins, redone.after_first(0)).empty())
    throw IllegalMove("a move was made before a card in view was named");
}

void Sitting::name(const std::string& word) {
  const Pile all = places();
  const int place = text::number_in(word).value_or(0);
  const std::string start_of_word = std::to_string(place) + ':';
  const std::optional<Card> face = word.starts_with(start_of_word)
                                       ? parse_card(word.substr(start_of_word.size()))
                                       : std::nullopt;
  if (!face || place < 1 || place > std::ssize(all))
    throw std::invalid_argument(text::in_quotes(word) + " does not name a card, as 25:4C does");
  const Card was = all[place - 1];
  if (was.face() == *face) return stand_ins.set(was, false);
  std::optional<Card> card = stand_ins.first_copy_of(*face);
  // Two known cards that were mixed up change places.
  const auto known =
      std::find_if(all.begin(), all.end(), [&](Card each) { return each.face() == *face; });
  if (!card && known != all.end() && !stand_ins.contains(was)) card = *known;
  if (!card) throw std::invalid_argument(rank_first(*face) + " is not among the unknown cards");

  WideCardSet both;
  for (const Card each : {was, *card}) both.set(each);
  Position start = game.start();
  StandIns two(start, both);
  two.put([&](std::size_t i) { return two.cards()[1 - i]; });
  game = Game(game.rules(), start);
  for (WideCardSet* const cards : {&stand_ins, &unwritten_}) {
    const bool had_card = cards->contains(*card);
    cards->set(*card, cards->contains(was));
    cards->set(was, had_card);
  }
  stand_ins.set(*card, false);
}

Pile Sitting::places() const {
  const Position& start = game.start();
  Pile all;
  for (const Pile* const pile : {&start.talon, &start.waste, &start.reserve})
    all.insert(all.end(), pile->begin(), pile->end());
  if (start.top) all.push_back(*start.top);
  for (const std::optional<Card> card : start.cells) {
    if (card) all.push_back(*card);
  }
  for (const Pile& line : start.table) {
    std::copy_if(line.begin(), line.end(), std::back_inserter(all),
                 [&](Card card) { return !start.is_gone(card); });
  }
  return all;
}

WideCardSet Sitting::to_name() const { return seen_among(stand_ins, game); }

WideCardSet Sitting::unknown_at_first() const {
  return is_real ? unwritten_ - cards_in_view(game.rules().shape(), game.start()) : unknown;
}

}  // namespace cardsmith::patience
