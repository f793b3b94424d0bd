#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <optional>

#include "cardsmith/cards/names.hpp"
#include "command/chosen_deals.hpp"
#include "command/terminal.hpp"
#include "games/helani/commands/commands.hpp"
#include "games/helani/explanation_text.hpp"
#include "games/helani/grid_text.hpp"
#include "games/helani/phrases.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

constexpr Option kOneDeal =
    Option{kFile.name, "", "A file with the deal (default: a new numbered deal)"}.excluding(
        kNumber);

// There are no short forms: "h" and "q" are halves of cards.
constexpr std::string_view kHelp = "Type a card, or hint, undo, grid, help or quit.";

/// One game. Between commands it is always the player's turn, or the game is over.
class TerminalGame {
 public:
  explicit TerminalGame(Game game) : game_(std::move(game)) {}

  void play(std::string_view title) {
    say(title, draw::Tone::bold);
    show_help();
    show_position();
    while (is_open()) {
      const std::optional<std::string> line = ask("Your pick> ");
      if (!line) break;
      for (const std::string& word : text::split_words(*line)) {
        if (!is_open() || !obey(word)) break;
      }
    }
    if (game_.status() == Status::playing) {
      return say("Game left unfinished: " + listed(game_.path()));
    }
    show([&](draw::Screen& screen) { show_ending(screen, game_, review(game_, solver_)); });
  }

 private:
  bool is_open() const { return !quit_ && game_.status() == Status::playing; }

  /// Returns false if the word was refused, so that the rest of its line is dropped.
  bool obey(const std::string& word) {
    if (const std::optional<Card> card = parse_card(word)) return pick(*card);
    const std::string command = text::lowered(word);
    if (command == "undo") return undo();
    if (command == "hint") {
      show([&](draw::Screen& screen) { show_hint(screen, solver_.picks(game_)); });
    } else if (command == "grid") {
      show_position();
    } else if (command == "help" || command == "?") {
      show_help();
    } else if (command == "quit" || command == "exit") {
      quit_ = true;
    } else {
      return refuse(fmt::format("{} is not a card. {}", text::in_quotes(word), kHelp));
    }
    return true;
  }

  bool pick(Card card) {
    try {
      game_.play(card);
    } catch (const IllegalPick& illegal) {
      return refuse(fmt::format("{}. {}", illegal.what(), choices()));
    }
    std::string round = fmt::format("You take {}.", priced(card));
    if (is_open() && game_.turn() == Side::helani) {
      game_.play(solver_.best_pick(game_));
      round += fmt::format(" Helani takes {}.", priced(game_.path().back()));
    }
    say(round);
    if (is_open()) show_position();
    return true;
  }

  bool undo() {
    if (!game_.undo()) return refuse("There is nothing to undo.");
    if (game_.turn() == Side::helani) game_.undo();
    say(fmt::format("Back to {}.", suit_first(game_.path().back())));
    show_position();
    return true;
  }

  static bool refuse(std::string_view reason) {
    report(reason);
    return false;
  }

  std::string priced(Card card) const {
    return fmt::format("{} ({})", suit_first(card), game_.deal().cost(card));
  }

  std::string choices() const {
    std::vector<std::string> open;
    for (const Card card : game_.picks()) open.push_back(priced(card));
    return fmt::format("You may take {}.", fmt::join(open, ", "));
  }

  void show_help() const {
    say(fmt::format("Add a neighbour of the last card each turn, and reach {} at the lowest cost.",
                    suit_first(game_.deal().end())));
    say(describe(game_.rules()));
    say(kHelp);
  }

  void show_position() const {
    show([&](draw::Screen& screen) {
      show_grid(screen, game_);
      screen.end_line();
      screen.paragraph(describe(game_));
      screen.paragraph(
          fmt::format("The last card is {}. {}", suit_first(game_.path().back()), choices()));
    });
  }

  static void say(std::string_view words, draw::Tone tone = draw::Tone::plain) {
    show([&](draw::Screen& screen) { screen.paragraph(words, tone); });
  }

  static void show(const std::function<void(draw::Screen&)>& draw_on) {
    draw::Screen screen(use_colour());
    draw_on(screen);
    print(screen.text());
  }

  Game game_;
  Solver solver_;
  bool quit_ = false;
};

int run_play(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  const auto play = [&](const Chosen<Deal>& chosen) {
    TerminalGame(Game(chosen.deal, rules)).play(chosen.title);
  };
  if (arguments.text(kFile) == "-") {
    throw UsageError(
        "play reads your picks from standard input: give the deal as a file or --number");
  }
  if (arguments.has(kFile)) {
    visit_deals({arguments, "play"}, play);
  } else {
    play(chosen_numbered_deal(arguments));
  }
  return kSuccess;
}

}  // namespace

Command play_command() {
  return {"play",
          "Play against Helani, with hints, undo and a score",
          {kOneDeal, kNumber, kHighestCost.excluding(kOneDeal), kAllowTies.excluding(kOneDeal),
           kNth.needing(kOneDeal), kOpponent, kTies, kCountStart},
          {"cardsmith helani play", "cardsmith helani play --opponent none examples/helani.txt"},
          run_play};
}

}  // namespace cardsmith::helani
