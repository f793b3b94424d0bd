// Advice, and a look back at a player's moves, as text and as JSON.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/patience/hindsight.hpp"
#include "draw/screen.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::patience {

/// It names the cards that the player knows, and no others.
void show_sight(draw::Screen& screen, const Sight& sight);

/// A card that is in view, and where the player should look for it.
struct Question {
  Card stand_in;
  std::string place;
};

/// The next card to name. Those of one stack come in the order that they were put there.
std::optional<Question> next_question(const Sight& sight);

/// One row of a list of moves.
void show_option(draw::Screen& screen, std::string_view move, std::string_view outcome,
                 bool is_best);

void show_advice(draw::Screen& screen, const Sight& sight, const Advice& advice);
/// One line.
std::string advice_json(const Sight& sight, const Advice& advice, const text::DealName& name);

/// As in "about 41%". An estimate is never shown as certain.
std::string chance_in_words(const Prospect& prospect);
/// To three places, which is more than any estimate is good for.
double rounded(double chance);

/// What a player could have known about the moves so far.
struct Hindsight {
  /// For a game of which only the turns are known.
  Hindsight(std::vector<Turn> played, Adviser& adviser);
  Hindsight(const Game& game, const WideCardSet& unknown_at_start, const Review& review,
            Solver& solver);

  bool has_news() const { return blame || (!turns.empty() && turns[0].sight.has_secrets()); }

  std::vector<Turn> turns;
  std::optional<Blame> blame;
  std::optional<Comparison> costliest;
};

/// It has no blank line, so a reader of boards skips all of it.
void show_hindsight(draw::Screen& screen, const Hindsight& hindsight);
/// Adds to the JSON of an explanation.
void add_hindsight(text::Json& explanation, const Hindsight& hindsight);

}  // namespace cardsmith::patience
