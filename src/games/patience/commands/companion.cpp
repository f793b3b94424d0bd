// `play` beside a real game, whose hidden cards nobody knows.
#include <fmt/format.h>

#include "cardsmith/patience/notation.hpp"
#include "games/patience/commands/patience_table.hpp"
#include "games/patience/explain/advice_text.hpp"

#include "games/patience/writer.hpp"

namespace cardsmith::patience {
namespace {

class Companion final : public PatienceTable {
 public:
  Companion(const Setup& given, const Board& board)
      : PatienceTable(given),
        steps_{{Sight(Game(given.rules(), board.position), board.unnamed), {}}} {}

 private:
  /// A sight, and the move that led to it. If there is none, a card was named.
  struct Step {
    Sight sight;
    std::optional<Move> move;
  };

  Sight sight() const override { return steps_.back().sight; }
  bool is_over() const override { return sight().as_game().is_won(); }

  std::string prompt() const override {
    const std::optional<Question> question = next_question(sight());
    return question ? question->place + "> " : PatienceTable::prompt();
  }

  void take(const std::string& word) override {
    if (const std::optional<Question> question = next_question(sight())) {
      steps_.push_back({naming(*question, word), {}});
    } else {
      for (const Move move : moves_meant(sight().as_game(), sight().unknown(), word)) {
        if (!sight().to_name().empty()) {
          say(fmt::format("A card must be named first, so not all of {} was played.",
                          text::in_quotes(word)));
          break;
        }
        steps_.push_back({sight().after(move), move});
      }
    }
    undone_.clear();
  }

  Sight naming(const Question& question, const std::string& word) const {
    const std::optional<Card> card = parse_card(word);
    if (!card)
      throw IllegalMove(text::in_quotes(word) +
                        " is not a card. Name the one that you see, or type undo");
    if (sight().unknown().count(*card) > 0) return sight().naming(question.stand_in, *card);
    const int copies = setup.rules().shape().cards().count(*card);
    if (copies == 0) throw IllegalMove("This game has no " + rank_first(*card));
    throw IllegalMove(
        fmt::format("{} has been named {}already. If that was wrong, undo takes it back",
                    rank_first(*card), copies > 1 ? fmt::format("{} times ", copies) : ""));
  }

  static bool shift(std::vector<Step>& from, std::vector<Step>& to) {
    to.push_back(std::move(from.back()));
    from.pop_back();
    return true;
  }
  bool undo() override { return steps_.size() > 1 && shift(steps_, undone_); }
  bool redo() override { return !undone_.empty() && shift(undone_, steps_); }

  std::vector<Turn> turns() const {
    std::vector<Turn> all;
    for (std::size_t i = 1; i < steps_.size(); ++i) {
      if (const std::optional<Move> move = steps_[i].move)
        all.push_back({steps_[i - 1].sight, *move});
    }
    return all;
  }

  void show_help(draw::Screen& screen) const override {
    show_rules(screen, "");
    screen.paragraph(
        "Make each move in your real game too, and name each card that turns up. If you name a "
        "wrong card, undo takes it back.");
  }

  void show_position(draw::Screen& screen) override {
    screen.end_line();
    if (sight().to_name().empty()) show_sight(screen, sight());
    show_hint(screen);
  }

  void show_hint(draw::Screen& screen) override {
    if (const std::optional<Question> question = next_question(sight()))
      return screen.paragraph(fmt::format("{}: which card do you see there?", question->place));
    show_advice(screen, sight(), adviser.advise(sight()));
  }

  void show_review(draw::Screen& screen) override {
    if (turns().empty()) return screen.paragraph("You have made no move.");
    show_hindsight(screen, Hindsight(turns(), adviser));
  }

  void show_ending(draw::Screen& screen) override {
    screen.end_line();
    if (is_over()) return screen.paragraph("The game is won.", draw::Tone::bold);
    if (sight().to_name().empty() && sight().as_game().legal_moves().empty())
      return screen.paragraph("The game is lost: there is no move.", draw::Tone::bold);
    screen.paragraph("Game left unfinished. To go on later, save this board and give it to play:");
    std::string board;
    append_board(board, sight());
    screen.put(0, board.substr(0, board.size() - 1));
    screen.end_line();
  }

  std::vector<Step> steps_;
  /// The latest is last.
  std::vector<Step> undone_;
};

}  // namespace

void accompany(const Setup& setup, const Board& board, std::string_view title) {
  Companion(setup, board).play(title);
}

}  // namespace cardsmith::patience
