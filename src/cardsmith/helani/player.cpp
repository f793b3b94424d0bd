#include "cardsmith/helani/player.hpp"

#include <stdexcept>
#include <utility>

#include "cardsmith/helani/search/search.hpp"

namespace cardsmith::helani {

Player::Player(const Deal& deal, Rules rules, Limits limits)
    : search_(std::make_unique<Search>(std::move(limits))),
      deal_(deal),
      rules_(rules),
      position_(Position::opening(deal)) {}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Card Player::reply(Card last) {
  if (position_.turn == Side::helani) position_ = position_.after(last, rules_.opponent);
  search_->set_deal(deal_, rules_);
  const Card pick = search_->pick_worth(position_, search_->value(position_));
  position_ = position_.after(pick, rules_.opponent);
  return pick;
}

}  // namespace cardsmith::helani
