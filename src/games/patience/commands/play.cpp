#include <fmt/format.h>

#include "command/play_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explanation.hpp"
#include "games/patience/history.hpp"
#include "games/patience/phrases.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

CardSet cards_named(const std::string& word) {
  const Move move = parse_move(word).value_or(Move::draw());
  if (move == Move::draw() || move == Move::redeal()) return {};
  const bool names_two = move.kind == Move::Kind::pair || move.kind == Move::Kind::onto;
  return names_two ? CardSet(move.card) | move.other : move.card;
}

/// A game with no move left stays open, so that the player can undo.
class Table final : public TerminalGame {
 public:
  Table(const Setup& setup, const Position& start)
      : TerminalGame("Your move> "), setup_(setup), game_(setup.rules(), start) {}

 private:
  const Shape& shape() const { return game_.rules().shape(); }
  Layout layout() const { return layout_of(shape(), game_.position()); }
  CardSet hidden() const { return layout().hidden; }

  bool is_over() const override { return game_.is_won(); }

  // A line's names for columns and cells are those of the table that was last shown.
  std::vector<std::string> words_of(std::string_view line) override {
    notation_ = {};
    return split_moves(line);
  }

  void move(const std::string& word) override {
    if (shape().builds() && text::lowered(word) == "home") return send_all_home();
    // The rule that such a move breaks would say where the card is.
    if (const CardSet unseen = cards_named(word) & hidden(); !unseen.empty())
      throw IllegalMove(fmt::format("You cannot see {}.", rank_first(unseen.first())));
    try {
      play_move(game_, word, notation_);
    } catch (const IllegalMove& rule) {
      throw IllegalMove(fmt::format("{}.", rule.what()));
    }
  }

  void send_all_home() {
    const std::size_t before = game_.history().size();
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (const Move move : game_.legal_moves()) {
        if (move.kind != Move::Kind::home) continue;
        game_.play(move);
        has_moved = true;
      }
    }
    if (game_.history().size() == before) throw IllegalMove("No card can go home.");
  }

  bool undo() override {
    notation_ = {};
    return game_.undo();
  }

  void show_help(draw::Screen& screen) const override {
    screen.paragraph(fmt::format("{} {}", setup_.game.how_to_play, setup_.variant.note));
    screen.paragraph(fmt::format("Type one or more moves, or {}hint, undo, table, help or quit.",
                                 shape().builds() ? "home (for every card that can go), " : ""));
  }

  void show_position(draw::Screen& screen) const override {
    screen.end_line();
    show_table(screen, layout(), View::players);
    const Moves legal = game_.legal_moves();
    screen.paragraph(legal.empty() ? "There is no move. Type undo, or quit to see what went wrong."
                                   : fmt::format("Move {} may be: {}", game_.history().size() + 1,
                                                 to_string(legal)));
  }

  void show_hint(draw::Screen& screen) override {
    const Outlook outlook = look_ahead(game_, setup_.pool);
    if (!hidden().empty())
      screen.paragraph("This hint looks at the hidden cards.", draw::Tone::faint);
    screen.paragraph(describe(game_, outlook.best.outcome()));
    show_options(screen, outlook);
  }

  void show_ending(draw::Screen& screen) override {
    const bool is_finished = game_.is_won() || game_.legal_moves().empty();
    screen.end_line();
    if (!is_finished) screen.paragraph("Game left unfinished.");
    if (game_.history().empty() && !is_finished) return;
    const Outcome now = setup_.pool.solve(game_).outcome();
    const Review judged = review(game_, now, setup_.pool);
    screen.paragraph(describe(game_, now), draw::Tone::bold);
    screen.paragraph(describe(game_, now, judged), draw::Tone::magenta);
    if (game_.history().empty()) return;
    screen.paragraph("Your moves: " + to_string(game_.history()));
    // The player may want to try again without knowing the hidden cards.
    if (!judged.first_mistake || !(is_finished || hidden().empty())) return;
    screen.paragraph("Best play from before the mistake:");
    show_line(screen, judged.better_line, judged.first_mistake->turn);
  }

  const Setup& setup_;
  Game game_;
  StandardNotation notation_;
};

int run_play(const Arguments& arguments, const Setup& setup) {
  visit_boards(deal_to_play(arguments), setup.rules(), [&](const Chosen<Position>& chosen) {
    Table(setup, chosen.deal).play(chosen.title);
  });
  return kSuccess;
}

}  // namespace

Verb play_verb() {
  return {"play",
          "Play a deal, with hints, undo and a review at the end",
          {kOneDeal, kNumber, kNth.needing(kOneDeal)},
          {"--number 1"},
          run_play,
          true,
          "position"};
}

}  // namespace cardsmith::patience
