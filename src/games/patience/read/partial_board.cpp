#include "games/patience/read/partial_board.hpp"

#include <fmt/format.h>

#include "cardsmith/cards/names.hpp"

namespace cardsmith::patience {

Card PartialBoard::card_of(const text::Word& word) const {
  if (word.card) return *word.card;
  tokens_.fail(word.place, fmt::format("{} in {} is not a card, such as TS or 10\u2660",
                                       text::in_quotes(word.text), name()));
}

void PartialBoard::take(Card card, text::Place place) {
  if (count_++ == 0) title = tokens_.take_label();
  if (!seen_.contains(card)) {
    places_[card.index()] = place;
  } else if (!repeat_) {
    repeat_ = {card, place};
  }
  seen_ |= card;
  if (const auto part = std::exchange(opening, std::nullopt)) {
    runs.push_back({.part = *part,
                    .start = place,
                    .is_plain = !has_label,
                    .is_column = std::exchange(opens_column, false)});
  }
  runs.back().cards.push_back(card);
  runs.back().places.push_back(place);
}

std::string PartialBoard::lack_of(CardSet needed) const {
  const CardSet missing = needed - seen_;
  std::string lack;
  if (!missing.empty())
    lack = ", and " + text::describe_missing(missing) + tokens_.comment_hint(runs.front().start);
  if (!missing.empty() && skipped) {
    lack += fmt::format("; {} on line {} was not read as part of it",
                        text::in_quotes(skipped->text), skipped->place.line);
  }
  if (!repeat_) return lack;
  const auto [card, place] = *repeat_;
  tokens_.fail(place, fmt::format("{} appears twice in {}, first on line {}{}", rank_first(card),
                                  name(), place_of(card).line, lack));
}

}  // namespace cardsmith::patience
