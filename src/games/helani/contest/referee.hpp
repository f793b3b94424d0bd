// The protocol of Helani's game, for the local judge and for the package's interactor.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

#include "cardsmith/helani/solver.hpp"
#include "games/helani/contest/statement.hpp"

namespace cardsmith::contest {

/// Hears a solution's bytes and answers for Helani. It does no I/O, takes any bytes in constant
/// memory, and comes to the same state however they are cut into pieces.
///
/// A pick is a line with one card on it. Blank lines, and blanks around the card, are ignored.
class Referee {
 public:
  /// Only `playing` and `finished` can change.
  enum class State : std::uint8_t {
    playing,
    finished,
    illegal_pick,
    dead_end,
    quit,       ///< The output ended before the game did.
    talked_on,  ///< The game ended before the output did.
  };

  /// There must be an opponent. The solver makes her choices, and must outlive the referee.
  Referee(const helani::Deal& deal, helani::Rules rules, helani::Solver& solver)
      : game_(deal, rules), solver_(solver) {}

  State state() const { return state_; }
  /// What the solution did wrong, if it did. It may quote any bytes.
  const std::string& complaint() const { return complaint_; }
  const helani::Game& game() const { return game_; }

  /// What the solution is sent first.
  std::string opening() const { return five_lines(game_.deal()); }

  /// Returns what to send in reply: a line for each pick of Helani's that leaves a turn to play.
  std::string hear(std::string_view bytes) {
    std::string reply;
    for (const char byte : bytes) {
      const bool blank = byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
      if (state_ == State::finished && !blank) {
        fail(State::talked_on, "it continued to print after the end card was played");
      }
      if (state_ != State::playing || (blank && line_.empty())) continue;
      if (byte == '\n') {
        reply += take_line();
      } else if (!blank || line_.back() != ' ') {
        line_ += blank ? ' ' : byte;
        if (line_.size() > kLongestLine)
          fail(State::illegal_pick, '"' + line_ + "...\" is not a card");
      }
    }
    return reply;
  }

  /// The solution's output has ended. Its last line needs no newline.
  void hear_end() {
    hear("\n");
    if (state_ == State::playing) fail(State::quit, "it stopped before the game was over");
  }

 private:
  static constexpr std::size_t kLongestLine = 40;

  std::string take_line() {
    if (line_.back() == ' ') line_.pop_back();
    const std::string word = std::exchange(line_, {});
    if (const std::optional<Card> pick = card_as_spelt(word)) {
      lay(*pick);
    } else if (const std::optional<Card> meant = parse_card(word)) {
      fail(State::illegal_pick, '"' + word + "\" must be spelt " + suit_first(*meant));
    } else {
      fail(State::illegal_pick, '"' + word + "\" is not a card");
    }
    if (state_ == State::playing) lay(solver_.best_pick(game_));
    return state_ == State::playing ? suit_first(game_.path().back()) + '\n' : "";
  }

  void lay(Card card) {
    try {
      game_.play(card);
    } catch (const helani::IllegalPick& illegal) {
      return fail(State::illegal_pick, illegal.what());
    }
    if (game_.status() == helani::Status::finished) state_ = State::finished;
    if (game_.status() == helani::Status::dead_end) {
      fail(State::dead_end,
           "no path leads from " + suit_first(card) + " to " + suit_first(game_.deal().end()));
    }
  }

  void fail(State state, std::string complaint) {
    state_ = state;
    complaint_ = std::move(complaint);
  }

  helani::Game game_;
  helani::Solver& solver_;
  State state_ = State::playing;
  std::string line_;
  std::string complaint_;
};

}  // namespace cardsmith::contest
