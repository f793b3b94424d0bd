#include "cardsmith/book/games.hpp"

#include <list>
#include <mutex>
#include <stdexcept>

#include "cardsmith/freecell/own_search.hpp"
#include "cardsmith/klondike/own_search.hpp"
#include "cardsmith/klondike/player.hpp"

namespace cardsmith::book {

const patience::Description& description(std::string_view name) {
  for (const Entry& entry : entries()) {
    if (entry.name == name) return entry.description;
  }
  throw std::invalid_argument("the book has no game called \"" + std::string(name) + '"');
}

const patience::Rules& rules(const patience::Description& game) {
  static std::mutex mutex;
  static std::list<tableau::Rules> made;
  const std::lock_guard lock(mutex);
  for (const tableau::Rules& known : made) {
    if (known.description() == game) return known;
  }
  if (const tableau::Rules::Search search = klondike::own_search(game))
    return made.emplace_back(game, search, klondike::new_player);
  return made.emplace_back(game, freecell::own_search(game));
}

}  // namespace cardsmith::book
