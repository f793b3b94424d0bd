#include "games/patience/explain/explanation.hpp"

#include <fmt/format.h>

#include "games/patience/explain/phrases.hpp"
#include "games/patience/writer.hpp"
#include "text/json_tree.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {

using namespace draw;

void show_options(Screen& screen, const Game& game, const Outlook& outlook) {
  if (outlook.options.empty()) return;
  const Moves& line = outlook.best.moves;
  screen.paragraph(line.empty() ? "With best play, each move leads to:"
                                : "With best play, each move leads to (* starts the best line):");
  for (const auto& [move, outcome] : outlook.options) {
    const bool is_best = !line.empty() && move == line.front();
    screen.put(
        0,
        fmt::format("{} {:<9} {}", is_best ? '*' : ' ', write_move(game, move), verdict(outcome)),
        is_best ? Tone::cyan : Tone::plain);
    screen.end_line();
  }
}

void show_line(Screen& screen, const Game& game, const Moves& line) {
  const std::vector<std::string> words = write_line(game, line);
  std::size_t longest = 0;
  for (const std::string& word : words) longest = std::max(longest, word.size());
  const std::size_t pitch = longest + 6;
  const std::size_t per_row = std::min<std::size_t>(kColumns / pitch, 10);
  for (std::size_t i = 0; i < line.size(); ++i) {
    screen.put(pitch * (i % per_row), fmt::format("{:>4}", game.history().size() + i + 1),
               Tone::faint);
    screen.put(0, ' ' + words[i]);
    if ((i + 1) % per_row == 0 || i + 1 == line.size()) screen.end_line();
  }
}

void show_explanation(Screen& screen, const Explanation& story, const Hindsight& hindsight,
                      std::string_view note) {
  const auto& [game, ahead, behind] = story;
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
  show_options(screen, game, ahead);
  if (ahead.best.moves.empty()) return;
  screen.end_line();
  screen.paragraph(std::string(name_of_line(game)) + ':');
  show_line(screen, game, ahead.best.moves);
}

std::string explanation_json(const Explanation& story, const Hindsight& hindsight,
                             std::string_view label) {
  using text::Json;
  const auto with_outcome = [](Json object, Outcome outcome) {
    object["result"] = to_string(outcome.result);
    object["left"] = outcome.left ? Json(*outcome.left) : Json();
    return object;
  };
  Json object = with_outcome({}, story.ahead.best.outcome());
  object["moves"] = write_line(story.game, story.ahead.best.moves);
  object["options"] = text::array_of(story.ahead.options, [&](const Option& option) {
    return with_outcome({{"move", write_move(story.game, option.move)}}, option.outcome);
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
  return text::json_line(object, label);
}

}  // namespace cardsmith::patience
