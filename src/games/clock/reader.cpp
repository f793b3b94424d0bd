#include "games/clock/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {

struct Reader::Partial {
  Deck::Cards cards;
  int count = 0;
  std::string label;
  CardSet seen;
  text::Place first;
  text::Place last;
  std::optional<std::pair<Card, text::Place>> repeat;
};

std::optional<text::Labelled<Deck>> Reader::next() {
  Partial deck;
  while (deck.count < kCards) {
    if (!tokens_.words().empty()) {
      take_cards(deck);
      continue;
    }
    if (deck.count > 0 && tokens_.bare_hash()) reject(deck);
    if (at_closing_hash() || !tokens_.next_line()) break;
    start_line(deck);
  }
  if (deck.count == 0) {
    labels_.finish();
    if (at_closing_hash()) warn_about_the_rest();
    tokens_.end_deal();
    if (decks_ == 0 && tokens_.first_text()) {
      tokens_.fail(*tokens_.first_text(), "there is text here but no deck of 52 cards");
    }
    return std::nullopt;
  }
  if (deck.seen != CardSet::pack()) reject(deck);
  text::Labelled<Deck> read =
      labels_.arrange(deck.cards, std::move(deck.label), ++decks_, deck.first);
  tokens_.end_deal();
  return read;
}

/// Passes over what is not a card at the front of a line.
void Reader::start_line(Partial& deck) {
  if ((deck.count == 0 && drop_answer()) || labels_.take(deck.count)) return;
  const text::Contents line(tokens_.words());
  if (!line.is_heading()) return skip_title(tokens_);
  if (deck.count == 0 || line.is_empty()) return tokens_.skip_heading();
  const text::Word& first = tokens_.words().front();
  reject(deck,
         fmt::format(", before {} on line {}", text::in_quotes(first.text), first.place.line));
}

/// Drops a line such as "44,KD", as the statement's sample has below its deck.
bool Reader::drop_answer() {
  const text::Words line = tokens_.words();
  const bool is_answer = decks_ > 0 && line.size() == 2 && line[0].text.size() == 2 &&
                         line[0].text >= "04" && line[0].text <= "52" && line[1].card &&
                         line[1].card->rank() == kCentre;
  if (is_answer) tokens_.drop(line.size());
  return is_answer;
}

void Reader::take_cards(Partial& deck) {
  const auto words = tokens_.words();
  const auto wanted = words.first(std::min<std::size_t>(words.size(), kCards - deck.count));
  for (const text::Word& word : wanted) {
    if (deck.count > 0 && word.before.holds_empty_cell()) {
      tokens_.fail(word.place, fmt::format("there is an empty cell before {} in deck {}",
                                           text::in_quotes(word.text), decks_ + 1));
    }
    const std::optional<Card> card = word.card;
    if (!card && &word != wanted.data()) return tokens_.drop(&word - wanted.data());
    if (!card) {
      if (labels_.take(deck.count)) return;
      tokens_.fail(word.place, fmt::format("{} in deck {} is not a card, such as TS or 10\u2660",
                                           text::in_quotes(word.text), decks_ + 1));
    }
    if (deck.seen.contains(*card) && !deck.repeat) deck.repeat = {*card, word.place};
    if (deck.count == 0) deck.first = word.place;
    if (deck.count == 0) deck.label = tokens_.take_label();
    deck.last = word.place;
    deck.seen |= *card;
    deck.cards[deck.count++] = *card;
  }
  tokens_.drop(wanted.size());
}

void Reader::reject(const Partial& deck, std::string_view cut_by) {
  const std::string missing = text::describe_missing(CardSet::pack() - deck.seen);
  if (deck.repeat) {
    const auto [card, place] = *deck.repeat;
    // A deck that ends inside a line may have taken the first cards of the next.
    const bool overran = !tokens_.words().empty() && place.line > deck.first.line;
    tokens_.fail(
        place,
        fmt::format("{} appears twice in deck {}, and {}{}", rank_first(card), decks_ + 1, missing,
                    overran
                        ? fmt::format("; the deck from line {} may be too short", deck.first.line)
                        : ""));
  }
  tokens_.fail(
      deck.last,
      fmt::format("deck {}, from line {}, ends here with {} of its 52 cards{}: {}{}", decks_ + 1,
                  deck.first.line, deck.count, cut_by, missing, tokens_.comment_hint(deck.first)));
}

void Reader::warn_about_the_rest() try {
  tokens_.end_deal();
  tokens_.stop_waiting();
  while (tokens_.next_line()) {
    if (!drop_answer() && !text::Contents(tokens_.words()).is_heading()) {
      return tokens_.warn(tokens_.words().front().place,
                          "the cards from here on follow the closing # and were not read");
    }
    tokens_.skip_heading();
  }
} catch (const text::InputError& error) {
  tokens_.warn(error.place(), "what follows the closing # is not text, and was not read");
}

void Reader::skip(std::size_t bytes, std::uint64_t lines, std::uint64_t decks) {
  tokens_.skip_lines(bytes, lines);
  decks_ += decks;
}

}  // namespace cardsmith::clock
