// All that is said about a position of a patience, as text, as JSON and as a figure.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "cardsmith/patience/review.hpp"
#include "draw/screen.hpp"
#include "draw/svg.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/show/table_text.hpp"

namespace cardsmith::patience {

struct Explanation {
  Explanation(Game played, Solver& solver)
      : game(std::move(played)),
        ahead(look_ahead(game, solver)),
        behind(review(game, ahead.best.outcome(), solver)) {}

  Game game;
  Outlook ahead;
  Review behind;
};

/// `note` is the variant's.
void show_explanation(draw::Screen& screen, const Explanation& story, const Hindsight& hindsight,
                      std::string_view note);
/// Where each legal move leads.
void show_options(draw::Screen& screen, const Game& game, const Outlook& outlook);
/// A line of moves from where the game stands.
void show_line(draw::Screen& screen, const Game& game, const Moves& line);

/// One line.
std::string explanation_json(const Explanation& story, const Hindsight& hindsight,
                             std::string_view label);

/// The table with its best line.
std::string diagram(const Explanation& story, std::string_view note, draw::Frame frame);
/// The table alone.
std::string diagram(const Game& game, View view, draw::Frame frame);

}  // namespace cardsmith::patience
