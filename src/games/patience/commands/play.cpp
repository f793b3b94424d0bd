#include <fmt/format.h>

#include "cardsmith/cards/lower_case.hpp"
#include "command/play_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/explanation.hpp"
#include "games/patience/explain/phrases.hpp"
#include "games/patience/history.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

/// A game with no move left stays open, so that the player can undo.
class Table final : public TerminalGame {
 public:
  Table(const Setup& setup, const Position& start)
      : TerminalGame("Your move> "), setup_(setup), game_(setup.rules(), start) {}

 private:
  const Shape& shape() const { return game_.rules().shape(); }
  WideCardSet hidden() const { return Layout(game_).hidden; }

  bool is_over() const override { return game_.is_won(); }

  TypedMoves words_of(std::string_view line) override { return split_moves(line); }

  void move(const std::string& word) override try {
    if (shape().builds() && in_lower_case(word) == "home") return send_all_home();
    // The rule that such a move breaks would say where the card is.
    const std::optional<Move> read =
        is_standard_move(shape(), word) ? std::nullopt : read_move(game_, word);
    const Move meant = read.value_or(Move::draw());
    WideCardSet named;
    if (meant.names_card()) named.set(meant.card);
    if (meant.names_other()) named.set(meant.other);
    if (const std::optional<Card> unseen = (named & hidden()).first())
      throw IllegalMove("You cannot see " + rank_first(*unseen));
    play_move(game_, word);
  } catch (const IllegalMove& rule) {
    throw IllegalMove(fmt::format("{}.", rule.what()));
  }

  void send_all_home() {
    const std::size_t before = game_.history().size();
    for (bool has_moved = true; std::exchange(has_moved, false);) {
      for (const Move move : game_.legal_moves()) {
        // Of two equal cards, only one may have a home to go to.
        if (move.kind != Move::Kind::home || game_.rules().objection(game_.position(), move))
          continue;
        game_.play(move);
        has_moved = true;
      }
    }
    if (game_.history().size() == before) throw IllegalMove("No card can go home");
  }

  bool undo() override { return game_.undo(); }

  void show_help(draw::Screen& screen) const override {
    for (const std::string& rule : setup_.game.plain_rules(setup_.variant)) screen.paragraph(rule);
    screen.paragraph(setup_.game.words_of(setup_.variant).moves);
    screen.paragraph(fmt::format("Type one or more moves, or {}hint, undo, table, help or quit.",
                                 shape().builds() ? "home (for every card that can go), " : ""));
  }

  void show_position(draw::Screen& screen) const override {
    screen.end_line();
    show_table(screen, Layout(game_), View::players);
    const std::string legal = legal_moves_in_words(game_);
    screen.paragraph(legal.empty()
                         ? "There is no move. Type undo, or quit to see what went wrong."
                         : fmt::format("Move {} may be: {}", game_.history().size() + 1, legal));
  }

  void show_hint(draw::Screen& screen) override {
    const Outlook outlook = look_ahead(game_, setup_.pool);
    if (!hidden().empty())
      screen.paragraph("This hint looks at the hidden cards.", draw::Tone::faint);
    screen.paragraph(describe(game_, outlook.best.outcome()));
    show_options(screen, game_, outlook);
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
    screen.paragraph("Your moves: " + line_in_words(game_.after_first(0), game_.history()));
    // The player may want to try again without knowing the hidden cards.
    if (!judged.first_mistake || !(is_finished || hidden().empty())) return;
    screen.paragraph("Best play from before the mistake:");
    show_line(screen, game_.after_first(judged.first_mistake->turn), judged.better_line);
  }

  const Setup& setup_;
  Game game_;
};

int run_play(const Arguments& arguments, const Setup& setup) {
  visit_boards(deal_to_play(arguments), setup, [&](const Chosen<Position>& chosen) {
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
