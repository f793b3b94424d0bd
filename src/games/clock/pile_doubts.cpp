#include "games/clock/pile_doubts.hpp"

#include <algorithm>
#include <string>

#include "cardsmith/cards/lower_case.hpp"

namespace cardsmith::clock {
namespace {

/// A bit for every fourth card.
constexpr std::bitset<kCards> kFirstOfEachPile{0x1111111111111};

/// What words such as "bottom to top" or "top card last" say, if they say anything.
std::optional<bool> says_bottom_first(text::Words words) {
  std::string said;
  for (const text::Word& word : words) said += ' ' + in_lower_case(word.text);
  const std::size_t top = said.find(" top");
  const std::size_t bottom = said.find(" bottom");
  if (top == bottom) return std::nullopt;
  return (bottom < top) != (said.find(" last") != std::string::npos);
}

}  // namespace

void PileDoubts::note(text::Words label, int cards) {
  const auto is_title = [](const text::Word& word) {
    return word.has_letter() || word.has_digit();
  };
  if (tokens_.line_has_comment() || std::any_of(label.begin(), label.end(), is_title))
    titled_.set(cards);
  if (label.empty()) return;
  if (const std::optional<bool> says = says_bottom_first(label); says && (cards == 0 || !hint_))
    hint_ = {label[0].place, *says};
}

void PileDoubts::note_unused_header(text::Place place) const {
  tokens_.warn(place,
               "this line was not used; if it names the piles, write \"A 2 3 \u2026 K\" above "
               "their cards");
}

void PileDoubts::end_deck(bool has_labels, text::Place start) {
  if (!has_labels && order_ != Order::piles && titled_ == kFirstOfEachPile) {
    tokens_.warn(start,
                 "these 13 groups were read as one list of cards; if they are the piles, label "
                 "them \"1:\" and so on, or give --order piles");
  }
  if (has_labels && hint_ && hint_->is_bottom_first != (order_ == Order::dealt)) {
    tokens_.warn(hint_->place,
                 order_ == Order::dealt
                     ? "each pile was read from its bottom card, because of --order dealt"
                     : "each pile was read from its top card; to start at the bottom, give "
                       "--order dealt");
  }
  titled_.reset();
  hint_.reset();
}

}  // namespace cardsmith::clock
