#include "games/helani/explanation_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "cardsmith/cards/names.hpp"
#include "games/helani/grid_text.hpp"
#include "games/helani/phrases.hpp"
#include "games/helani/writer.hpp"
#include "text/figures.hpp"

namespace cardsmith::helani {
namespace {

using namespace draw;

std::string cell_of(const Pick& pick, Card taken) {
  return fmt::format(
      "{}{:<3} {}", pick.card == taken ? '*' : ' ', suit_first(pick.card),
      pick.outcome ? fmt::format("{} ({})", pick.outcome->cost, pick.outcome->cards) : "dead end");
}

void show_turns(Screen& screen, const Explanation& story) {
  screen.end_line();
  screen.paragraph(
      "Each pick, with the whole game's cost (and cards) under best play; * is taken:");
  std::size_t width = 0;
  for (const Turn& turn : story.turns) {
    for (const Pick& pick : turn.picks) {
      width = std::max(width, cell_of(pick, turn.taken).size());
    }
  }
  constexpr std::size_t kIndent = 10;
  const std::size_t gap = kIndent + 4 * width + 6 <= kColumns ? 2 : 1;
  std::size_t step = story.given;
  for (const Turn& turn : story.turns) {
    const bool yours = turn.side == Side::player;
    const Tone tone = yours ? Tone::cyan : Tone::magenta;
    screen.put(0, fmt::format("{:>2} {}", ++step, yours ? "You" : "Helani"));
    std::size_t column = kIndent;
    for (const Pick& pick : turn.picks) {
      screen.put(column, cell_of(pick, turn.taken), pick.card == turn.taken ? tone : Tone::plain);
      column += width + gap;
    }
    screen.end_line();
  }
}

void show_ties(Screen& screen, const std::vector<TieAnswer>& answers) {
  const bool same_total = std::all_of(answers.begin(), answers.end(), [&](const auto& answer) {
    return answer.solution.outcome == answers.front().solution.outcome;
  });
  screen.end_line();
  screen.paragraph(same_total ? "The tie rule changes the answer's path, but not its cards or cost."
                              : "The tie rule changes the answer.");
  for (const TieAnswer& answer : answers) {
    const Solution& best = answer.solution;
    screen.paragraph(fmt::format("With --ties {}: {}{}", name(answer.ties), describe(best.outcome),
                                 best.outcome ? ": " + listed(best.path) : "."));
  }
}

}  // namespace

void show_explanation(Screen& screen, const Explanation& story) {
  const std::span<const Card> path = story.game.path();
  screen.paragraph(describe(story.game.rules()));
  if (story.given > 0) {
    screen.paragraph("Played so far: " + listed(path.first(story.given + 1)));
    if (story.mistake) screen.paragraph(describe(*story.mistake));
  }
  if (story.game.status() == Status::dead_end && !story.turns.empty()) {
    screen.paragraph(
        "You can no longer be sure to reach the end card. Here is one way the game can continue.");
  }
  screen.paragraph(describe(story.game));
  screen.paragraph("Path: " + listed(path));
  screen.end_line();
  show_grid(screen, story.game);
  if (!story.turns.empty()) show_turns(screen, story);
  if (!story.by_ties.empty()) show_ties(screen, story.by_ties);
}

void show_hint(Screen& screen, const std::vector<Pick>& picks) {
  bool can_finish = false;
  for (const Pick& pick : picks) {
    const bool best = is_best(pick, picks);
    can_finish = can_finish || best;
    screen.put(2,
               fmt::format("{:<3} leads to {}{}", suit_first(pick.card), describe(pick.outcome),
                           best ? " (best)" : ""),
               best ? Tone::green : Tone::plain);
    screen.end_line();
  }
  if (!can_finish) screen.paragraph("You can no longer be sure to reach the end card. Try undo.");
}

void show_ending(Screen& screen, const Game& game, const Review& review) {
  show_grid(screen, game);
  screen.end_line();
  screen.paragraph(describe(game));
  screen.paragraph("Your line: " + listed(game.path()));
  screen.paragraph(fmt::format("Score: {} out of 100, against an ideal cost of {}.",
                               text::score_text(review.score), review.ideal.cost),
                   Tone::bold);
  screen.paragraph(review.first_mistake ? describe(*review.first_mistake) : "You made no mistake.");
  screen.paragraph(
      fmt::format("Best line: {} ({})", listed(review.best.path), describe(review.best.outcome)));
}

}  // namespace cardsmith::helani
