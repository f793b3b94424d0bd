#include "command/explain_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/explanation.hpp"
#include "games/patience/history.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kSoFar =
    after_option("MOVES", "Go on from these moves, and name the first mistake");
constexpr command::Option kBacks =
    command::Option{"--backs", "", "Draw hidden cards as a player sees them"}.needing(kAt);
constexpr command::Option kNumberMoves =
    command::Option{"--number-moves", "", "Number the moves in the figure's caption"}
        .needing(kSvg)
        .excluding(kAt);

/// The game after the figure's count of moves: first those made, and then the best line's.
Game position_in(const Figure& figure, Game game, Solver& solver) {
  if (figure.at > game.history().size()) {
    for (const Move move : solver.solve_briefly(game).moves) game.play(move);
  }
  return game.after_first(figure.at_within(game.history().size()));
}

void explain_board(const Arguments& arguments, const Setup& setup, const Chosen<Board>& chosen) {
  Game game(setup.rules(), chosen.deal.position);
  play_after(arguments, kSoFar, chosen.nth,
             [&](std::string_view moves) { play_history(game, moves, setup.notation); });
  std::optional<Explanation> found;
  const auto story = [&]() -> const Explanation& {
    return found ? *found : found.emplace(game, setup.pool, setup.notation);
  };
  const auto hindsight = [&] {
    return Hindsight(game, chosen.deal.unknown(setup.rules().shape()), story().behind, setup.pool);
  };
  const auto draw_figure = [&](const Figure& figure) {
    const View view = arguments.has(kBacks) ? View::players : View::all_cards;
    const std::string title = setup.game.title;
    const draw::Frame frame = figure.frame.or_titled(title);
    return figure.at ? diagram(position_in(figure, game, setup.pool), view, frame)
                     : diagram(story(), {setup.variant.note, arguments.has(kNumberMoves)}, frame);
  };
  present(arguments, chosen.title, chosen.nth,
          {draw_figure, [&] { return explanation_json(story(), hindsight(), chosen.name()); },
           [&](draw::Screen& screen) {
             show_explanation(screen, story(), hindsight(), setup.variant.note);
           }});
}

int run_explain(const Arguments& arguments, const Setup& setup) {
  visit_boards(deals_to_explain(arguments), setup, Unknown::refused,
               [&](const Chosen<Board>& chosen) { explain_board(arguments, setup, chosen); });
  return kSuccess;
}

}  // namespace

Verb explain_verb(const Shape& shape) {
  Verb verb{
      "explain",
      "Show the table, where each move leads, and the best line",
      {kFile, kNumber, kNth, kSoFar, kSvg, kAt, kMark, kNumberMoves, kNoCaption, kJson, kJobs},
      {"--number 1", "--number 1 --svg start.svg --at 0"},
      run_explain,
      true,
      "position"};
  if (shape.talon() > 0 || shape.builds()) verb.options.insert(verb.options.end() - 2, kBacks);
  if (shape.builds()) verb.options.insert(verb.options.end() - 2, {kFewestLeft, kNotation});
  return verb;
}

}  // namespace cardsmith::patience
