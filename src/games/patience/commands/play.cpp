#include <fmt/format.h>

#include "games/patience/commands/patience_table.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/explain/explanation.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

/// A game with no move left stays open, so that the player can undo.
class Table final : public PatienceTable {
 public:
  Table(const Setup& given, const Board& board)
      : PatienceTable(given),
        game_(given.rules(), board.position),
        unknown_(board.unknown(given.rules().shape())) {}

 private:
  bool has_hidden_cards() const {
    return !hidden_cards(game_.rules().shape(), game_.position()).empty();
  }

  Sight sight() const override { return {game_, unknown_}; }
  bool is_over() const override { return game_.is_won(); }

  void take(const std::string& word) override {
    for (const Move move : moves_meant(game_, {}, word)) game_.play(move);
    undone_.clear();
  }

  bool undo() override {
    if (!game_.history().empty()) undone_.push_back(game_.history().back());
    return game_.undo();
  }

  bool redo() override {
    if (undone_.empty()) return false;
    game_.play(undone_.back());
    undone_.pop_back();
    return true;
  }

  void show_help(draw::Screen& screen) const override {
    show_rules(screen, "hint (which peeks), ");
  }

  void show_position(draw::Screen& screen) override {
    screen.end_line();
    show_table(screen, Layout(game_), View::players);
    const std::string legal = legal_moves_in_words(game_);
    screen.paragraph(legal.empty()
                         ? "There is no move. Type undo, or why to see what went wrong."
                         : fmt::format("Move {} may be: {}", game_.history().size() + 1, legal));
  }

  void show_hint(draw::Screen& screen) override {
    const Outlook outlook = look_ahead(game_, setup.pool);
    if (sight().has_secrets())
      screen.paragraph("This hint peeks: it looks at the hidden cards. For fair help, type advise.",
                       draw::Tone::faint);
    screen.paragraph(describe(game_, outlook.best.outcome()));
    show_options(screen, game_, outlook);
  }

  void show_review(draw::Screen& screen) override {
    if (game_.history().empty()) return screen.paragraph("You have made no move.");
    if (sight().has_secrets())
      screen.paragraph("This review looks at the hidden cards.", draw::Tone::faint);
    show_verdict(screen);
  }

  Review show_verdict(draw::Screen& screen) {
    const Outcome now = setup.pool.solve(game_).outcome();
    Review judged = review(game_, now, setup.pool);
    screen.paragraph(describe(game_, now), draw::Tone::bold);
    screen.paragraph(describe(game_, now, judged), draw::Tone::magenta);
    show_hindsight(screen, Hindsight(game_, unknown_, judged, setup.pool));
    return judged;
  }

  void show_ending(draw::Screen& screen) override {
    const bool is_finished = game_.is_won() || game_.legal_moves().empty();
    screen.end_line();
    if (!is_finished) screen.paragraph("Game left unfinished.");
    if (game_.history().empty() && !is_finished) return;
    const Review judged = show_verdict(screen);
    if (game_.history().empty()) return;
    screen.paragraph("Your moves: " + line_for_people(game_.after_first(0), game_.history()));
    // The player may want to try again without knowing the hidden cards.
    if (!judged.first_mistake || (!is_finished && has_hidden_cards())) return;
    screen.paragraph("Best play from before the mistake:");
    show_line(screen, game_.after_first(judged.first_mistake->turn), judged.better_line);
  }

  Game game_;
  /// At the start.
  WideCardSet unknown_;
  /// The latest is last.
  Moves undone_;
};

int run_play(const Arguments& arguments, const Setup& setup) {
  visit_boards(deal_to_play(arguments), setup, Unknown::allowed, [&](const Chosen<Board>& chosen) {
    if (!chosen.deal.unnamed.empty()) return accompany(setup, chosen.deal, chosen.title);
    Table(setup, chosen.deal).play(chosen.title);
  });
  return kSuccess;
}

}  // namespace

Verb play_verb() {
  return {"play",
          "Play a deal with advice, hints and undo, or follow a real game",
          {kOneDeal, kNumber, kNth.needing(kOneDeal)},
          {"--number 1"},
          run_play,
          true,
          "position"};
}

}  // namespace cardsmith::patience
