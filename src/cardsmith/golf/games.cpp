#include "cardsmith/golf/games.hpp"

#include <array>

#include "cardsmith/golf/rules.hpp"

namespace cardsmith::golf {
namespace {

using patience::Foundation;
using patience::Shape;

constexpr Card kAceOfSpades(Suit::spades, Rank::ace);

}  // namespace

const patience::Rules& rules(Variant variant) {
  static const Shape shape = Shape::columns(7, 35, Foundation::dealt);
  static const std::array<Rules, 3> all{Rules(shape, Variant::classic),
                                        Rules(shape, Variant::dead_king),
                                        Rules(shape, Variant::relaxed)};
  return all.at(static_cast<std::size_t>(variant));
}

const patience::Rules& tripeaks() {
  static const Rules rules(Shape::rows({{3, 9, 15},
                                        {2, 4, 8, 10, 14, 16},
                                        {1, 3, 5, 7, 9, 11, 13, 15, 17},
                                        {0, 2, 4, 6, 8, 10, 12, 14, 16, 18}},
                                       Foundation::dealt)
                               .hiding_covered_cards(),
                           Variant::relaxed);
  return rules;
}

const patience::Rules& black_hole() {
  static const Rules rules(Shape::columns(17, 51, Foundation::dealt).based_on(kAceOfSpades),
                           Variant::relaxed);
  return rules;
}

const patience::Rules& all_in_a_row() {
  static const struct : Rules {
    using Rules::Rules;
    // PySolFC deals it as it deals Black Hole, though here the ace goes to the table.
    patience::Position numbered(DealNumber number) const override {
      return deal(patience::with_last(numbered_pack(number), kAceOfSpades));
    }
  } rules(Shape::columns(13, kCards, Foundation::empty), Variant::relaxed);
  return rules;
}

}  // namespace cardsmith::golf
