#include "games/patience/line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <utility>

#include "cardsmith/patience/tidy.hpp"

namespace cardsmith::patience {
namespace {

bool wins_by_going_home(Game game) {
  for (const Move move : all_moves_home(game.rules(), game.position())) game.play(move);
  return game.is_won();
}

}  // namespace

std::string line_in_words(const Game& game, const Moves& line, Notation notation) {
  return fmt::format("{}", fmt::join(write_line(game, line, notation), " "));
}

std::vector<NumberedWord> abridged(Game game, const Moves& line, Notation notation,
                                   Spelling spell) {
  std::vector<NumberedWord> words;
  // Where "home" could stand for the rest: the words before it, and the game there.
  std::optional<std::pair<std::size_t, Game>> rest;
  int draws = 0;
  for (const std::string& written : write_line(game, line, notation)) {
    const Move move = read_move(game, written, notation).value();
    if (move.kind != Move::Kind::home) rest.reset();
    if (move.kind == Move::Kind::home && !rest) rest.emplace(words.size(), game);
    draws = move == Move::draw() ? draws + 1 : 0;
    if (draws > 1) {
      words.back().word = fmt::format("{}*{}", written, draws);
    } else {
      words.push_back({game.history().size() + 1, write_move(game, move, notation, spell)});
    }
    play_written(game, move, notation);
  }
  if (game.is_won() && rest && rest->first + 1 < words.size() && wins_by_going_home(rest->second)) {
    words.resize(rest->first + 1);
    words.back().word = "home";
  }
  return words;
}

std::string line_for_people(const Game& game, const Moves& line, Notation notation) {
  std::string text;
  for (const NumberedWord& each : abridged(game, line, notation))
    text += (text.empty() ? "" : " ") + each.word;
  return text;
}

}  // namespace cardsmith::patience
