// Plays Helani against a submission and scores the game. The ideal comes from an exact search, so
// the answer file is only for people to read.
//
// usage: interactor INPUT ANSWER FEEDBACK_FOLDER/
#include <csignal>
#include <fstream>
#include <iomanip>
#include <iostream>

#include "cardsmith/helani/review.hpp"
#include "games/helani/contest/referee.hpp"

int main(int argc, char** argv) {
  namespace helani = cardsmith::helani;
  using cardsmith::contest::Referee;
  constexpr int kAccepted = 42;
  constexpr int kWrongAnswer = 43;

  std::ifstream input(argc >= 4 ? argv[1] : "");
  const std::optional<helani::Deal> deal = cardsmith::contest::read_five_lines(input);
  if (!deal) {
    std::cerr << "usage: interactor INPUT ANSWER FEEDBACK_FOLDER/, with a deal in INPUT\n";
    return 1;
  }
  const std::string feedback = argv[3];
  std::signal(SIGPIPE, SIG_IGN);

  helani::Solver solver;
  Referee referee(*deal, {}, solver);
  std::cout << referee.opening() << std::flush;
  // The submission's input ends only when this program does, so it must not wait after the game.
  while (referee.state() == Referee::State::playing) {
    if (char byte = 0; std::cin.get(byte)) {
      std::cout << referee.hear({&byte, 1}) << std::flush;
    } else {
      referee.hear_end();
    }
  }

  std::ofstream message(feedback + "judgemessage.txt");
  for (const cardsmith::Card card : referee.game().path()) message << suit_first(card) << ' ';
  if (referee.state() != Referee::State::finished) {
    for (const char byte : "fails: " + referee.complaint()) {
      message << (byte >= ' ' && byte <= '~' ? byte : '?');
    }
    message << '\n';
    return kWrongAnswer;
  }
  const helani::Total total = referee.game().total();
  const helani::Total ideal = helani::ideal_total(*deal, {}, solver);
  message << "costs " << total.cost << "; the ideal is " << ideal.cost << '\n';
  std::ofstream(feedback + "score.txt")
      << std::setprecision(12) << helani::score(referee.game(), ideal) << '\n';
  return kAccepted;
}
