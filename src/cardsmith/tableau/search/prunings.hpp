// The general search's short cuts. Each is used only where the rules allow it, and the tests try
// every choice of them.
#pragma once

namespace cardsmith::tableau {

struct Prunings {
  /// Columns whose order cannot matter are sorted: see `Deal::sort_columns`.
  bool alike_columns = true;
  /// A card that will never be missed goes home as soon as it can: see needless.hpp.
  bool needless_cards = true;
  /// A run is split only to send a card home: see `Steps::may_split`.
  bool whole_runs = true;
};

}  // namespace cardsmith::tableau
