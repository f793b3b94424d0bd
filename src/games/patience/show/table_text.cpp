#include "games/patience/show/table_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

using namespace draw;

constexpr std::size_t kHalfCard = 3;
constexpr std::string_view kEmpty = "--";

Tone tone_of(Card card) { return is_red(card.suit()) ? Tone::red : Tone::plain; }

void show_tray(Screen& screen, const Tray& tray, const WideCardSet& unseen) {
  screen.put(0, fmt::format("{}:", tray.name), Tone::bold);
  const auto is_unseen = [&](std::optional<Card> card) { return card && unseen.contains(*card); };
  const auto hidden = std::count_if(tray.cards.begin(), tray.cards.end(), is_unseen);
  const bool is_mixed = hidden > 0 && hidden < std::ssize(tray.cards);
  // The hidden cards are counted at the end that they lie at, so that the line can be read back.
  const bool hidden_first = hidden > 0 && is_unseen(tray.cards[0]);
  if (hidden_first) screen.put(0, ' ' + text::counted(hidden, "card") + (is_mixed ? " and" : ""));
  for (const std::optional<Card> card : tray.cards) {
    if (is_unseen(card)) continue;
    screen.put(0, " ");
    card ? screen.put(0, rank_first(*card), tone_of(*card)) : screen.put(0, kEmpty, Tone::faint);
  }
  if (tray.cards.empty()) screen.put(0, fmt::format(" {}", kEmpty), Tone::faint);
  if (is_mixed && !hidden_first) screen.put(0, fmt::format(" and {} more", hidden));
  screen.end_line();
}

void show_fact(Screen& screen, std::string_view label, const std::string& value) {
  screen.put(0, label, Tone::bold);
  screen.put(0, ' ' + value);
  screen.end_line();
}

/// Adds the empty places of the rows that still have a card, so that the rows can be read back.
Band with_gaps(Band band, const Shape& shape) {
  if (!shape.in_rows || band.slots.empty()) return band;
  for (std::size_t i = 0; i < shape.places.size() && shape.places[i].line <= band.slots.back().y;
       ++i) {
    const Place& place = shape.places[i];
    if (i == band.slots.size() || band.slots[i].x != place.x || band.slots[i].y != place.line)
      band.slots.insert(band.slots.begin() + static_cast<std::ptrdiff_t>(i),
                        {std::nullopt, place.x, place.line});
  }
  return band;
}

void show_band(Screen& screen, const Band& band, const WideCardSet& face_down, View view) {
  int y = 0;
  for (const Slot& slot : band.slots) {
    for (; y < slot.y; ++y) screen.end_line();
    const std::size_t column = 1 + kHalfCard * slot.x;
    if (!slot.card) {
      screen.put(column, kEmpty, Tone::faint);
    } else if (!face_down.contains(*slot.card)) {
      screen.put(column, rank_first(*slot.card), tone_of(*slot.card));
    } else if (view == View::players) {
      screen.put(column, "??", Tone::faint);
    } else {
      screen.put(column - 1, '<' + rank_first(*slot.card) + '>', Tone::faint);
    }
  }
  if (!band.slots.empty()) screen.end_line();
}

}  // namespace

void show_table(Screen& screen, const Layout& layout, View view, Spacing spacing) {
  const Sheet sheet(layout);
  for (const Tray& tray : sheet.trays)
    show_tray(screen, tray, view == View::players ? layout.hidden : WideCardSet());
  if (!layout.listed_as_gone.empty()) {
    show_tray(screen,
              {"Gone",
               Tray::Kind::side_by_side,
               {layout.listed_as_gone.begin(), layout.listed_as_gone.end()}},
              layout.hidden);
  } else if (layout.gone > 0) {
    show_fact(screen, "Gone:", text::counted(layout.gone, "card"));
  }
  if (layout.pass > 1) show_fact(screen, "Pass:", std::to_string(layout.pass));
  if (layout.shape.has_base_rank()) show_fact(screen, "Base:", {letter(layout.base)});
  for (int number = 0; const Band& band : sheet.bands) {
    if (spacing == Spacing::loose) screen.end_line();
    if (layout.shape.builds()) {
      for (const Slot& slot : band.slots) {
        if (slot.y == 0) screen.put(1 + kHalfCard * slot.x, std::to_string(++number), Tone::faint);
      }
      screen.end_line();
    }
    show_band(screen, with_gaps(band, layout.shape), layout.face_down, view);
  }
  if (spacing == Spacing::loose) screen.end_line();
}

}  // namespace cardsmith::patience
