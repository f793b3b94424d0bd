// What `play` does in every patience, whether or not it knows the hidden cards.
#pragma once

#include "cardsmith/patience/advice.hpp"
#include "command/play_verb.hpp"
#include "games/patience/commands/commands.hpp"

namespace cardsmith::patience {

class PatienceTable : public command::TerminalGame {
 protected:
  explicit PatienceTable(const Setup& given)
      : TerminalGame("Your move> "), setup(given), adviser(given.rules(), given.pool) {}

  virtual Sight sight() const = 0;
  /// Takes a move, or any word that is not a command.
  virtual void take(const std::string& word) = 0;
  /// Returns false if nothing has been taken back.
  virtual bool redo() = 0;
  virtual void show_review(draw::Screen& screen) = 0;

  /// The rules, and then the commands, of which these are the game's own.
  void show_rules(draw::Screen& screen, std::string_view commands) const;
  /// The moves that a word stands for. Throws IllegalMove, which never tells where a hidden card
  /// is.
  static Moves moves_meant(const Game& game, const WideCardSet& unknown, const std::string& word);

  const Setup& setup;
  Adviser adviser;

 private:
  std::vector<std::string> words_of(std::string_view line) final;
  bool answer(const std::string& command) final;
  void move(const std::string& word) final;
};

/// Plays a board that has "??" beside a real game, and asks for each card as it turns up.
void accompany(const Setup& setup, const Board& board, std::string_view title);

}  // namespace cardsmith::patience
