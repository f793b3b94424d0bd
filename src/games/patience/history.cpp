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

bool is_legal_in_catalog(Game game, const TypedMoves& moves) try {
  play_history(game, moves, Notation::catalog);
  return has_catalog_notation(game.rules().shape());
} catch (const IllegalMove&) {
  return false;
}

}  // namespace

Replay::Replay(Game game, Notation notation)
    : notation_(notation), moves_before_(game.history().size()) {
  readings_.push_back({std::move(game), false});
  if (notation == Notation::catalog) readings_.push_back({readings_[0].game, true});
}

void Replay::play(const TypedMoves& moves) {
  for (const std::string& word : moves) {
    words_.push_back(word);
    for (std::size_t i = readings_.size(); i-- > 0;) {
      Game& game = readings_[i].game;
      try {
        play_move(game, readings_[i].is_microsofts ? as_microsoft_means(game, word) : word,
                  notation_);
      } catch (const IllegalMove& illegal) {
        if (readings_.size() == 1) throw placed(illegal);
        readings_.erase(readings_.begin() + i);
      }
    }
  }
}

IllegalMove Replay::placed(const IllegalMove& illegal) const {
  const std::size_t number = game().history().size() + 1;
  // The moves that are not written make it hard to find one by its number.
  if (notation_ == Notation::catalog)
    return IllegalMove{fmt::format("move {} (word {}): {}", number, words_.size(), illegal.what())};
  const bool suits_catalog = is_standard_move(game().rules().shape(), words_.back()) &&
                             is_legal_in_catalog(game().after_first(moves_before_), words_);
  return IllegalMove{
      fmt::format("move {}: {}{}", number, illegal.what(),
                  suits_catalog ? "; a published solution may need --notation catalog" : "")};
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
