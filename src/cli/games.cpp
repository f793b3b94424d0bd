#include "cli/games.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "check/command.hpp"
#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "games/list.hpp"
#include "games/tableau/read/rules_file.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::cli {
namespace {

/// It lasts as long as the program, as every listing does.
const patience::Listing& listing_in(const std::string& path) {
  static std::map<std::string, patience::Listing> known;
  if (const auto found = known.find(path); found != known.end()) return found->second;
  const files::InputFile file(path);
  patience::Listing game =
      tableau::listing("FILE.toml", tableau::read_rules_file(file.source(command::report)));
  game.fellows = games::patiences;
  return known.emplace(path, std::move(game)).first->second;
}

template <class Listing>
Game game_of(const Listing& listing) {
  Game game{listing.name, listing.title, listing.line, [&listing] { return listing.commands(); }};
  if constexpr (std::is_same_v<Listing, patience::Listing>) {
    game.family = listing.family;
    game.is_featured = listing.is_featured;
    game.rules = [&listing] { return listing.plain_rules(listing.usual()); };
  }
  return game;
}

check::Checkers all_checkers() {
  check::Checkers all{{}, [](const std::string& path) { return listing_in(path).checker(); }};
  games::for_each_game([&](const auto& game) { all.listed.push_back(game.checker()); });
  return all;
}

int list_games(const command::Arguments& arguments) {
  std::vector<Game> games = all_games();
  std::string out;
  for (auto game = games.begin(); game != games.end();) {
    const std::string_view family = game->family;
    const auto end = std::stable_partition(game, games.end(),
                                           [&](const Game& each) { return each.family == family; });
    if (!arguments.has(command::kJson))
      out += fmt::format("{}{}\n", out.empty() ? "" : "\n", family);
    for (; game != end; ++game) {
      out += arguments.has(command::kJson) ? text::json_line({{"name", game->name},
                                                              {"title", game->title},
                                                              {"family", family},
                                                              {"summary", game->line}})
                                           : fmt::format("  {:<20}{}\n", game->name, game->line);
    }
  }
  command::print(out);
  return command::kSuccess;
}

}  // namespace

std::vector<Game> all_games() {
  std::vector<Game> all;
  games::for_each_game([&](const auto& listing) { all.push_back(game_of(listing)); });
  return all;
}

Game game_in_file(const std::string& path) { return game_of(listing_in(path)); }

std::vector<command::Command> all_tools() {
  return {
      {"games", "List every game, by family", {command::kJson}, {"cardsmith games"}, list_games},
      check::check_command(all_checkers)};
}

}  // namespace cardsmith::cli
