#include "games/patience/web/sitting.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/patience/history.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {

std::vector<int> Sitting::room_for(Move move) const {
  std::vector<int> room;
  for (int i = 0; move.kind == Move::Kind::cell && i < std::ssize(shown_.cells); ++i) {
    if (!shown_.cells[i]) room.push_back(i);
  }
  for (int i = 0; move.kind == Move::Kind::space && i < std::ssize(shown_.table); ++i) {
    if (shown_.table[i].empty()) room.push_back(i);
  }
  return room;
}

std::string Sitting::spelt(Move move, int place) const {
  const std::vector<int> room = room_for(move);
  const bool is_chosen = !room.empty() && std::count(room.begin() + 1, room.end(), place) > 0;
  return to_string(move) + (is_chosen ? std::to_string(place + 1) : "");
}

void Sitting::play(std::string_view moves) {
  try {
    for (const std::string& word : split_moves(moves)) play_word(word);
  } catch (const IllegalMove& illegal) {
    throw IllegalMove(fmt::format("move {}: {}", written_.size() + 1, illegal.what()));
  }
}

void Sitting::play_word(const std::string& word) {
  const std::optional<Move> placed =
      text::is_digit(word.back()) ? parse_move(word.substr(0, word.size() - 1)) : std::nullopt;
  const std::optional<Move> move = placed ? placed : parse_move(word);
  if (!move) throw IllegalMove(text::in_quotes(word) + " is not a move");
  const std::vector<int> room = room_for(*move);
  const int first = room.empty() ? 0 : room.front();
  const int place = placed ? word.back() - '1' : first;
  if (placed && std::count(room.begin(), room.end(), place) == 0)
    throw IllegalMove(text::in_quotes(word) + " does not name an empty cell or column");

  game_.play(*move);
  written_.push_back(spelt(*move, place));
  // Moves name cards and not places, so what is legal in the game is legal here.
  game_.rules().play(shown_, *move);
  if (move->kind == Move::Kind::cell) std::swap(shown_.cells[first], shown_.cells[place]);
  if (move->kind == Move::Kind::space) std::swap(shown_.table[first], shown_.table[place]);
}

}  // namespace cardsmith::patience
