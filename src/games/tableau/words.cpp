#include "games/tableau/words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "cardsmith/patience/notation.hpp"
#include "games/patience/words.hpp"
#include "text/words.hpp"

namespace cardsmith::tableau {

using namespace patience;

namespace {

constexpr const char* kLosing =
    "You lose when no move leads anywhere. That can be hard to see, because some cards may still "
    "move to and fro.";

/// The words for a value of a description. They are listed in the order of its enum.
std::string_view by(auto value, std::initializer_list<std::string_view> words) {
  return words.begin()[static_cast<int>(value)];
}

/// A paragraph of those that are not empty.
std::string sentences(std::vector<std::string_view> all) {
  std::erase(all, "");
  return fmt::format("{}", fmt::join(all, " "));
}

bool has_talon(const Description& game) {
  return std::reduce(game.columns.begin(), game.columns.end()) + game.cards_beside_table() <
         game.cards();
}

/// "Each has 4 cards", or "The first 4 have 7 cards each, and the others have 6".
std::string counts_in_words(const std::vector<int>& counts, std::string_view noun) {
  const auto rest =
      std::find_if(counts.begin(), counts.end(), [&](int n) { return n != counts[0]; });
  const std::string first = text::counted(counts[0], noun);
  if (rest == counts.end())
    return fmt::format("{} has {}.", counts.size() > 1 ? "Each" : "It", first);
  if (rest - counts.begin() > 1 && std::equal(rest + 1, counts.end(), rest)) {
    return fmt::format("The first {} have {} each, and the {} {}.", rest - counts.begin(), first,
                       rest + 1 == counts.end() ? "last has" : "others have", *rest);
  }
  return fmt::format("From the left, they have {} {}s.", fmt::join(counts, ", "), noun);
}

std::string on_table(const Shape& shape) {
  const Description& game = shape.description;
  std::string faces = "All are face up.";
  if (shape.has_face_down_cards()) {
    const bool shows_only_last =
        std::equal(game.face_down.begin(), game.face_down.end(), game.columns.begin(),
                   [](int down, int all) { return down + 1 >= all; });
    faces = (shows_only_last ? "Only the last card of each is face up."
                             : "Columns start with their face-down cards. " +
                                   counts_in_words(game.face_down, "such card")) +
            " A face-down card turns up when nothing lies on it.";
  }
  return sentences(
      {game.packs > 1 ? "There are two packs." : "",
       game.suits == 2 ? "Every card is a spade or a heart." : "",
       game.suits == 1 ? "Every card is a spade." : "",
       "The table has " + text::counted(game.columns.size(), "column") + '.',
       counts_in_words(game.columns, "card"),
       game.sink_kings ? "The deal puts each K under the other cards of its column." : "", faces});
}

std::string on_home(const Description& game) {
  const bool has_base = game.start == Description::Start::card;
  const std::string singly =
      fmt::format("There are {} home piles. Each takes cards of one suit, one at a time, {}.",
                  game.packs * kSuits, has_base ? "in rising order" : "from the ace up");
  return sentences(
      {fmt::format("You win when all {} cards are *home*.", game.cards()),
       by(game.home,
          {singly, "Only a whole suit goes home, when it lies in order from king to ace."}),
       kRankOrder,
       by(game.start, {"", "The aces are at home from the start.",
                       "One card is dealt to home, and its rank is the lowest in that game. It "
                       "starts every home pile. The ace "
                       "follows the king, so the rank below that card is the highest."}),
       game.from_home ? "The top card of a home pile may come back."
                      : "Nothing comes back from home."});
}

std::string on_building(const Description& game) {
  return sentences(
      {fmt::format("A card may go on the last card of a column if it is one rank lower{}.",
                   by(game.build,
                      {" and of the other colour", " and of the same suit",
                       " and of the same colour", " and of another suit", ", whatever its suit"})),
       "Cards that lie on each other in this way are a *run*. An empty column is a *space*.",
       by(game.spaces,
          {"Any card may fill a space.",
           game.start == Description::Start::card ? "Only the highest rank may fill a space."
                                                  : "Only a king may fill a space.",
           "No card may fill a space."})});
}

std::string on_moving(const Description& game) {
  const bool is_by_card = game.move == Description::Moving::card;
  const bool doubles = is_by_card && game.spaces == Description::Spaces::any;
  if (is_by_card && game.cells == 0 && !doubles)
    return "You may move only the last card of a column.";
  const char* const longest = game.cells > 0
                                  ? "The longest has one card more than there are empty cells."
                                  : "With no space, the longest has one card.";
  return sentences(
      {by(game.move,
          {"You may move the last card of a column. A run moves together only if you could move it "
           "card by card.",
           "You may move the last card of a column, or any part of a run that ends with it.",
           "You may move the last card of a column, or any part of a run in one suit that ends "
           "with it.",
           "You may move any face-up card of a column, with all that lies on it."}),
       is_by_card ? longest : "",
       doubles ? "Each space doubles that length, unless the run goes there." : ""});
}

std::string on_cells(const Description& game) {
  if (game.cells == 0) return "";
  const std::string full =
      "The deal fills " + spelt_count(game.full_cells, "of them", "of them") + '.';
  return sentences({"A *cell* holds any one card, which you may play from there.",
                    cells_note(game.cells), game.full_cells > 0 ? full : ""});
}

std::string on_reserve(const Shape& shape) {
  if (shape.reserve() == 0) return "";
  return fmt::format(
      "The *reserve* has {}. {}", spelt_count(shape.reserve(), "card", "cards"),
      shape.description.reserve > 0
          ? "You may play its top card. While it lasts, it fills each space by itself."
          : "You may play any of them. Nothing goes back there.");
}

std::string on_talon(const Shape& shape) {
  const Description& game = shape.description;
  if (shape.talon() == 0) return "";
  const std::string talon = "The *talon* has " + spelt_count(shape.talon(), "card", "cards") + '.';
  if (!shape.has_waste()) {
    return sentences({talon,
                      "You may *draw*: that deals one card to each column, from the left, while "
                      "the talon lasts.",
                      by(game.talon, {"", "", "Every space must be filled first."})});
  }
  return sentences(
      {talon, "You may *draw* from it to the *waste*, and play the waste's top card.",
       draw_note(game.draw),
       game.passes > 1
           ? "When the talon is empty, a *redeal* turns the waste over to make it again."
           : "",
       passes_note(game.passes)});
}

std::string on_typing(const Shape& shape) {
  const Description& game = shape.description;
  return sentences({"A move names a card and where it goes, as in 7H-8S, KS-space or AH-home.",
                    shape.cells > 0 ? "To use a cell, type 7H-cell." : "",
                    game.repeats_cards() ? "To say which 7H, add its column: 7H@3-8S." : "",
                    shape.talon() > 0 ? "You may also type draw." : "",
                    shape.has_waste() && game.passes > 1 ? "At the talon's end, type redeal." : "",
                    has_standard_notation(shape) ? "You may also type 3a, 12 or ah." : ""});
}

}  // namespace

std::string family_of(const Description& game) {
  if (game.home == Description::Home::suits) return "Like Spider: build whole suits";
  if (game.packs > 1) return "Two packs";
  if (game.move == Description::Moving::group) return "Like Yukon: move any group";
  if (has_talon(game)) return "Like Klondike: draw from a talon";
  return game.cells > 0 ? "Like FreeCell: open, with cells" : "Open, with no cells";
}

std::string line_on(const Description& game) {
  std::vector<std::string> parts{
      text::counted(game.columns.size(), "column"),
      std::string(by(game.build, {"alternate colours", "same suit", "same colour", "any other suit",
                                  "any suit"}))};
  const auto add = [&](bool holds, const std::string& words) {
    if (holds && parts.size() < 4) parts.push_back(words);
  };
  add(game.cells > 0, spelt_count(game.cells, "cell", "cells"));
  add(game.reserve + game.open_reserve > 0, "a reserve");
  add(game.start == Description::Start::aces, "aces at home");
  add(game.move == Description::Moving::run, "runs move");
  add(has_talon(game) && game.talon != Description::Talon::waste, "deals in rows");
  add(game.spaces == Description::Spaces::none, "no use of spaces");
  return fmt::format("{}", fmt::join(parts, ", "));
}

Words words_of(const Variant& variant) {
  const Shape& shape = variant.rules->shape();
  const Description& game = shape.description;
  Words words{{on_table(shape), on_home(game), on_building(game), on_cells(game), on_moving(game),
               on_reserve(shape), on_talon(shape), kLosing},
              on_typing(shape)};
  std::erase(words.paragraphs, "");
  return words;
}

}  // namespace cardsmith::tableau
