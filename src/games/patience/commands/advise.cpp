#include <fmt/format.h>

#include "cardsmith/patience/notation.hpp"
#include "command/solve_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/history.hpp"
#include "games/patience/line.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kAdviseAfter = after_option("MOVES", "Go on from these moves");
constexpr command::Option kToEnd{"--to-end", "",
                                 "Follow the advice through a whole deal, with no undo"};

/// A board with "??" cannot say what a move turns up.
Sight sight_after(const Board& board, const Rules& rules, const TypedMoves& moves) {
  Game game(rules, board.position);
  const WideCardSet unknown = board.unknown(rules.shape());
  if (const std::optional<Question> question = next_question(Sight(game, unknown))) {
    throw BadBoard(fmt::format(
        "a card that is in view is unknown ({}): name it, or use play, which asks for it",
        question->place));
  }
  if (board.unnamed.empty()) {
    play_history(game, moves);
    return {game, unknown};
  }
  Sight sight(game, unknown);
  int made = 0;
  try {
    for (const std::string& word : moves) {
      Game now = sight.as_game();
      play_seen_move(now, word, sight.unknown());
      for (const Move move : now.history()) {
        sight = sight.after(move);
        if (!sight.to_name().empty())
          throw IllegalMove(
              "it turns up a card that the board does not name; play asks for such cards");
        ++made;
      }
    }
  } catch (const IllegalMove& illegal) {
    throw IllegalMove(fmt::format("move {}: {}", made + 1, illegal.what()));
  }
  return sight;
}

std::string played_to_end(Game game, const WideCardSet& unknown, Adviser& adviser, bool json,
                          const text::DealName& name) {
  const Game start = game;
  const Result result = adviser.play_to_end(game, unknown);
  const Moves line(game.history().begin() + std::ssize(start.history()), game.history().end());
  if (json) {
    text::Json object{
        {"won", game.is_won()}, {"left", game.cards_left()}, {"moves", write_line(start, line)}};
    if (result == Result::unknown) object["gave_up"] = true;
    return text::json_line(object, name);
  }
  const std::string left =
      result == Result::lost
          ? fmt::format(", with {} left", text::counted(game.cards_left(), "card"))
          : "";
  return fmt::format("{}{}\n{}\n", to_string(result), left, line_in_words(start, line));
}

int run_advise(const Arguments& arguments, const Setup& setup) {
  const Rules& rules = setup.rules();
  const TypedMoves moves = split_moves(arguments.text(kAdviseAfter).value_or(""));
  const std::uint64_t seed = advice_seed(arguments);
  const bool json = arguments.has(kJson);
  const bool to_end = arguments.has(kToEnd);
  const bool colour = use_colour();
  const auto answer = [&](std::string& out, const Board& board, const text::DealName& name) {
    Adviser adviser(rules, setup.pool, seed);
    if (to_end) {
      if (!board.unnamed.empty())
        throw BadBoard("--to-end needs every card; with a real game, use play");
      Game game(rules, board.position);
      play_history(game, moves);
      out += played_to_end(game, board.unknown(rules.shape()), adviser, json, name);
      return;
    }
    const Sight sight = sight_after(board, rules, moves);
    const Advice advice = adviser.advise(sight);
    if (json) {
      out += advice_json(sight, advice, name);
      return;
    }
    draw::Screen screen(colour);
    screen.paragraph(name.label, draw::Tone::bold);
    show_sight(screen, sight);
    show_advice(screen, sight, advice);
    screen.end_line();
    out += screen.text();
  };
  answer_chosen(arguments, setup, Unknown::allowed, "deals done", answer);
  return kSuccess;
}

}  // namespace

Verb advise_verb() {
  Verb verb{
      "advise",
      "Give the best move and each move's chance, without peeking",
      {kFiles, kNumber, kCount.needing(kNumber), kAdviseAfter, kToEnd, kAdviceSeed, kJson, kJobs},
      {"--number 1", "--number 1 --to-end"},
      run_advise,
      true,
      "position"};
  verb.is_hurried = [](const Arguments& arguments) { return !arguments.has(kToEnd); };
  return verb;
}

}  // namespace cardsmith::patience
