#include "games/helani/grid_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "games/helani/phrases.hpp"

namespace cardsmith::helani {
namespace {

using namespace draw;

/// What stands either side of a card's name.
struct Mark {
  std::string_view around;
  Tone tone = Tone::plain;

  std::string on(std::string_view name) const {
    return around.empty() ? std::string(name) : around[0] + std::string(name) + around[1];
  }
};

constexpr Mark kEnds{"{}", Tone::bold};
constexpr Mark kYours{"[]", Tone::cyan};
constexpr Mark kHers{"()", Tone::magenta};
constexpr Mark kOpen{"**", Tone::green};

/// A rank's column is the gutter for an arrow, then a cell. One more gutter follows the kings.
class Grid {
 public:
  explicit Grid(const Game& game) : deal_(game.deal()) {
    const std::vector<Card>& path = game.path();
    for (const Card card : game.picks()) marks_[card.index()] = kOpen;
    for (std::size_t i = 1; i < path.size(); ++i) {
      marks_[path[i].index()] = game.side_at(i) == Side::player ? kYours : kHers;
      next_[path[i - 1].index()] = path[i];
    }
    marks_[deal_.start().index()] = marks_[deal_.end().index()] = kEnds;
    for (int rank = 0; rank < kRanks; ++rank) {
      std::size_t width = 5;
      for (int suit = 0; suit < kSuits; ++suit) width = std::max(width, cost(suit, rank).size());
      gutters_[rank + 1] = gutters_[rank] + 1 + width;
    }
  }

  /// The steps between a suit and the one above it.
  void show_steps_into(Screen& screen, int suit) const {
    for (int rank = 0; rank < kRanks; ++rank) {
      centre(screen, rank, arrow(at(suit - 1, rank), at(suit, rank), "v", "^"), Tone::bold);
    }
    screen.end_line();
  }

  void show_suit(Screen& screen, int suit) const {
    for (int rank = 0; rank <= kRanks; ++rank) {
      screen.put(gutters_[rank], arrow(at(suit, rank - 1), at(suit, rank), ">", "<"), Tone::bold);
      const Mark mark = marks_[at(suit, rank).index()];
      if (rank == kRanks) break;
      centre(screen, rank, mark.on(suit_first(at(suit, rank))),
             mark.around.empty() ? Tone::faint : mark.tone);
    }
    screen.end_line();
    for (int rank = 0; rank < kRanks; ++rank) {
      centre(screen, rank, cost(suit, rank), marks_[at(suit, rank).index()].tone);
    }
    screen.end_line();
  }

 private:
  static Card at(int suit, int rank) {
    return {static_cast<Suit>((suit + kSuits) % kSuits),
            static_cast<Rank>((rank + kRanks) % kRanks)};
  }

  std::string cost(int suit, int rank) const { return std::to_string(deal_.cost(at(suit, rank))); }

  std::string_view arrow(Card a, Card b, std::string_view forth, std::string_view back) const {
    if (next_[a.index()] == b) return forth;
    return next_[b.index()] == a ? back : "";
  }

  void centre(Screen& screen, int rank, std::string_view words, Tone tone) const {
    screen.put((gutters_[rank] + gutters_[rank + 1] + 2 - words.size()) / 2, words, tone);
  }

  Deal deal_;
  std::array<Mark, kCards> marks_{};
  std::array<CardSet, kCards> next_{};
  std::array<std::size_t, kRanks + 1> gutters_{};
};

}  // namespace

void show_grid(Screen& screen, const Game& game) {
  const Grid grid(game);
  for (int suit = 0; suit < kSuits; ++suit) {
    grid.show_steps_into(screen, suit);
    grid.show_suit(screen, suit);
  }
  grid.show_steps_into(screen, kSuits);

  const auto key = [&](Mark mark, std::string_view meaning) {
    screen.put(0, mark.on(meaning), mark.tone);
    screen.put(0, "  ");
  };
  key(kEnds, "start, end");
  key(kYours, "yours");
  if (game.rules().opponent != Opponent::none) key(kHers, "Helani's");
  if (!game.picks().empty()) key(kOpen, "open");
  screen.put(0, "The grid wraps at every edge.", Tone::faint);
  screen.end_line();
}

}  // namespace cardsmith::helani
