#include "games/patience/explain/phrases.hpp"

#include <fmt/format.h>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

std::string cards(int count) { return text::counted(count, "card"); }

std::string name_of_start(const Game& game) {
  return is_as_dealt(game.rules().shape(), game.start()) ? "deal" : "position";
}

std::string describe_unjudged(std::size_t moves, Outcome now, const Review& review) {
  const std::size_t sound = review.sound_moves;
  const std::string rest = sound + 1 == moves ? fmt::format("move {}", moves)
                                              : fmt::format("moves {} to {}", sound + 1, moves);
  std::string words = sound == 0 ? "" : fmt::format("There was no mistake up to move {}. ", sound);
  if (now.result == Result::unknown || review.best.result == Result::unknown)
    return words + fmt::format("A search gave up, so {} could not be judged.", rest);
  return words +
         fmt::format("There was a mistake in {}, but a search gave up before it was found.", rest);
}

}  // namespace

std::string describe(const Game& game, Outcome outcome) {
  if (game.is_won()) return "The game is won.";
  if (game.legal_moves().empty()) {
    return outcome.left ? fmt::format("The game is lost, with {} left.", cards(*outcome.left))
                        : "The game is lost: there is no move.";
  }
  const std::string subject =
      game.history().empty() ? "This " + name_of_start(game) : "From here, the game";
  if (outcome.result == Result::unknown)
    return fmt::format("{} is undecided: the search gave up.", subject);
  if (outcome.result == Result::won) return fmt::format("{} can be won.", subject);
  return fmt::format(
      "{} cannot be won.{}", subject,
      outcome.left ? fmt::format(" Best play leaves {}.", cards(*outcome.left)) : "");
}

std::string describe(const Game& game, const Mistake& mistake, Spelling spell) {
  const auto [turn, taken, better] = mistake;
  const Game before = game.after_first(turn);
  const std::string move =
      fmt::format("Move {}, {},", turn + 1, write_move(before, taken.move, Notation::cards, spell));
  const std::string instead = write_move(before, better.move, Notation::cards, spell);
  const std::optional<int> left = taken.outcome.left;
  if (better.outcome.result == Result::won) {
    return fmt::format("{} lost the game{}. The move {} would have led to a win.", move,
                       left ? fmt::format(": best play after it leaves {}", cards(*left)) : "",
                       instead);
  }
  const int fewest = better.outcome.left.value();
  return fmt::format("{} cost {}: best play after it leaves {}. The move {} would have left {}.",
                     move, cards(left.value() - fewest), *left, instead, fewest);
}

std::string describe(const Game& game, Outcome now, const Review& review, Spelling spell) {
  const std::size_t moves = game.history().size();
  if (moves == 0) return "";
  if (review.first_mistake) return describe(game, *review.first_mistake, spell);
  if (review.sound_moves < moves) return describe_unjudged(moves, now, review);
  return fmt::format("No move was a mistake{}.",
                     review.best.result == Result::lost
                         ? ": this " + name_of_start(game) + " could never be won"
                         : "");
}

}  // namespace cardsmith::patience
