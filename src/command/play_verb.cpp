#include "command/play_verb.hpp"

#include <stdexcept>
#include <utility>

#include "cardsmith/cards/lower_case.hpp"
#include "command/terminal.hpp"

namespace cardsmith::command {

Choice deal_to_play(const Arguments& arguments) {
  if (arguments.text(kFile) == "-") {
    throw UsageError(
        "play reads your moves from standard input: give the deal as a file or --number");
  }
  return {.arguments = arguments, .needs_one = "play", .may_choose = true};
}

void TerminalGame::play(std::string_view title) {
  show([&](draw::Screen& screen) {
    screen.paragraph(title, draw::Tone::bold);
    show_help(screen);
  });
  for (catch_up(); is_open(); catch_up()) {
    const std::optional<std::string> line = ask(prompt());
    if (!line) break;
    try {
      for (const std::string& word : words_of(*line)) {
        if (is_open()) obey(word);
      }
    } catch (const std::invalid_argument& refusal) {
      catch_up();
      report(refusal.what());
    }
  }
  show([&](draw::Screen& screen) { show_ending(screen); });
}

// There are no short forms: "h" and "q" are halves of cards.
void TerminalGame::obey(const std::string& word) {
  const std::string command = in_lower_case(word);
  if (command == "hint") {
    catch_up();
    show([&](draw::Screen& screen) { show_hint(screen); });
  } else if (command == "table" || command == "grid") {
    show_position_now();
  } else if (command == "help" || command == "?") {
    show([&](draw::Screen& screen) { show_help(screen); });
  } else if (command == "quit" || command == "exit") {
    has_quit_ = true;
  } else if (!answer(command)) {
    const bool was_shown = std::exchange(is_shown_, false);
    try {
      if (command != "undo") return move(word);
      if (!undo()) throw std::invalid_argument("There is nothing to undo.");
    } catch (const std::invalid_argument&) {
      is_shown_ = was_shown;
      throw;
    }
  }
}

void TerminalGame::say(std::string_view words) {
  show([&](draw::Screen& screen) { screen.paragraph(words); });
}

void TerminalGame::show_position_now() {
  show([&](draw::Screen& screen) { show_position(screen); });
  is_shown_ = true;
}

void TerminalGame::catch_up() {
  if (!is_shown_ && !is_over()) show_position_now();
}

}  // namespace cardsmith::command
