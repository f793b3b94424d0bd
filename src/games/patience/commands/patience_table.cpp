#include "games/patience/commands/patience_table.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/lower_case.hpp"
#include "games/patience/explain/advice_text.hpp"
#include "games/patience/history.hpp"
#include "text/word.hpp"

namespace cardsmith::patience {

void PatienceTable::show_rules(draw::Screen& screen, std::string_view commands) const {
  for (const std::string& rule : setup.game.plain_rules(setup.variant)) screen.paragraph(rule);
  screen.paragraph(setup.game.words_of(setup.variant).moves);
  screen.paragraph(fmt::format(
      "Type one or more moves, or {}advise, ok (for the advised move), {}why, undo, undo 3, redo, "
      "table, help or quit.",
      setup.rules().shape().builds() ? "home (for every card that can go), " : "", commands));
}

Moves PatienceTable::moves_meant(const Game& game, const WideCardSet& unknown,
                                 const std::string& word) {
  Game next(game.rules(), game.position());
  play_seen_move(next, word, unknown | hidden_cards(game.rules().shape(), game.position()));
  return next.history();
}

// A count after "undo" or "redo" repeats it, unless it is a move in the standard notation.
std::vector<std::string> PatienceTable::words_of(std::string_view line) {
  constexpr int kMostRepeats = 10'000;
  std::vector<std::string> words;
  bool may_repeat = false;
  for (const std::string& word : split_moves(line)) {
    const std::optional<int> count = text::number_in(word);
    if (may_repeat && count && word == std::to_string(*count) &&
        !is_standard_move(setup.rules().shape(), word)) {
      words.resize(words.size() - 1 + std::min(*count, kMostRepeats), std::string(words.back()));
    } else {
      words.push_back(word);
    }
    may_repeat = text::is_among(in_lower_case(word), "undo redo");
  }
  return words;
}

bool PatienceTable::answer(const std::string& command) {
  if (command != "advise" && command != "why") return false;
  const Sight now = sight();

  catch_up();
  command::show([&](draw::Screen& screen) {
    if (command == "why") return show_review(screen);
    now.to_name().empty() ? show_advice(screen, now, adviser.advise(now)) : show_hint(screen);
  });
  return true;
}

void PatienceTable::move(const std::string& word) try {
  const std::string command = in_lower_case(word);
  if (command == "ok" && sight().to_name().empty()) {
    const std::optional<Move> advised = adviser.choose(sight());
    if (!advised) throw IllegalMove("There is no advice to follow");
    return take(write_move(sight().as_game(), *advised));
  }
  if (command != "redo") return take(word);
  if (!redo()) throw IllegalMove("There is nothing to redo");
} catch (const IllegalMove& rule) {
  throw IllegalMove(fmt::format("{}.", rule.what()));
}

}  // namespace cardsmith::patience
