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
  const Grader grader(setup.rules(), arguments.number(kAdviceSeed, 0).value_or(1));
  const bool json = arguments.has(kJson);
  const auto answer = [&](std::string& out, const Board& board, std::string_view label) {
    Game game(setup.rules(), board.position);
    play_history(game, moves);
    const auto [difficulty, chance] = grader.grade(game, setup.pool);
    if (json) {
      out += text::json_line({{"difficulty", to_string(difficulty)}, {"chance", rounded(chance)}},
                             label);
    } else if (difficulty == Difficulty::lost) {
      out += "lost\n";
    } else {
      const bool is_by_progress = chance < 0.02 && difficulty < Difficulty::hard;
      out += fmt::format("{}: a simple player won {:.1f}% of its tries{}\n", to_string(difficulty),
                         100 * chance, is_by_progress ? ", but got far" : "");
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
