#include "cardsmith/patience/notation.hpp"

#include <algorithm>
#include <tuple>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/patience/standard_notation.hpp"
#include "cardsmith/patience/whereabouts.hpp"

namespace cardsmith::patience {
namespace {

/// What follows the "@" of a move's card, and of its other card. Either may be empty.
struct Places {
  std::string from = {};
  std::string onto = {};
};

/// A column's number, or a letter.
std::string place_of(const Position& position, Card card) {
  const Whereabouts found = whereabouts(position, card);
  if (found.kind == Whereabouts::Kind::column) return std::to_string(found.index + 1);
  return {" crwth"[static_cast<int>(found.kind)]};
}

bool is_place(const std::string& name) {
  if (name.size() == 1 && std::string_view("crwh").find(name[0]) != std::string_view::npos)
    return true;
  return !name.empty() && name.size() <= 2 &&
         name.find_first_not_of("0123456789") == std::string::npos;
}

/// Takes the places out of a word. Returns false if what follows an "@" is not one.
bool cut_places(std::string& word, Places& places) {
  for (std::size_t at = word.find('@'); at != std::string::npos; at = word.find('@')) {
    const std::size_t dash = word.find('-', at);
    std::string& place = word.find('-') < at ? places.onto : places.from;
    place = in_lower_case(word.substr(at + 1, dash - at - 1));
    if (!is_place(place)) return false;
    word.erase(at, place.size() + 1);
  }
  return true;
}

bool is_at(const Position& position, Card card, Card face, const std::string& place) {
  return card.face() == face.face() && (place.empty() || place_of(position, card) == place);
}

/// Those of the moves that are spelt as this one is, with these places.
Moves meanings(const Position& position, Moves moves, Move spelt, const Places& places) {
  std::erase_if(moves, [&](Move move) {
    return move.kind != spelt.kind || move.place() > 0 ||
           !is_at(position, move.card, spelt.card, places.from) ||
           (move.names_other() && !is_at(position, move.other, spelt.other, places.onto));
  });
  return moves;
}

/// The copy that a player most likely meant in a move that is not legal: one that can be seen, and
/// with the fewest cards on it.
Card likeliest_copy(const Game& game, Card face, const std::string& place) {
  using Kind = Whereabouts::Kind;
  const Position& position = game.position();
  const Shape& shape = game.rules().shape();
  const auto is_hidden = [&](Card card) {
    const Whereabouts found = whereabouts(position, card);
    return position.is_face_down(card) || found.kind == Kind::talon ||
           (found.kind == Kind::reserve && shape.description.reserve > 0 && found.pile.size() > 1);
  };
  const auto doubt = [&](Card card) {
    return std::tuple(is_hidden(card), position.is_gone(card),
                      whereabouts(position, card).pile.size());
  };
  Pile copies = shape.cards().cards();
  std::erase_if(copies, [&](Card card) {
    return !is_at(position, card, face, place) || (!place.empty() && is_hidden(card));
  });
  if (copies.empty() && place.empty()) throw IllegalMove("this game has no " + rank_first(face));
  if (copies.empty()) throw IllegalMove("no " + rank_first(face) + " can be seen at @" + place);
  return *std::min_element(copies.begin(), copies.end(),
                           [&](Card a, Card b) { return doubt(a) < doubt(b); });
}

/// Chooses the copies.
Move resolved(const Game& game, Move spelt, const Places& places) {
  const Moves ways = meanings(game.position(), game.legal_moves(), spelt, places);
  if (ways.size() > 1) {
    const auto way = [&](Move move) {
      return write_move(game, move.fills_place() ? move.to_place(spelt.place()) : move);
    };
    throw IllegalMove(to_string(spelt) + " could mean " + way(ways[0]) + " or " + way(ways[1]));
  }
  spelt.card = ways.empty() ? likeliest_copy(game, spelt.card, places.from) : ways[0].card;
  if (spelt.names_other())
    spelt.other = ways.empty() ? likeliest_copy(game, spelt.other, places.onto) : ways[0].other;
  return spelt;
}

/// The fewest places that tell the move from all other legal ones.
Places places_needed(const Game& game, Move move) {
  const Position& position = game.position();
  const Moves legal = game.legal_moves();
  const std::string from = place_of(position, move.card);
  const std::string onto = move.names_other() ? place_of(position, move.other) : "";
  for (const Places& places : {Places(), Places{from}, Places{"", onto}}) {
    if (meanings(position, legal, move, places).size() <= 1) return places;
  }
  return {from, onto};
}

/// The first empty place needs no number.
Move plainest(const Position& position, Move move) {
  return move.place() > 0 && move.place() == first_empty(position, move.kind) ? move.to_place(0)
                                                                              : move;
}

}  // namespace

std::optional<Move> read_move(const Game& game, std::string_view word) {
  return read_move(game, word, Notation::standard);
}

std::optional<Move> read_move(const Game& game, std::string_view word, Notation notation) {
  const Shape& shape = game.rules().shape();
  if (is_standard_move(shape, word))
    return plainest(game.position(), read_standard(game, word, notation));
  std::string bare(word);
  Places places;
  if (shape.builds() && !cut_places(bare, places)) return std::nullopt;
  std::optional<Move> move = parse_move(bare);
  if (!move || (!places.from.empty() && !move->names_card()) ||
      (!places.onto.empty() && !move->names_other()))
    return std::nullopt;
  if (move->names_card() && (shape.description.repeats_cards() || bare != word))
    move = resolved(game, *move, places);
  return plainest(game.position(), *move);
}

void play_written(Game& game, Move move, Notation notation) {
  game.play(move);
  if (notation != Notation::catalog || !has_catalog_notation(game.rules().shape())) return;
  while (const std::optional<Move> safe = safe_move_home(game)) game.play(*safe);
}

std::string write_move(const Game& game, Move move, Notation notation, Spelling spell) {
  if (notation != Notation::cards) {
    if (const auto word = write_standard(game, move, notation)) return *word;
  }
  std::string word = to_string(plainest(game.position(), move), spell);
  if (!game.rules().shape().description.repeats_cards() || !move.names_card()) return word;
  const auto [from, onto] = places_needed(game, move);
  if (!from.empty()) word.insert(word.find('-'), '@' + from);
  return onto.empty() ? word : word + '@' + onto;
}

std::vector<std::string> write_line(const Game& game, const Moves& line, Notation notation,
                                    Spelling spell) {
  // Most lines are written the same from any position, and so need not be played.
  std::optional<Game> played;
  if (notation != Notation::cards || game.rules().shape().description.repeats_cards() ||
      std::any_of(line.begin(), line.end(), [](Move move) { return move.place() > 0; }))
    played = game;
  std::vector<std::string> words;
  words.reserve(line.size());
  for (Move move : line) {
    if (notation == Notation::catalog && has_catalog_notation(game.rules().shape())) {
      if (played->position().is_gone(move.card)) continue;
      // A card that went home early can change which places are empty.
      if (game.rules().objection(played->position(), move)) move = move.to_place(0);
    }
    words.push_back(played ? write_move(*played, move, notation, spell) : to_string(move, spell));
    if (played) play_written(*played, move, notation);
  }
  return words;
}

}  // namespace cardsmith::patience
