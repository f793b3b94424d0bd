#include "games/patience/history.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::patience {
namespace {

/// Adds a count to a move to a space, if Microsoft's FreeCell would move fewer cards.
std::string as_microsoft_means(const Game& game, const std::string& word) try {
  const std::optional<Move> move = read_move(game, word, Notation::catalog);
  if (word.size() != 2 || !move || move->kind != Move::Kind::space) return word;
  const Position& position = game.position();
  const std::size_t most =
      1 + std::count(position.cells.begin(), position.cells.end(), std::nullopt);
  return whereabouts(position, move->card).pile.size() > most ? fmt::format("{}v{}", word, most)
                                                              : word;
} catch (const IllegalMove&) {
  return word;
}

}  // namespace

Replay::Replay(Game game, Notation notation) : notation_(notation) {
  readings_.push_back({std::move(game), false});
  if (notation == Notation::catalog) readings_.push_back({readings_[0].game, true});
}

void Replay::play(const TypedMoves& moves) {
  for (const std::string& word : moves) {
    ++words_;
    for (std::size_t i = readings_.size(); i-- > 0;) {
      Game& game = readings_[i].game;
      try {
        play_move(game, readings_[i].is_microsofts ? as_microsoft_means(game, word) : word,
                  notation_);
      } catch (const IllegalMove& illegal) {
        // The moves that are not written make it hard to find one by its number.
        const std::string place =
            notation_ == Notation::catalog ? fmt::format(" (word {})", words_) : "";
        if (readings_.size() == 1)
          throw IllegalMove(
              fmt::format("move {}{}: {}", game.history().size() + 1, place, illegal.what()));
        readings_.erase(readings_.begin() + i);
      }
    }
  }
}

const Game& Replay::game() const {
  const bool only_last_won = readings_.back().game.is_won() && !readings_.front().game.is_won();
  return (only_last_won ? readings_.back() : readings_.front()).game;
}

void play_history(Game& game, const TypedMoves& moves, Notation notation) {
  if (moves.empty()) return;
  Replay replay(game, notation);
  replay.play(moves);
  game = replay.game();
}

std::runtime_error bad_move_after(std::string_view deal, const IllegalMove& refusal) {
  return std::runtime_error(fmt::format("--after, {}, {}", deal, refusal.what()));
}

}  // namespace cardsmith::patience
