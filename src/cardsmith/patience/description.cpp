#include "cardsmith/patience/description.hpp"

#include <numeric>

#include "cardsmith/patience/require.hpp"

namespace cardsmith::patience {
namespace {

void require_within(const std::string& field, std::ptrdiff_t value, int least, int most) {
  if (value >= least && value <= most) return;
  throw std::invalid_argument(field + " must be from " + std::to_string(least) + " to " +
                              std::to_string(most) + ", not " + std::to_string(value));
}

void check_columns(const Description& game) {
  require_within("columns: their number", std::ssize(game.columns), 1, Description::kMostColumns);
  require(game.face_down.empty() || game.face_down.size() == game.columns.size(),
          "face_down needs one number for each column");
  for (std::size_t i = 0; i < game.columns.size(); ++i) {
    const int cards = game.columns[i];
    const int face_down = game.face_down.empty() ? 0 : game.face_down[i];
    require_within("columns: each", cards, 0, game.cards());
    require_within("face_down: each", face_down, 0, game.cards());
    require(face_down == 0 || face_down < cards, "face_down must leave each last card face up");
    require(cards > 0 || game.reserve == 0, "columns must each have a card, if there is a reserve");
  }
}

}  // namespace

int Description::cards_beside_table() const {
  const int at_home =
      start == Start::aces ? packs * kSuits : static_cast<int>(start == Start::card);
  return full_cells + reserve + open_reserve + at_home;
}

void check_description(const Description& game) {
  require(!game.name.empty(), "name must be given");
  require_within("packs", game.packs, 1, 2);
  require(game.suits == 1 || game.suits == 2 || game.suits == kSuits, "suits must be 4, 2 or 1");
  check_columns(game);
  require_within("cells", game.cells, 0, Description::kMostCells);
  require_within("full_cells", game.full_cells, 0, Description::kMostCells);
  require(game.full_cells <= game.cells, "full_cells cannot be more than cells");
  require_within("reserve", game.reserve, 0, game.cards());
  require_within("open_reserve", game.open_reserve, 0, game.cards());
  require_within("draw", game.draw, 1, 2 * kCards);
  require(game.passes >= 1, "passes must be at least 1");
  require(game.reserve == 0 || game.open_reserve == 0, "open_reserve cannot go with a reserve");
  require(game.move != Description::Moving::group || !game.repeats_cards(),
          "move cannot be \"group\" with two packs, or with fewer than four suits");
  const bool takes_suits = game.home == Description::Home::suits;
  require(!takes_suits || !game.from_home, "from_home cannot go with whole suits going home");
  require(!takes_suits || game.start == Description::Start::nothing,
          "start cannot go with whole suits going home");
  const int dealt = std::reduce(game.columns.begin(), game.columns.end());
  if (dealt + game.cards_beside_table() <= game.cards()) return;
  throw std::invalid_argument("columns take " + std::to_string(dealt) +
                              " cards and the other places " +
                              std::to_string(game.cards_beside_table()) + ", but there are only " +
                              std::to_string(game.cards()));
}

}  // namespace cardsmith::patience
