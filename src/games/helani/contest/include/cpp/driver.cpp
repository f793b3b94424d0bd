// Plays Helani's game with a solution's start_game and play_turn.
//
// The judge's streams are moved out of the solution's reach: what it prints goes to standard error,
// and its standard input is empty. Given no deal, it only checks that it can find the functions.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <initializer_list>
#include <string>
#include <vector>

using Name = std::string;
using Costs = std::vector<int>;

// A solution may take each parameter by value or by reference, and the linker tells all these forms
// apart. So each is declared as weak, which makes its address null unless the solution defines it.
#define FORMS_1(USE, ...) \
  USE(Name, __VA_ARGS__) USE(Name&, __VA_ARGS__) USE(const Name&, __VA_ARGS__)
#define FORMS_2(USE, ...)         \
  FORMS_1(USE, Name, __VA_ARGS__) \
  FORMS_1(USE, Name&, __VA_ARGS__) FORMS_1(USE, const Name&, __VA_ARGS__)
#define FORMS_3(USE, ...)          \
  FORMS_2(USE, Costs, __VA_ARGS__) \
  FORMS_2(USE, Costs&, __VA_ARGS__) FORMS_2(USE, const Costs&, __VA_ARGS__)
#define FORMS_4(USE, ...)          \
  FORMS_3(USE, Costs, __VA_ARGS__) \
  FORMS_3(USE, Costs&, __VA_ARGS__) FORMS_3(USE, const Costs&, __VA_ARGS__)
#define FORMS_5(USE, ...)          \
  FORMS_4(USE, Costs, __VA_ARGS__) \
  FORMS_4(USE, Costs&, __VA_ARGS__) FORMS_4(USE, const Costs&, __VA_ARGS__)
#define FORMS_OF_START(USE) FORMS_5(USE, Costs) FORMS_5(USE, Costs&) FORMS_5(USE, const Costs&)
#define FORMS_OF_TURN(USE) USE(Name) USE(Name&) USE(const Name&)

#define DECLARE_START(...) __attribute__((weak)) void start_game(__VA_ARGS__);
#define DECLARE_TURN(...) __attribute__((weak)) Name play_turn(__VA_ARGS__);
FORMS_OF_START(DECLARE_START)
FORMS_OF_TURN(DECLARE_TURN)

// `cardsmith helani judge` adds these to the solution's own file, and gives a stream for its
// output.
__attribute__((weak)) void cardsmith_start_game(const char* start, const char* end,
                                                const int* costs);
__attribute__((weak)) const char* cardsmith_play_turn(const char* card);
#ifndef CARDSMITH_STRAY_STREAM
#define CARDSMITH_STRAY_STREAM 2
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

// GCC and Clang pass a string or a vector by its address, so one type calls every form.
using Any = void (*)();
using Start = void (*)(Name&, Name&, Costs&, Costs&, Costs&, Costs&);
using Turn = Name (*)(Name&);

#define START(...) reinterpret_cast<Any>(static_cast<void (*)(__VA_ARGS__)>(::start_game)),
#define TURN(...) reinterpret_cast<Any>(static_cast<Name (*)(__VA_ARGS__)>(::play_turn)),

Any one_defined(std::initializer_list<Any> forms) {
  for (const Any form : forms) {
    if (form != nullptr) return form;
  }
  return nullptr;
}

Start start;
Turn turn;

// `must_link` leaves out what the local judge added.
void find_functions(bool must_link) {
  start = reinterpret_cast<Start>(one_defined({FORMS_OF_START(START)}));
  turn = reinterpret_cast<Turn>(one_defined({FORMS_OF_TURN(TURN)}));
  if (!must_link && cardsmith_start_game != nullptr) {
    start = [](Name& first, Name& last, Costs& diamonds, Costs& clubs, Costs& hearts,
               Costs& spades) {
      for (const Costs* suit : {&clubs, &hearts, &spades}) {
        diamonds.insert(diamonds.end(), suit->begin(), suit->end());
      }
      cardsmith_start_game(first.c_str(), last.c_str(), diamonds.data());
    };
    turn = [](Name& card) { return Name(cardsmith_play_turn(card.c_str())); };
  }
  if (start != nullptr && turn != nullptr) return;
  std::fputs("The file must define start_game and play_turn as in the statement.\n", stderr);
  std::_Exit(1);
}

std::FILE* from_judge;
std::FILE* to_judge;

// Runs before the constructors of the solution's globals, which may print too.
__attribute__((constructor(101))) void prepare() {
  from_judge = fdopen(copy_descriptor(0, 3), "r");
  to_judge = fdopen(copy_descriptor(1, 3), "w");
  std::fclose(fdopen(1, "w"));
  copy_descriptor(CARDSMITH_STRAY_STREAM, 1);
  if (std::freopen("/dev/null", "r", stdin) == nullptr) std::perror("/dev/null");
  const bool has_deal = std::ungetc(std::fgetc(from_judge), from_judge) != EOF;
  find_functions(!has_deal);
  if (!has_deal) std::_Exit(0);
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
  start(start_card, end_card, suits[0], suits[1], suits[2], suits[3]);
  for (; !last_card.empty(); last_card = next_word()) send_pick(turn(last_card));
}

}  // namespace cardsmith_driver

int main() { cardsmith_driver::play_game(); }
