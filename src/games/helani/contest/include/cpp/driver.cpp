// Plays Helani's game with a solution's start_game and play_turn.
//
// The judge's streams are moved out of the solution's reach: what it prints goes to standard error,
// and its standard input is empty. `cardsmith helani judge` puts this file after the solution's own
// text, so it includes little and keeps its names to itself.
#include <array>
#include <cstdio>
#include <string>
#include <vector>

#ifndef CARDSMITH_STRAY_STREAM
#define CARDSMITH_STRAY_STREAM 2
void start_game(std::string start, std::string end, std::vector<int> diamonds,
                std::vector<int> clubs, std::vector<int> hearts, std::vector<int> spades);
std::string play_turn(std::string card);
#endif

namespace cardsmith_driver {

// A solution may have a global called `dup`, `close` or `open`. So no POSIX header is included, and
// no such function is called: the linker would take the global for it.
extern "C" int fcntl(int, int, ...);  // NOLINT(readability-redundant-declaration)

// The lowest free descriptor from `least` on becomes a copy of `original`.
int copy_descriptor(int original, int least) {
  constexpr int kDuplicate = 0;  // F_DUPFD
  return cardsmith_driver::fcntl(original, kDuplicate, least);
}

std::FILE* from_judge;
std::FILE* to_judge;

// Runs before the constructors of the solution's globals, which may print too.
__attribute__((constructor(101))) void take_streams() {
  from_judge = fdopen(copy_descriptor(0, 3), "r");
  to_judge = fdopen(copy_descriptor(1, 3), "w");
  std::fclose(fdopen(1, "w"));
  copy_descriptor(CARDSMITH_STRAY_STREAM, 1);
  if (std::freopen("/dev/null", "r", stdin) == nullptr) std::perror("/dev/null");
}

// Empty once the game is over.
std::string next_word() {
  std::array<char, 16> word{};
  return std::fscanf(from_judge, "%15s", word.data()) == 1 ? word.data() : "";
}

// Whatever play_turn returned, the judge gets one line that is not blank.
void send_pick(const std::string& pick) {
  std::string line;
  for (const char byte : pick) line += byte > ' ' ? byte : '?';
  std::fflush(stdout);
  std::fprintf(to_judge, "%s\n", line.empty() ? "(nothing)" : line.c_str());
  std::fflush(to_judge);
}

void play_game() {
  std::string start_card = next_word();
  std::string end_card = next_word();
  std::string last_card = start_card;
  std::vector<std::vector<int>> suits(4, std::vector<int>(13));
  for (std::vector<int>& suit : suits) {
    for (int& cost : suit) cost = std::stoi(next_word());
  }
  ::start_game(start_card, end_card, suits[0], suits[1], suits[2], suits[3]);
  for (; !last_card.empty(); last_card = next_word()) send_pick(::play_turn(last_card));
}

}  // namespace cardsmith_driver

int main() { cardsmith_driver::play_game(); }
