#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/lower_case.hpp"
#include "command/play_verb.hpp"
#include "games/clock/commands/commands.hpp"
#include "games/clock/explanation_text.hpp"
#include "games/clock/face_text.hpp"
#include "games/clock/phrases.hpp"
#include "games/clock/pile_names.hpp"
#include "text/error.hpp"

namespace cardsmith::clock {
namespace {

using namespace command;

constexpr std::string_view kHowToTurn =
    "Press Enter to turn a card, or type finish to turn all that you can. You may also type hint, "
    "undo, table, help or quit.";

class Table final : public TerminalGame {
 public:
  explicit Table(Game game) : TerminalGame("Turn> "), game_(std::move(game)) {}

 private:
  bool is_over() const override { return game_.is_over(); }

  std::vector<std::string> words_of(std::string_view line) override {
    const std::vector<std::string> words = text::split_words(line);
    return words.empty() ? std::vector<std::string>{"turn"} : words;
  }

  void move(const std::string& word) override {
    const std::string command = in_lower_case(word);
    if (const std::optional<Rank> pile = parse_pile(word)) return turn(*pile);
    if (command != "turn" && command != "finish") {
      throw std::invalid_argument(
          fmt::format("{} is not a pile or a command. {}", text::in_quotes(word), kHowToTurn));
    }
    if (game_.awaits_draw()) throw std::invalid_argument("Type the hour of a pile to draw from.");
    do {
      turn(game_.next_pile());
    } while (command == "finish" && !is_over() && !game_.awaits_draw());
  }

  void turn(Rank pile) {
    try {
      game_.turn(pile);
    } catch (const std::invalid_argument& rule) {
      throw std::invalid_argument(fmt::format("You cannot turn that pile: {}.", rule.what()));
    }
    const Card card = game_.moves().back().card;
    say(fmt::format("{} from {} goes under {}.", rank_first(card), pile_name(pile),
                    pile_name(card.rank())));
  }

  bool undo() override { return game_.undo(); }

  void show_help(draw::Screen& screen) const override {
    screen.paragraph(
        "Start at the centre. Each card goes under the pile of its rank, and the next comes from "
        "that pile. You win if every card is face up by the fourth king.");
    if (game_.rules() == Rules::relaxed)
      screen.paragraph("After the fourth king you may draw once from any pile, and play on.");
    screen.paragraph(kHowToTurn);
  }

  void show_position(draw::Screen& screen) override {
    screen.end_line();
    show_face(screen, game_);
    screen.paragraph(fmt::format(
        "{} of {} cards exposed. {}", game_.moves().size(), kCards,
        game_.awaits_draw() ? "That was the fourth king: type the hour of a pile to draw from."
                            : "The next comes from " + pile_name(game_.next_pile()) + '.'));
  }

  void show_hint(draw::Screen& screen) override {
    const Trace trace = game_.played_out();
    screen.paragraph("This hint looks at the face-down cards.", draw::Tone::faint);
    if (game_.awaits_draw()) return show_draws(screen, trace);
    screen.paragraph(fmt::format("There is no choice to make yet. This game {}.",
                                 trace.result.won() ? "can be won" : "cannot be won"));
  }

  void show_ending(draw::Screen& screen) override {
    screen.end_line();
    if (!is_over()) return screen.paragraph("Game left unfinished.");
    const Trace trace = game_.played_out();
    screen.paragraph(describe(trace.result), draw::Tone::bold);
    if (trace.result.draw) screen.paragraph(judge_draw(game_.deck(), trace.result));
    show_reason(screen, game_.deck(), trace);
  }

  Game game_;
};

int run_play(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  visit_decks(deal_to_play(arguments), [&](const Chosen<Deck>& chosen) {
    Table({chosen.deal, rules}).play(chosen.title);
  });
  return kSuccess;
}

}  // namespace

Command play_command() {
  return {"play",
          "Turn the cards one by one, with hints and undo",
          {kOneDeal, kNumber, kNth.needing(kOneDeal), kOrder.needing(kOneDeal), kRules},
          {"cardsmith clock play", "cardsmith clock play --rules relaxed --number 1"},
          run_play};
}

}  // namespace cardsmith::clock
