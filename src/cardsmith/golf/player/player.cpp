#include "cardsmith/golf/player/player.hpp"

#include "cardsmith/golf/player/forecast.hpp"
#include "cardsmith/golf/player/seen_table.hpp"

namespace cardsmith::golf {
namespace {

using namespace patience;

/// For Golf itself, where the forecast judges plans far better than a score or a test could.
class Forecaster final : public Planner<SeenTable> {
 public:
  Forecaster(const Shape& shape, Variant variant, Skill usual)
      : Planner({shape, variant}, std::move(usual)), variant_(variant) {}

  std::vector<Plan> plans(const Sight& sight) override {
    constexpr double kCertain = 1e8;
    std::vector<Plan> all = Planner::plans(sight);
    if (all.size() < 2) return all;
    chance_after(sight, {});  // so that one forecast covers them all
    // The score still parts those that have no chance.
    int rank = 0;
    for (Plan& plan : all)
      plan.score = rank++ - static_cast<int>(kCertain * chance_after(sight, plan.moves));
    return {*std::min_element(all.begin(), all.end(),
                              [](const Plan& a, const Plan& b) { return a.score < b.score; })};
  }

  std::optional<double> forecast(const Sight& end) override {
    const double chance = chance_after(end, {});
    return forecast_->is_exact() ? chance : skill.lifted(chance, end);
  }

 private:
  /// If the sight has a card to name, its draw is still to be made.
  double chance_after(const Sight& sight, const Moves& moves) {
    const Position& position = sight.position();
    CardSet gone = position.gone;
    for (const Move move : moves) gone |= move.names_card() ? move.card : CardSet();
    Forecast::Columns columns;
    for (std::size_t i = 0; i < position.table.size(); ++i) {
      for (const Card card : position.table[i]) {
        if (!gone.contains(card)) columns.at(i).push_back(index(card.rank()));
      }
    }
    CardSet cards = sight.unknown().faces();
    for (const Card card : position.talon) cards |= card;
    Forecast::Ranks unseen{};
    for (const Card card : cards) ++unseen[index(card.rank())];
    const int draws = static_cast<int>(position.talon.size()) + sight.to_name().size();
    if (!forecast_ || !forecast_->covers(columns, unseen, draws))
      forecast_.emplace(variant_, columns, unseen, draws);
    return forecast_->chance(columns);
  }

  Variant variant_;
  std::optional<Forecast> forecast_;
};

}  // namespace

std::unique_ptr<Player> new_player(const Shape& shape, Variant variant) {
  Skill skill{.weights = {149, -87, 12,  101, 268, 349, 127, -123, -30, -77, -1135, 115,
                          -30, -5,  494, 479, 341, 180, 96,  38,   -3,  -84, -113},
              .planning = {1000},
              .testing = {1, 30},
              .simple = {1, 12, 600},
              .plans = 1000,
              .effort = 0,
              .pace = 8'000'000};
  if (shape.hides_covered_cards) {
    skill.weights = {-330, -50, 214,  570, 100, 648, 318, -100, -88, -20, -236, -389,
                     -836, 44,  -179, 609, 545, 208, 119, 31,   -39, -77, -307};
    skill.simple.noise = 800;
    skill.plans = 8;
    skill.effort = 800'000;
    skill.trust = 300;
    skill.lift = 1.3;
  } else if (shape.talon() > 0) {
    skill.lift = 4.5;
    return std::make_unique<Forecaster>(shape, variant, skill);
  }
  return std::make_unique<Planner<SeenTable>>(SeenTable::Game(shape, variant), skill);
}

}  // namespace cardsmith::golf
