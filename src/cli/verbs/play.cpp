#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdio>
#include <optional>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/draw/helani_grid.hpp"
#include "cardsmith/draw/helani_text.hpp"
#include "cardsmith/draw/phrases.hpp"
#include "cardsmith/text/error.hpp"
#include "cardsmith/text/history.hpp"
#include "cli/chosen_deals.hpp"
#include "cli/commands.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kFile{"FILE", "", "A file with the deal; with none, a new numbered deal"};

// There are no short forms: "h" and "q" are halves of cards.
constexpr std::string_view kHelp = "Type a card, or hint, undo, grid, help or quit.";

/// The next line of standard input, cut short if it is absurdly long, or nothing at the end.
std::optional<std::string> ask(std::string_view prompt) {
  constexpr std::size_t kLongest = 4096;
  const bool at_terminal = isatty(STDIN_FILENO) == 1;
  if (at_terminal) write_all(STDERR_FILENO, prompt);
  std::string line;
  for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
    if (byte == EOF) {
      if (at_terminal) report("");
      return line.empty() ? std::nullopt : std::optional(line);
    }
    if (line.size() < kLongest) line += static_cast<char>(byte);
  }
  return line;
}

std::string lower_case(std::string word) {
  std::transform(word.begin(), word.end(), word.begin(),
                 [](unsigned char byte) { return std::tolower(byte); });
  return word;
}

/// One game. Between commands it is always the player's turn, or the game is over.
class Table {
 public:
  explicit Table(helani::Game game) : game_(std::move(game)) {}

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
    if (game_.status() == helani::Status::playing) {
      return say("Game left unfinished: " + draw::listed(game_.path()));
    }
    show([&](draw::Screen& screen) {
      draw::show_ending(screen, game_, helani::review(game_, solver_));
    });
  }

 private:
  bool is_open() const { return !quit_ && game_.status() == helani::Status::playing; }

  /// Returns false if the word was refused, so that the rest of its line is dropped.
  bool obey(const std::string& word) {
    if (const std::optional<Card> card = parse_card(word)) return pick(*card);
    const std::string command = lower_case(word);
    if (command == "undo") return undo();
    if (command == "hint") {
      show([&](draw::Screen& screen) { draw::show_hint(screen, solver_.picks(game_)); });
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
    } catch (const helani::IllegalPick& illegal) {
      return refuse(fmt::format("{}. {}", illegal.what(), choices()));
    }
    std::string round = fmt::format("You take {}.", priced(card));
    if (is_open() && game_.turn() == helani::Side::helani) {
      game_.play(solver_.best_pick(game_));
      round += fmt::format(" Helani takes {}.", priced(game_.path().back()));
    }
    say(round);
    if (is_open()) show_position();
    return true;
  }

  bool undo() {
    if (!game_.undo()) return refuse("There is nothing to undo.");
    if (game_.turn() == helani::Side::helani) game_.undo();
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
    say(draw::describe(game_.rules()));
    say(kHelp);
  }

  void show_position() const {
    show([&](draw::Screen& screen) {
      draw::show_grid(screen, game_);
      screen.end_line();
      screen.paragraph(draw::describe(game_));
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

  helani::Game game_;
  helani::Solver solver_;
  bool quit_ = false;
};

int play_helani(const Arguments& arguments) {
  const helani::Rules rules = helani_rules(arguments);
  const auto play = [&](const Chosen<helani::Deal>& chosen) {
    Table(helani::Game(chosen.deal, rules)).play(chosen.title);
  };
  arguments.require_with(kNth, kFile);
  if (arguments.text(kFile) == "-") {
    throw UsageError(
        "play reads your picks from standard input: give the deal as a file or --number");
  }
  if (arguments.has(kFile)) {
    visit_deals({arguments, kFile, "play"}, play);
  } else {
    play(numbered_deal(arguments));
  }
  return kSuccess;
}

}  // namespace

std::vector<Command> play_commands() {
  return {{"helani",
           "play",
           "Play against Helani, with hints, undo and a score",
           {kFile, kNumber, kMaxCost, kAllowTies, kNth, kOpponent, kTies, kCountStart},
           {"cardsmith helani play", "cardsmith helani play --opponent none examples/helani.txt"},
           play_helani}};
}

}  // namespace cardsmith::cli
