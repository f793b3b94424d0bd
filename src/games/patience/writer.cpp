#include "games/patience/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "games/patience/history.hpp"
#include "text/json.hpp"

namespace cardsmith::patience {
namespace {

void append_line(std::string& out, const Pile& cards, const WideCardSet& face_down = {}) {
  for (const Card card : cards)
    out += face_down.contains(card) ? '<' + rank_first(card) + "> " : rank_first(card) + ' ';
  out.back() = '\n';
}

bool is_in_progress(const Shape& shape, const Position& position) {
  const auto is_as_long = [](const Pile& pile, int dealt) { return std::ssize(pile) == dealt; };
  return shape.is_open() && !std::equal(position.table.begin(), position.table.end(),
                                        shape.lengths.begin(), is_as_long);
}

void append_game_in_progress(std::string& out, const Shape& shape, const Position& position) {
  out += "Foundations:";
  for (const auto& [suit, cards] : homes(shape, position)) {
    if (!cards.empty()) out += fmt::format(" {}-{}", letter(suit), letter(cards.back().rank()));
  }
  out += "\nFreecells:";
  for (const std::optional<Card> card : position.cells)
    out += card ? ' ' + rank_first(*card) : " -";
  out += '\n';
  for (const Pile& column : position.table) append_line(out += ": ", column);
}

}  // namespace

void append_board(std::string& out, const Shape& shape, const Position& position) {
  if (is_in_progress(shape, position)) return append_game_in_progress(out, shape, position);
  if (shape.talon() > 0) append_line(out += "Talon: ", position.talon);
  if (shape.has_foundation())
    out += fmt::format("Foundations: {}\n", position.top ? rank_first(*position.top) : "-");
  for (const Pile& line : position.table) append_line(out, line, position.all_face_down());
}

void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number) {
  out += fmt::format(R"({{"number":"{}")", number.to_string());
  if (shape.talon() > 0) text::append_cards(out += R"(,"talon":)", position.talon, rank_first);
  if (position.top) out += fmt::format(R"(,"foundation":"{}")", rank_first(*position.top));
  out += shape.in_rows ? R"(,"rows":[)" : R"(,"columns":[)";
  for (const Pile& line : position.table) {
    text::append_cards(out, line, rank_first);
    out += ',';
  }
  out.back() = ']';
  text::close_object(out, "");
}

std::string verdict(Outcome outcome) {
  const int left = outcome.left.value_or(0);
  return left > 0 ? fmt::format("lost {}", left) : std::string(to_string(outcome.result));
}

void append_answer(std::string& out, const Game& game, const Solution& solution,
                   Notation notation) {
  out += verdict(solution.outcome()) + '\n';
  out += line_in_words(game, solution.moves, notation) + '\n';
}

void append_answer_json(std::string& out, const Game& game, const Solution& solution,
                        Notation notation, std::string_view label) {
  out += fmt::format(R"({{"result":"{}","left":{},"moves":[)", to_string(solution.result),
                     solution.left ? std::to_string(*solution.left) : "null");
  for (const std::string& move : write_line(game, solution.moves, notation)) {
    out += out.back() == '[' ? "\"" : ",\"";
    (out += move) += '"';
  }
  out += ']';
  text::close_object(out, label);
}

}  // namespace cardsmith::patience
