#include "games/patience/explain/explanation.hpp"

#include <fmt/format.h>

#include "cardsmith/patience/tidy.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/line.hpp"
#include "games/patience/writer.hpp"
#include "text/json_tree.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {

using namespace draw;

void show_options(Screen& screen, const Game& game, const Outlook& outlook, Notation notation) {
  std::vector<Option> options = outlook.options;
  std::erase_if(options, [&](const Option& option) { return changes_nothing(game, option.move); });
  if (options.empty() || game.is_won()) return;
  const Moves& line = outlook.best.moves;
  screen.paragraph(line.empty() ? "With best play, each move leads to:"
                                : "With best play, each move leads to (* starts the best line):");
  for (const auto& [move, outcome] : options) {
    show_option(screen, write_move(game, move, notation), verdict(outcome),
                !line.empty() && move == line.front());
  }
}

void show_line(Screen& screen, const Game& game, const Moves& line, Notation notation) {
  // There the numbers would jump, and could not be told from the moves.
  if (notation == Notation::catalog) return screen.paragraph(line_for_people(game, line, notation));
  const std::vector<NumberedWord> words = abridged(game, line, notation);
  std::size_t longest = 0;
  for (const NumberedWord& each : words) longest = std::max(longest, each.word.size());
  const std::size_t pitch = longest + 6;
  const std::size_t per_row = std::min<std::size_t>(kColumns / pitch, 10);
  for (std::size_t i = 0; i < words.size(); ++i) {
    screen.put(pitch * (i % per_row), fmt::format("{:>4}", words[i].number), Tone::faint);
    screen.put(0, ' ' + words[i].word);
    if ((i + 1) % per_row == 0 || i + 1 == words.size()) screen.end_line();
  }
}

void show_explanation(Screen& screen, const Explanation& story, const Hindsight& hindsight,
                      std::string_view note) {
  const auto& [game, ahead, behind, notation] = story;
  screen.paragraph(describe(game, ahead.best.outcome()));
  screen.paragraph(describe(game, ahead.best.outcome(), behind), Tone::magenta);
  screen.end_line();
  const Layout layout(game);
  show_table(screen, layout, View::all_cards);
  screen.paragraph(
      fmt::format("{}{}{}", layout.face_down.empty() ? "" : "Cards in < > are face down. ",
                  layout.hidden.empty() ? "" : "Best play knows every card. ", note),
      Tone::faint);
  if (hindsight.has_news()) screen.end_line();
  show_hindsight(screen, hindsight);
  if (game.is_won() || ahead.options.empty()) return;
  screen.end_line();
  show_options(screen, game, ahead, notation);
  if (ahead.best.moves.empty()) return;
  screen.end_line();
  screen.paragraph(std::string(name_of_line(game, ahead.best)) + ':');
  show_line(screen, game, ahead.best.moves, notation);
}

std::string explanation_json(const Explanation& story, const Hindsight& hindsight,
                             const text::DealName& name) {
  using text::Json;
  const auto with_outcome = [](Json object, Outcome outcome) {
    object["result"] = to_string(outcome.result);
    object["left"] = outcome.left ? Json(*outcome.left) : Json();
    return object;
  };
  Json object = with_outcome({}, story.ahead.best.outcome());
  object["moves"] = write_line(story.game, story.ahead.best.moves, story.notation);
  object["options"] = text::array_of(story.ahead.options, [&](const Option& option) {
    return with_outcome({{"move", write_move(story.game, option.move, story.notation)}},
                        option.outcome);
  });
  object["mistake"] = nullptr;
  if (const std::optional<Mistake>& mistake = story.behind.first_mistake) {
    const Game before = story.game.after_first(mistake->turn);
    object["mistake"] = {{"move", mistake->turn + 1},
                         {"taken", write_move(before, mistake->taken.move)},
                         {"better", write_move(before, mistake->better.move)}};
  }
  object["sound"] = story.behind.sound_moves;
  add_hindsight(object, hindsight);
  return text::json_line(object, name);
}

}  // namespace cardsmith::patience
