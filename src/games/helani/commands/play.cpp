#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>

#include "cardsmith/cards/names.hpp"
#include "command/play_verb.hpp"
#include "games/helani/commands/commands.hpp"
#include "games/helani/explanation_text.hpp"
#include "games/helani/grid_text.hpp"
#include "games/helani/phrases.hpp"
#include "text/error.hpp"

namespace cardsmith::helani {
namespace {

using namespace command;

constexpr std::string_view kHelp = "Type a card, or hint, undo, grid, help or quit.";

/// Between commands it is always the player's turn, or the game is over.
class Table final : public TerminalGame {
 public:
  explicit Table(Game game) : TerminalGame("Your pick> "), game_(std::move(game)) {}

 private:
  bool is_over() const override { return game_.status() != Status::playing; }

  void move(const std::string& word) override {
    const std::optional<Card> card = parse_card(word);
    if (!card) throw IllegalPick(fmt::format("{} is not a card. {}", text::in_quotes(word), kHelp));
    try {
      game_.play(*card);
    } catch (const IllegalPick& illegal) {
      throw IllegalPick(fmt::format("{}. {}", illegal.what(), choices()));
    }
    std::string round = fmt::format("You take {}.", priced(*card));
    if (!is_over() && game_.turn() == Side::helani) {
      game_.play(solver_.best_pick(game_));
      round += fmt::format(" Helani takes {}.", priced(game_.path().back()));
    }
    say(round);
    if (!is_over()) show_position_now();
  }

  bool undo() override {
    if (!game_.undo()) return false;
    if (game_.turn() == Side::helani) game_.undo();
    say(fmt::format("Back to {}.", suit_first(game_.path().back())));
    show_position_now();
    return true;
  }

  std::string priced(Card card) const {
    return fmt::format("{} ({})", suit_first(card), game_.deal().cost(card));
  }

  std::string choices() const {
    std::vector<std::string> open;
    for (const Card card : game_.picks()) open.push_back(priced(card));
    return fmt::format("You may take {}.", fmt::join(open, ", "));
  }

  void show_help(draw::Screen& screen) const override {
    screen.paragraph(
        fmt::format("Add a neighbour of the last card each turn, and reach {} at the lowest cost.",
                    suit_first(game_.deal().end())));
    screen.paragraph(describe(game_.rules()));
    screen.paragraph(kHelp);
  }

  void show_position(draw::Screen& screen) override {
    show_grid(screen, game_);
    screen.end_line();
    screen.paragraph(describe(game_));
    screen.paragraph(
        fmt::format("The last card is {}. {}", suit_first(game_.path().back()), choices()));
  }

  void show_hint(draw::Screen& screen) override { helani::show_hint(screen, solver_.picks(game_)); }

  void show_ending(draw::Screen& screen) override {
    if (!is_over()) return screen.paragraph("Game left unfinished: " + listed(game_.path()));
    helani::show_ending(screen, game_, review(game_, solver_));
  }

  Game game_;
  Solver solver_;
};

int run_play(const Arguments& arguments) {
  const Rules rules = chosen_rules(arguments);
  visit_deals(deal_to_play(arguments), [&](const Chosen<Deal>& chosen) {
    Table(Game(chosen.deal, rules)).play(chosen.title);
  });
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
