// All that is said about a position of a patience, as text, as JSON and as a figure.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "cardsmith/patience/notation.hpp"
#include "cardsmith/patience/review.hpp"
#include "draw/screen.hpp"
#include "draw/svg.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/show/table_text.hpp"

namespace cardsmith::patience {

struct Explanation {
  Explanation(Game played, Solver& solver, Notation written = Notation::cards)
      : game(std::move(played)),
        ahead(look_ahead(game, solver)),
        behind(review(game, ahead.best.outcome(), solver)),
        notation(written) {}

  Game game;
  Outlook ahead;
  Review behind;
  /// For the options and the line. A sentence always names cards.
  Notation notation;
};

/// `note` is the variant's.
void show_explanation(draw::Screen& screen, const Explanation& story, const Hindsight& hindsight,
                      std::string_view note);
/// Where each move leads, unless it changes nothing.
void show_options(draw::Screen& screen, const Game& game, const Outlook& outlook,
                  Notation notation = Notation::cards);
/// A line of moves from where the game stands.
void show_line(draw::Screen& screen, const Game& game, const Moves& line,
               Notation notation = Notation::cards);

/// One line.
std::string explanation_json(const Explanation& story, const Hindsight& hindsight,
                             const text::DealName& name);

struct Caption {
  /// The variant's.
  std::string_view note;
  bool numbers_moves = false;
};

/// The table with its best line.
std::string diagram(const Explanation& story, Caption caption, draw::Frame frame);
/// The table alone.
std::string diagram(const Game& game, View view, draw::Frame frame,
                    const WideCardSet& unknown = {});

}  // namespace cardsmith::patience
