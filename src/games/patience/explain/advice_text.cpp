#include "games/patience/explain/advice_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cardsmith/patience/notation.hpp"
#include "games/patience/show/table_text.hpp"

namespace cardsmith::patience {
namespace {

using namespace draw;

std::string written(const Sight& sight, Move move) { return write_move(sight.as_game(), move); }

Layout layout_of(const Sight& sight) {
  Layout layout(sight.as_game());
  layout.hidden = sight.unknown();
  return layout;
}

std::string headline(const Sight& sight, const Advice& advice) {
  if (sight.as_game().is_won()) return "none, since the game is won.";
  if (advice.options.empty()) return "none, since there is no move.";
  const bool is_lost = advice.options[0].is_proved && advice.options[0].chance == 0;
  if (!advice.move)
    return is_lost ? "none, since no move wins."
                   : "none, since no way was found to a win or to a new card.";
  return written(sight, *advice.move) +
         (is_lost ? ", which leaves the fewest cards. No move wins." : ".");
}

std::string blame_in_words(const Blame& blame, const Sight& sight) {
  const auto& [turn, taken, other] = blame.chances;
  if (!sight.has_secrets()) return "That was bad play, since every card was known.";
  return fmt::format(
      "That was bad {}. For a player who could not see the hidden cards, the chance of a win was "
      "{} "
      "with {}, and {} with {}.",
      blame.is_luck ? "luck" : "play", chance_in_words(taken), written(sight, taken.move),
      chance_in_words(other), written(sight, other.move));
}

void show_table_before(Screen& screen, const std::vector<Turn>& turns, std::size_t turn) {
  screen.paragraph(fmt::format("Looking back, this was the table before move {}:", turn + 1),
                   Tone::bold);
  show_table(screen, layout_of(turns[turn].sight), View::players, Spacing::tight);
}

text::Json json_of(const Comparison& moves, const std::vector<Turn>& turns) {
  const auto prospect = [&](const Prospect& each) {
    return text::Json{{"move", written(turns[moves.turn].sight, each.move)},
                      {"chance", rounded(each.chance)}};
  };
  return {
      {"move", moves.turn + 1}, {"taken", prospect(moves.taken)}, {"other", prospect(moves.other)}};
}

}  // namespace

std::string chance_in_words(const Prospect& prospect) {
  if (prospect.is_proved) return prospect.chance > 0 ? "100%" : "0%";
  const long percent = std::lround(100 * prospect.chance);
  if (percent < 1) return "under 1%";
  return percent > 99 ? "over 99%" : fmt::format("about {}%", percent);
}

double rounded(double chance) { return std::round(1000 * chance) / 1000; }

void show_sight(Screen& screen, const Sight& sight) {
  Layout layout = layout_of(sight);
  if (layout.gone > 0) layout.listed_as_gone = sight.position().all_gone().cards();
  std::erase(layout.listed_as_gone, sight.position().top);
  show_table(screen, layout, View::players);
}

std::optional<Question> next_question(const Sight& sight) {
  for (const Stack& stack : Layout(sight.as_game()).stacks) {
    const auto card = std::find_if(stack.cards.begin(), stack.cards.end(),
                                   [&](Card each) { return sight.to_name().contains(each); });
    if (card == stack.cards.end()) continue;
    const auto above = stack.cards.end() - card - 1;
    return Question{
        *card, above == 0 ? stack.name : fmt::format("{}, {} under the top", stack.name, above)};
  }
  return std::nullopt;
}

void show_option(Screen& screen, std::string_view move, std::string_view outcome, bool is_best) {
  screen.put(0, fmt::format("{} {:<9} {}", is_best ? '*' : ' ', move, outcome),
             is_best ? Tone::cyan : Tone::plain);
  screen.end_line();
}

void show_advice(Screen& screen, const Sight& sight, const Advice& advice) {
  screen.paragraph("Advice: " + headline(sight, advice), Tone::bold);
  if (!advice.move) return;
  const auto is_proved = [](const Prospect& option) { return option.is_proved; };
  if (sight.has_secrets()) {
    screen.paragraph("Each move's chance of a win, estimated without a look at the hidden cards:");
  } else if (std::all_of(advice.options.begin(), advice.options.end(), is_proved)) {
    screen.paragraph("Every card is known, so each move's chance of a win is exact:");
  } else {
    screen.paragraph(
        "Each move's chance of a win is exact, or is an estimate where a search gave up:");
  }
  for (const Prospect& option : advice.options)
    show_option(screen, written(sight, option.move), chance_in_words(option),
                option.move == advice.move);
}

std::string advice_json(const Sight& sight, const Advice& advice, const text::DealName& name) {
  using text::Json;
  const auto json_of_option = [&](const Prospect& option) {
    return Json{{"move", written(sight, option.move)},
                {"chance", rounded(option.chance)},
                {"proved", option.is_proved}};
  };
  return text::json_line({{"move", advice.move ? Json(written(sight, *advice.move)) : Json()},
                          {"options", text::array_of(advice.options, json_of_option)}},
                         name);
}

Hindsight::Hindsight(std::vector<Turn> played, Adviser& adviser)
    : turns(std::move(played)), costliest(costliest_move(turns, adviser)) {}

Hindsight::Hindsight(const Game& game, const WideCardSet& unknown_at_start, const Review& review,
                     Solver& solver) {
  if (game.is_won()) return;
  turns = turns_of(game, unknown_at_start);
  Adviser adviser(game.rules(), solver);
  if (review.first_mistake) blame = blame_for(*review.first_mistake, game, turns, adviser, solver);
  // No estimate can lose more than a proved win.
  const bool lost_all = blame && blame->chances.loss() == 1;
  if (!lost_all) costliest = costliest_move(turns, adviser);
  if (blame && !blame->is_luck && blame->chances.loss() > (costliest ? costliest->loss() : 0))
    costliest = blame->chances;
}

void show_hindsight(Screen& screen, const Hindsight& hindsight) {
  const auto& [turns, blame, costliest] = hindsight;
  if (!hindsight.has_news()) return;
  if (blame) {
    const std::size_t turn = blame->chances.turn;
    show_table_before(screen, turns, turn);
    screen.paragraph(blame_in_words(*blame, turns[turn].sight), Tone::magenta);
  } else if (costliest) {
    show_table_before(screen, turns, costliest->turn);
  }
  if (costliest) {
    const auto& [turn, taken, other] = *costliest;
    const Sight& sight = turns[turn].sight;
    screen.paragraph(
        fmt::format("Move {}, {}, threw away the most chance: it had {}, and {} had {}.", turn + 1,
                    written(sight, taken.move), chance_in_words(taken), written(sight, other.move),
                    chance_in_words(other)));
  } else {
    screen.paragraph(
        fmt::format("{} move threw away much chance of a win.", blame ? "No" : "Looking back, no"));
  }
}

void add_hindsight(text::Json& explanation, const Hindsight& hindsight) {
  const auto& [turns, blame, costliest] = hindsight;
  if (blame) explanation["mistake"]["luck"] = blame->is_luck;
  explanation["chances"] = blame ? json_of(blame->chances, turns) : text::Json();
  explanation["costliest"] = costliest ? json_of(*costliest, turns) : text::Json();
}

}  // namespace cardsmith::patience
