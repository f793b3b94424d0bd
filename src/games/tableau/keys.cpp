#include "games/tableau/keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "games/patience/words.hpp"
#include "text/json_tree.hpp"
#include "text/words.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

template <class Field>
Key key(std::string_view name, Field Description::*field, std::string_view help, Values values) {
  return {name,
          help,
          std::move(values),
          [field](const Description& game) { return static_cast<int>(game.*field); },
          [field](Description& game, int setting) { game.*field = static_cast<Field>(setting); },
          std::is_same_v<Field, bool>};
}

}  // namespace

const std::vector<Key>& keys() {
  using Game = Description;
  constexpr int kMost = 2 * kCards;
  static const Values kCells = Values::numbers({0, 1, 2, 3, 4, 5, 6, 7, 8});
  static const Values kSwitch = Values::words({"no", "yes"});
  static const std::vector<Key> all{
      key("packs", &Game::packs, "How many packs there are", Values::numbers({1, 2})),
      key("suits", &Game::suits, "How many suits the cards have", Values::numbers({4, 2, 1})),
      key("build", &Game::build, "Which card may go on one that is a rank higher",
          Values::words(
              {"alternate-colours", "same-suit", "same-colour", "other-suit", "any-suit"})),
      key("move", &Game::move, "What may move from column to column",
          Values::words({"card", "run", "suit-run", "group"})),
      key("spaces", &Game::spaces, "What may fill an empty column",
          Values::words({"any", "kings", "none"})),
      key("cells", &Game::cells, "How many cells there are", kCells),
      key("full_cells", &Game::full_cells, "How many cells are dealt a card", kCells),
      key("reserve", &Game::reserve, "Cards in a pile that fills each space", {.most = kMost}),
      key("open_reserve", &Game::open_reserve, "Cards beside the table that are all free",
          {.most = kMost}),
      key("talon", &Game::talon, "Where a draw puts its cards",
          Values::words({"waste", "columns", "filled-columns"})),
      key("draw", &Game::draw, "How many cards each draw turns", {.least = 1, .most = kMost}),
      key("passes", &Game::passes, "Times through the talon, or \"any\"",
          {.named = {{"any", Game::kAnyPasses}}, .least = 1, .most = 1000}),
      key("home", &Game::home, "What goes home: single cards, or whole suits",
          Values::words({"cards", "suits"})),
      key("start", &Game::start, "What is at home at first",
          Values::words({"nothing", "aces", "card"})),
      key("from_home", &Game::from_home, "Whether a card may come back from home", kSwitch),
      key("sink_kings", &Game::sink_kings, "Whether kings start at the bottom", kSwitch),
      key("dealing", &Game::dealing, "The order in which the columns are dealt",
          Values::words({"from-left", "from-right"}))};
  return all;
}

std::string Key::in_file(int setting) const {
  if (is_switch) return setting != 0 ? "true" : "false";
  const std::string value = values.value_of(setting);
  return text::is_digit(value[0]) ? value : '"' + value + '"';
}

std::string rules_file_of(const Description& game) {
  // A string of JSON is one of TOML too.
  std::string file = fmt::format("name = {}columns = [{}]\n", text::json_line(game.name),
                                 fmt::join(game.columns, ", "));
  if (!game.face_down.empty())
    file += fmt::format("face_down = [{}]\n", fmt::join(game.face_down, ", "));
  for (const Key& key : keys()) {
    if (key.name == "build" || key.get(game) != key.get({}))
      file += fmt::format("{} = {}\n", key.name, key.in_file(key.get(game)));
  }
  return file;
}

}  // namespace cardsmith::tableau
