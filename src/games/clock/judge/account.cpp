#include "games/clock/judge/account.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/clock/trace.hpp"
#include "judge/quoting.hpp"

namespace cardsmith::clock {

using text::Json;

judge::Account account_of(const Trial& trial, const Decks& decks) {
  judge::Account account{trial.ruling, input_text(decks), trial.run.errors, "", Json::object()};
  if (!trial.difference || !trial.difference->expected) {
    account.story = "  Every deck had its right answer.\n";
    return account;
  }
  const auto& [line, expected, printed] = *trial.difference;
  std::string turned;
  for (int count = 0; const Move& move : trace(decks[line]).moves) {
    turned += rank_first(move.card) + (++count % kRanks == 0 ? '\n' : ' ');
  }
  turned.pop_back();
  const std::string listed = input_text({decks[line]});
  account.story =
      fmt::format("  Deck {} of {}:\n{}\n  The answer is {}. These cards are exposed:\n{}",
                  line + 1, decks.size(), judge::indented(listed.substr(0, listed.find('#'))),
                  *expected, judge::indented(turned));
  account.facts = {{"deck", line + 1},
                   {"expected", *expected},
                   {"printed", printed ? Json(printed->substr(0, judge::kExcerptBytes)) : Json()}};
  return account;
}

}  // namespace cardsmith::clock
