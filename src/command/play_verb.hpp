// What every game's `play` does: it reads what a player types, and obeys it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "command/chosen_deals.hpp"
#include "draw/screen.hpp"
#include "text/words.hpp"

namespace cardsmith::command {

inline constexpr Option kOneDeal =
    Option{kFile.name, "", "A file with the deal (default: a new numbered deal)"}.excluding(
        kNumber);

/// Refuses standard input, which is for the moves.
Choice deal_to_play(const Arguments& arguments);

/// `move` and `undo` refuse by throwing std::invalid_argument. The player is told why, and the rest
/// of that line is dropped.
class TerminalGame {
 public:
  explicit TerminalGame(std::string_view prompt) : prompt_(prompt) {}
  TerminalGame(const TerminalGame&) = delete;
  TerminalGame& operator=(const TerminalGame&) = delete;
  virtual ~TerminalGame() = default;

  /// Goes on until the game is over, the player quits, or the input ends.
  void play(std::string_view title);

 protected:
  virtual bool is_over() const = 0;
  /// Called once for each line.
  virtual std::vector<std::string> words_of(std::string_view line) {
    return text::split_words(line);
  }
  virtual std::string prompt() const { return std::string(prompt_); }
  /// Answers a question of the game's own, in lower case. Returns false if the word is none.
  virtual bool answer(const std::string& /*command*/) { return false; }
  /// Takes any word that is not one of the commands that all games have.
  virtual void move(const std::string& word) = 0;
  /// Returns false if there is nothing to take back.
  virtual bool undo() = 0;

  virtual void show_help(draw::Screen& screen) const = 0;
  virtual void show_position(draw::Screen& screen) = 0;
  virtual void show_hint(draw::Screen& screen) = 0;
  /// The game may be unfinished.
  virtual void show_ending(draw::Screen& screen) = 0;

  static void say(std::string_view words);
  /// Otherwise a line of several moves shows only the position after its last.
  void show_position_now();
  /// Shows the position, unless that has been done.
  void catch_up();

 private:
  bool is_open() const { return !has_quit_ && !is_over(); }
  void obey(const std::string& word);

  std::string_view prompt_;
  bool has_quit_ = false;
  bool is_shown_ = false;
};

}  // namespace cardsmith::command
