#include "games/tableau/listing.hpp"

#include <algorithm>

#include "cardsmith/book/games.hpp"
#include "games/tableau/keys.hpp"
#include "games/tableau/words.hpp"

namespace cardsmith::tableau {

using namespace patience;

Listing listing(std::string_view name, const Description& game) {
  const auto rules_with = [game](const Listing::Settings& settings) {
    Description changed = game;
    for (std::size_t i = 0; i < settings.size(); ++i) keys()[i].set(changed, settings[i]);
    return &book::rules(changed);
  };
  Listing made{.name = std::string(name),
               .title = game.name,
               .line = line_on(game),
               .family = family_of(game),
               .goal = "Send every card home.",
               .rules_with = rules_with,
               .words_of = words_of,
               .is_featured = false,
               .file_of = rules_file_of};
  for (const Key& key : keys()) {
    std::string field(key.name);
    std::replace(field.begin(), field.end(), '_', '-');
    made.options.emplace_back(field, key.help, key.values, key.get(game));
  }
  // Fewer suits are how people make Spider easier.
  if (game.packs > 1 && game.home == Description::Home::suits)
    made.option_called("suits").menu = {{1, "1 suit"}, {2, "2 suits"}, {4, "4 suits"}};
  return made;
}

}  // namespace cardsmith::tableau
