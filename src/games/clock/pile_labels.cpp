// A heading or a numbered list may look like a label, and is still read as what it is. So labels
// are only noted on the way, and the whole deck decides.
#include "games/clock/pile_labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "games/clock/phrases.hpp"
#include "games/clock/pile_names.hpp"

namespace cardsmith::clock {
namespace {

/// One more than a pile holds, so that a card in the wrong pile is reported as that.
constexpr int kMostInPile = kPileSize + 1;

bool is_number_alone(const text::Word& word) {
  return word.text.find_first_not_of("0123456789.()") == std::string::npos;
}

}  // namespace

bool PileLabels::take(int cards) {
  const text::Words line = tokens_.words();
  const auto first_card = std::find_if(line.begin(), line.end(), text::is_card);
  const text::Words label = line.first(first_card - line.begin());
  const auto followed_by = std::find_if_not(first_card, line.end(), text::is_card) - first_card;
  doubts_.note(label, cards);
  if (cards == 0 && followed_by == 0 && take_header(label)) return true;
  const std::vector<Rank> piles = piles_named(label);
  if (piles.size() != 1 || followed_by > kMostInPile) return false;

  const bool is_list_number = label.size() == 1 && is_number_alone(label[0]) && followed_by > 0;
  const bool could_be_title =
      followed_by == 0
          ? cards == 0
          : tokens_.at_line_start() && (is_list_number || text::ends_title(label.back()));
  const bool follows_pile = !marks_.empty() && cards - marks_.back().first_card <= kMostInPile;
  if (cards > 0 && !could_be_title && !follows_pile) return false;
  if (cards == 0) {
    marks_.clear();
    tokens_.set_label(heading_ = tokens_.take_label());
  }
  marks_.push_back({piles[0], cards, label[0].place, is_list_number, !could_be_title});
  if (cards > 0 || is_list_number) {
    tokens_.drop(label.size());
  } else {
    followed_by == 0 ? tokens_.skip_heading() : text::skip_title(tokens_, label.size());
  }
  return true;
}

bool PileLabels::take_header(text::Words line) {
  const std::vector<Rank> piles = piles_named(line);
  const bool names_all =
      std::is_permutation(piles.begin(), piles.end(), kPiles.begin(), kPiles.end());
  // 1 to 13 may only number a spreadsheet's columns.
  if (names_all &&
      (order_ == Order::piles || !std::all_of(line.begin(), line.end(), is_number_alone))) {
    header_ = piles;
    new_header_ = line[0].place;
    tokens_.drop(line.size());
    return true;
  }
  const auto names = std::count_if(line.begin(), line.end(), [](const text::Word& word) {
    return parse_pile(word.text).has_value();
  });
  if (names >= kRanks - 1 && std::ssize(line) - names <= 2)
    doubts_.note_unused_header(line[0].place);
  return false;
}

void PileLabels::finish() {
  if (new_header_) doubts_.note_unused_header(*new_header_);
}

int PileLabels::size_of(std::size_t mark) const {
  return (mark + 1 < marks_.size() ? marks_[mark + 1].first_card : kCards) -
         marks_[mark].first_card;
}

bool PileLabels::marks_piles() const {
  int full = 0;
  bool is_certain = false;
  bool is_list = true;
  for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
    if (size_of(mark) == kPileSize) ++full;
    is_certain = is_certain || marks_[mark].is_certain;
    is_list = is_list && marks_[mark].is_list_number &&
              marks_[mark].pile == static_cast<Rank>(marks_[mark].first_card / kPileSize);
  }
  if (is_certain || full <= kRanks / 2) return is_certain;
  return !is_list || order_ == Order::piles;
}

void PileLabels::check_marks(std::string_view name) const {
  if (marks_[0].first_card > 0)
    tokens_.fail(marks_[0].place, fmt::format("the cards before this label in {} have none", name));
  for (std::size_t mark = 0; mark < marks_.size(); ++mark) {
    const Mark& label = marks_[mark];
    const auto is_same = [&](const Mark& other) { return other.pile == label.pile; };
    if (std::count_if(marks_.data(), &label, is_same) > 0)
      tokens_.fail(label.place, fmt::format("{} has two piles at {}", name, pile_name(label.pile)));
    if (size_of(mark) == kPileSize) continue;
    tokens_.fail(label.place,
                 fmt::format("the label for {} in {} is followed by {}, but a pile has 4",
                             pile_name(label.pile), name, text::counted(size_of(mark), "card")));
  }
}

int PileLabels::place_in(Rank pile, int nth) const {
  return Deck::place(pile, order_ == Order::dealt ? kPileSize - 1 - nth : nth);
}

text::Labelled<Deck> PileLabels::arrange(const Deck::Cards& listed, std::string label,
                                         std::uint64_t nth, text::Place start) {
  const bool is_marked = marks_piles();
  if (is_marked) check_marks(fmt::format("deck {}", nth));
  doubts_.end_deck(is_marked || !header_.empty(), start);
  new_header_.reset();
  const auto place = [&](int i) {
    if (is_marked) return place_in(marks_[i / kPileSize].pile, i % kPileSize);
    return header_.empty() ? place_listed(order_, i) : place_in(header_[i % kRanks], i / kRanks);
  };
  Deck::Cards cards;
  for (int i = 0; i < kCards; ++i) cards[place(i)] = listed[i];
  marks_.clear();
  return {Deck(cards), std::move(is_marked ? heading_ : label)};
}

}  // namespace cardsmith::clock
