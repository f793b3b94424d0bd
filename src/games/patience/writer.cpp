#include "games/patience/writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/patience/sketch.hpp"
#include "cardsmith/patience/whereabouts.hpp"
#include "games/patience/line.hpp"
#include "text/json.hpp"

namespace cardsmith::patience {
namespace {

/// The cards of a line, and its empty places.
using Places = Sketch::value_type;

struct Beside {
  std::string_view label;
  std::string_view key;
  Places places;
};

Places places_of(const Pile& pile) { return {pile.begin(), pile.end()}; }

/// What lies beside the table. A deal leaves out what its rules say.
std::vector<Beside> piles_of(const Shape& shape, const Position& position, bool is_deal) {
  std::vector<Beside> piles;
  if (shape.talon() > 0) piles.push_back({"Talon", "talon", places_of(position.talon)});
  if (shape.has_waste() && !is_deal) piles.push_back({"Waste", "waste", places_of(position.waste)});
  if (shape.reserve() > 0) piles.push_back({"Reserve", "reserve", places_of(position.reserve)});
  if (shape.has_foundation()) piles.push_back({"Foundations", "foundation", {position.top}});
  if (shape.builds() && (!is_deal || !position.all_gone().empty())) {
    Pile tops = home_tops(shape, position);
    std::stable_sort(tops.begin(), tops.end(),
                     [](Card a, Card b) { return letter(a.suit()) < letter(b.suit()); });
    piles.push_back({"Foundations", "foundations", places_of(tops)});
  }
  if (shape.cells > 0 && (!is_deal || shape.description.full_cells > 0))
    piles.push_back({"Freecells", "cells", position.cells});
  Places gone = places_of(position.all_gone().cards());
  if (gone.size() > 1) std::erase(gone, position.top);  // an empty list would check nothing
  if (!shape.builds() && !is_deal && !gone.empty()) piles.push_back({"Gone", "gone", gone});
  return piles;
}

struct Marks {
  WideCardSet face_down = {};
  WideCardSet unknown = {};

  std::string spelt(Card card) const {
    if (unknown.contains(card)) return "??";
    return face_down.contains(card) ? '<' + rank_first(card) + '>' : rank_first(card);
  }
};

void append_line(std::string& out, const Places& places, const Marks& marks = {}) {
  for (const std::optional<Card> card : places) (out += card ? marks.spelt(*card) : "-") += ' ';
  out.back() = '\n';
}

void append_list(std::string& out, const Places& places, const Marks& marks = {}) {
  out += '[';
  for (const std::optional<Card> card : places)
    out += card ? '"' + marks.spelt(*card) + "\"," : "null,";
  if (!places.empty()) out.pop_back();
  out += ']';
}

/// Whether the columns, one to a line, have just the shape of rows.
bool could_be_rows(const Sketch& table) {
  const auto is_longer = [](const Places& a, const Places& b) { return a.size() > b.size(); };
  return table[0].size() == table.size() && !table.back().empty() &&
         std::is_sorted(table.begin(), table.end(), is_longer);
}

}  // namespace

void append_board(std::string& out, const Shape& shape, const Position& position,
                  const WideCardSet& unknown) {
  const bool is_deal = is_as_dealt(shape, position);
  for (const Beside& pile : piles_of(shape, position, is_deal))
    append_line((out += pile.label) += ": ", pile.places, {{}, unknown});
  if (position.redeals > 0) out += fmt::format("Pass: {}\n", position.redeals + 1);
  if (shape.has_base_rank() && !is_deal) out += fmt::format("Base: {}\n", letter(position.base));
  const Sketch table = sketch_of(shape, position);
  const bool needs_colons = !is_deal && could_be_rows(table);
  for (const Places& line : table) {
    if (needs_colons) out += ": ";
    append_line(out, line.empty() ? Places(1) : line, {position.all_face_down(), unknown});
  }
}

void append_board(std::string& out, const Sight& sight) {
  const Shape& shape = sight.rules().shape();
  Position position = sight.position();
  // A board with no "??" must say in another way that its talon has been seen.
  if (sight.unknown().empty() && !unseen_cards(shape, position).empty() &&
      shape.description.passes == Description::kAnyPasses)
    position.redeals = 1;
  append_board(out, shape, position, sight.unknown());
}

std::string board_for_link(const Shape& shape, const Position& position,
                           const WideCardSet& unknown) {
  std::string out;
  if (!shape.is_open() || shape.cells == 0 || shape.has_base_rank() ||
      is_as_dealt(shape, position) || !unknown.empty()) {
    append_board(out, shape, position, unknown);
    return out;
  }
  out += "Foundations:";
  for (const Card top : home_tops(shape, position))
    out += fmt::format(" {}-{}", letter(top.suit()), letter(top.rank()));
  append_line(out += "\nFreecells: ", position.cells);
  for (const Pile& column : position.table) append_line(out += ": ", places_of(column));
  return out;
}

void append_board_json(std::string& out, const Shape& shape, const Position& position,
                       DealNumber number, const WideCardSet& unknown) {
  const bool is_deal = is_as_dealt(shape, position);
  out += fmt::format(R"({{"number":"{}")", number.to_string());
  if (shape.has_base_rank()) out += fmt::format(R"(,"base":"{}")", letter(position.base));
  for (const auto& [label, key, places] : piles_of(shape, position, is_deal)) {
    if (key != "foundation") {
      append_list(out += fmt::format(R"(,"{}":)", key), places, {{}, unknown});
    } else if (position.top || !is_deal) {
      out += position.top ? fmt::format(R"(,"{}":"{}")", key, rank_first(*position.top))
                          : R"(,"foundation":null)";
    }
  }
  if (position.redeals > 0) out += fmt::format(R"(,"pass":{})", position.redeals + 1);
  out += shape.in_rows ? R"(,"rows":[)" : R"(,"columns":[)";
  for (const Places& line : sketch_of(shape, position)) {
    append_list(out, line, {is_deal ? WideCardSet() : position.all_face_down(), unknown});
    out += ',';
  }
  out.back() = ']';
  text::close_object(out);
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
                        Notation notation, const text::DealName& name) {
  out += fmt::format(R"({{"result":"{}","left":{},"moves":[)", to_string(solution.result),
                     solution.left ? std::to_string(*solution.left) : "null");
  for (const std::string& move : write_line(game, solution.moves, notation)) {
    out += out.back() == '[' ? "\"" : ",\"";
    (out += move) += '"';
  }
  out += ']';
  text::close_object(out, name);
}

}  // namespace cardsmith::patience
