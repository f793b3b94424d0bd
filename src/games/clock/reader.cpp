#include "games/clock/reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "cardsmith/cards/card_set.hpp"
#include "cardsmith/cards/names.hpp"

namespace cardsmith::clock {
namespace {

/// "6H is missing", "6H and 2S are missing", "51 cards are missing".
std::string describe_missing(CardSet cards) {
  constexpr int kMostNamed = 6;
  if (cards.size() > kMostNamed) return fmt::format("{} cards are missing", cards.size());
  const std::string last = rank_first(cards.last());
  if (!cards.has_several()) return last + " is missing";
  std::vector<std::string> others;
  for (const Card card : cards - cards.last()) others.push_back(rank_first(card));
  return fmt::format("{} and {} are missing", fmt::join(others, ", "), last);
}

}  // namespace

struct Reader::Partial {
  Deck::Cards cards;
  int count = 0;
  CardSet seen;
  text::Place first;
  text::Place last;
  std::optional<std::pair<Card, text::Place>> repeat;
};

std::optional<text::Labelled<Deck>> Reader::next() {
  Partial deck;
  text::Headings headings;
  while (deck.count < kCards) {
    if (!tokens_.words().empty()) {
      take_cards(deck);
      continue;
    }
    if (deck.count > 0 && tokens_.bare_hash()) reject(deck);
    if (at_closing_hash() || !tokens_.next_line()) break;
    const auto line = tokens_.words();
    if (line.empty() || !text::is_heading(line)) continue;
    if (deck.count > 0)
      reject(deck, fmt::format(", before the heading on line {}", line[0].place.line));
    tokens_.ignore_bare_hash();  // "Deal #" closes nothing
    headings.take(tokens_);
  }
  if (deck.count == 0) {
    if (decks_ == 0 && tokens_.first_text()) {
      tokens_.fail(*tokens_.first_text(), "there is text here but no deck of 52 cards");
    }
    return std::nullopt;
  }
  if (deck.seen != CardSet::pack()) reject(deck);
  ++decks_;
  return text::Labelled<Deck>{Deck(deck.cards), headings.label()};
}

void Reader::take_cards(Partial& deck) {
  const auto words = tokens_.words();
  const auto wanted = words.first(std::min<std::size_t>(words.size(), kCards - deck.count));
  for (const text::Word& word : wanted) {
    if (deck.count > 0 && word.before.holds_empty_cell()) {
      tokens_.fail(word.place, fmt::format("there is an empty cell before {} in deck {}",
                                           text::in_quotes(word.text), decks_ + 1));
    }
    const std::optional<Card> card = parse_card(word.text);
    if (!card) {
      tokens_.fail(word.place, fmt::format("{} in deck {} is not a card, such as TS or 10\u2660{}",
                                           text::in_quotes(word.text), decks_ + 1,
                                           deck.count == 0 ? text::heading_hint(words) : ""));
    }
    if (deck.seen.contains(*card) && !deck.repeat) deck.repeat = {*card, word.place};
    if (deck.count == 0) deck.first = word.place;
    deck.last = word.place;
    deck.seen |= *card;
    deck.cards[deck.count++] = *card;
  }
  tokens_.drop(wanted.size());
}

void Reader::reject(const Partial& deck, std::string_view cut_by) const {
  const std::string missing = describe_missing(CardSet::pack() - deck.seen);
  if (deck.repeat) {
    tokens_.fail(deck.repeat->second,
                 fmt::format("{} appears twice in deck {}, and {}", rank_first(deck.repeat->first),
                             decks_ + 1, missing));
  }
  tokens_.fail(
      deck.last,
      fmt::format("deck {}, from line {}, ends here with {} of its 52 cards{}: {}{}", decks_ + 1,
                  deck.first.line, deck.count, cut_by, missing, tokens_.comment_hint(deck.first)));
}

std::optional<std::string> Reader::warning_about_the_rest() {
  try {
    while (tokens_.next_line()) {
      for (auto line = tokens_.words(); !line.empty(); line = tokens_.words()) {
        const auto card = std::find_if(
            line.begin(), line.end(), [](const text::Word& word) { return parse_card(word.text); });
        if (card != line.end() && !text::is_heading(line)) {
          return text::located(
              tokens_.name(), card->place,
              "warning: the cards from here on follow the closing # and were not read");
        }
        tokens_.drop(line.size());
      }
    }
  } catch (const text::InputError&) {
    // What follows the # is not input, so it need not even be text.
  }
  return std::nullopt;
}

void Reader::skip(std::size_t bytes, std::uint64_t lines, std::uint64_t decks) {
  tokens_.skip_lines(bytes, lines);
  decks_ += decks;
}

}  // namespace cardsmith::clock
