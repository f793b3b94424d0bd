#include "cardsmith/patience/grade.hpp"

#include <fmt/format.h>

#include "command/solve_verb.hpp"
#include "games/patience/commands/commands.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/history.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr command::Option kGradeAfter =
    after_option("MOVES", "Grade the position after these moves");

int run_grade(const Arguments& arguments, const Setup& setup) {
  const TypedMoves moves = split_moves(arguments.text(kGradeAfter).value_or(""));
  const Grader grader(setup.rules(), advice_seed(arguments));
  const bool json = arguments.has(kJson);
  const auto answer = [&](std::string& out, const Board& board, const text::DealName& name) {
    Game game(setup.rules(), board.position);
    play_history(game, moves);
    const auto [difficulty, chance, is_by_progress] =
        grader.grade(game, board.unknown(setup.rules().shape()), setup.pool);
    if (json) {
      out += text::json_line({{"difficulty", to_string(difficulty)}, {"chance", rounded(chance)}},
                             name);
    } else if (difficulty == Difficulty::lost) {
      out += "lost\n";
    } else {
      const bool got_far = is_by_progress && difficulty < Difficulty::hard;
      out += fmt::format("{}: a simple player won {:.1f}% of its tries{}\n", to_string(difficulty),
                         100 * chance, got_far ? ", but got far" : "");
    }
  };
  answer_chosen(arguments, setup, Unknown::refused, "deals graded", answer);
  return kSuccess;
}

}  // namespace

Verb grade_verb() {
  return {"grade",
          "Say how hard each deal is for a person",
          {kFiles, kNumber, kCount.needing(kNumber), kGradeAfter, kAdviceSeed, kJson, kJobs},
          {"--number 1 --count 3"},
          run_grade,
          true};
}

}  // namespace cardsmith::patience
