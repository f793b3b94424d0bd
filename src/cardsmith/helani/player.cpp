#include "cardsmith/helani/player.hpp"

#include <stdexcept>
#include <vector>

#include "cardsmith/cards/names.hpp"
#include "cardsmith/helani/search/alpha_beta.hpp"
#include "cardsmith/helani/search/cheapest.hpp"

namespace cardsmith::helani {

Player::Player(const Deal& deal, Rules rules, const Limits& limits)
    : deal_(deal),
      opponent_(rules.opponent),
      position_(Position::opening(deal)),
      promise_(kAnyFinish) {
  if (opponent_ == Opponent::none) return;
  alpha_beta_ = std::make_unique<AlphaBeta>(limits);
  alpha_beta_->set_deal(deal, rules);
}
Player::Player(Player&& other) noexcept = default;
Player& Player::operator=(Player&& other) noexcept = default;
Player::~Player() = default;

Card Player::reply(Card last) {
  const bool hers = position_.turn == Side::helani;
  if (hers ? !position_.free_neighbours().contains(last) : last != position_.head) {
    throw std::invalid_argument(suit_first(last) + " cannot be the last card of the path");
  }
  const Position at = hers ? position_.after(last, opponent_) : position_;
  if (!at.unused.contains(deal_.end()) || at.free_neighbours().empty()) {
    throw std::invalid_argument("the game is over");
  }
  if (hers) promise_ -= weight_of(deal_.cost(last));

  std::optional<Card> pick = alpha_beta_ ? proved_pick(at) : std::nullopt;
  if (!pick) {  // with no opponent, or no way past her, take the cheapest way there is
    std::vector<Card> way;
    extend_alone(deal_, at, way);
    pick = way.empty() ? at.free_neighbours().first() : way.front();
  }
  position_ = at.after(*pick, opponent_);
  return *pick;
}

std::uint64_t Player::nodes() const { return alpha_beta_ ? alpha_beta_->nodes() : 0; }

std::optional<Card> Player::proved_pick(Position at) {
  Bounds known;
  alpha_beta_->allow_stop(false);
  // The table still holds most of the promise's proof. It fails only if Helani broke her rule.
  if (!alpha_beta_->narrow(at, promise_, known) && !alpha_beta_->narrow(at, kAnyFinish, known))
    return std::nullopt;
  Card pick = alpha_beta_->successful_pick();
  alpha_beta_->allow_stop(true);
  try {
    while (!known.exact()) {
      if (alpha_beta_->narrow(at, known.next_budget(), known))
        pick = alpha_beta_->successful_pick();
    }
  } catch (const SearchStopped&) {
    // The pick in hand is proved to keep to `known.at_most`.
  }
  promise_ = known.at_most - weight_of(deal_.cost(pick));
  return pick;
}

}  // namespace cardsmith::helani
