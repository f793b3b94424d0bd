// usage: cardsmith_tune MILLIONS SEED [PROFILE...] > weight_table.hpp
//
// Tunes the weights of the general search, from their present values. Each profile that is named,
// or else every one, gets so many million positions. A seed gives the same deals on every machine.
//
// The method is Spall's SPSA. It nudges every weight at random, solves one deal with that nudge and
// with its opposite, and moves a little towards the one that did better.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>
#include <string_view>
#include <thread>

#include "cardsmith/book/games.hpp"
#include "cardsmith/cards/random.hpp"
#include "cardsmith/patience/search/budget.hpp"
#include "cardsmith/tableau/search/search.hpp"
#include "cardsmith/tableau/search/weight_table.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::tableau {
namespace {

using namespace patience;

constexpr std::array<std::string_view, kProfiles> kProfileNames{
    "groups",      "whole_suits", "draws_to_columns", "one_pass_in_suit", "one_pass",
    "many_passes", "cells",       "few_spaces",       "open_reserve",     "plain"};

struct Knob {
  const char* name;
  /// Smaller for a trait with larger counts.
  double nudge = 30;
};

/// In the order of `Trait`.
constexpr std::array<Knob, kTraits> kKnobs{{
    {"in_column"},
    {"lowness", 3},
    {"face_down"},
    {"over_face_down", 10},
    {"deep_face_down", 10},
    {"on_floor", 45},
    {"floor_lowness", 4},
    {"misfit"},
    {"misfit_height", 4},
    {"first_misfit"},
    {"heaped", 6},
    {"over_host"},
    {"blocking"},
    {"blocking_suit"},
    {"other_suit", 20},
    {"run_on_misfit", 10},
    {"run_blocking", 15},
    {"run_blocking_suit", 20},
    {"long_suit_run", 4},
    {"in_cell", 45},
    {"cell_height", 4},
    {"in_reserve"},
    {"in_talon"},
    {"waste_lowness", 3},
    {"waste_blocking", 20},
    {"waste_blocking_suit"},
    {"no_room", 45},
    {"little_room", 45},
    {"wanted", 8},
    {"movable", 20},
    {"stuck", 60},
    {"next_buried", 10},
    {"uneven_homes", 15},
    {"step", 4},
    {"draw"},
    {"same_outline"},
    {"same_but_twins", 60},
}};
static_assert(kKnobs.back().name != nullptr);

/// A game with one rule changed, so that the weights also suit games that people invent.
std::vector<Description> house_rules_of(const Description& game) {
  std::vector<Description> games;
  const auto another = [&]() -> Description& { return games.emplace_back(game); };
  another().cells += game.cells > 1 ? -2 : 1;
  another().suits = 2;
  another().passes = game.passes == 1 ? 2 : 3;
  another().draw = game.draw == 1 ? 3 : 1;
  another().from_home = !game.from_home;
  another().reserve = 4;
  another().open_reserve = 4;
  for (const Build build : {Build::alternate_colours, Build::same_suit, Build::any_suit})
    another().build = build;
  for (const auto move : {Description::Moving::card, Description::Moving::run})
    another().move = move;
  for (const auto spaces : {Description::Spaces::any, Description::Spaces::kings})
    another().spaces = spaces;
  std::erase(games, game);
  return games;
}

bool is_in(Profile profile, const Description& game) try {
  check_description(game);
  return profile_of(Shape::described_by(game)) == profile;
} catch (const std::invalid_argument&) {
  return false;
}

/// Two in three are games of the book, which has some of every profile.
std::vector<Description> games_of(Profile profile) {
  std::vector<Description> usual;
  std::vector<Description> games;
  for (const book::Entry& entry : book::entries()) {
    if (is_in(profile, entry.description)) usual.push_back(entry.description);
    for (const Description& game : house_rules_of(entry.description)) {
      if (is_in(profile, game)) games.push_back(game);
    }
  }
  for (std::size_t i = 0, count = 2 * games.size(); i < count; ++i)
    games.push_back(usual[i % usual.size()]);
  return games;
}

class Tuner {
 public:
  Tuner(Profile profile, std::uint64_t seed)
      : games_(games_of(profile)), slides_(slides(profile)), random_(seed) {
    for (int i = 0; const Cost cost : weights_of(profile))
      point_[i++] = {static_cast<double>(cost.early), static_cast<double>(cost.late)};
    for (int trait = 0; trait < kTraits; ++trait)
      nudges_[trait] = matters(trait) ? kKnobs[trait].nudge : 0;
  }

  Weights tuned(double positions) {
    for (spent_ = 0; spent_ < positions;) {
      const Game game = new_deal(games_[random_.below(static_cast<int>(games_.size()))]);
      const double rate = kFirstRate * (1 - spent_ / positions);
      for (int tries = 0; tries < kTriesOfHardDeal && learn_from(game, rate);) ++tries;
    }
    return weights_at({}, 0);
  }

 private:
  /// Each trait's early and late weight.
  using Point = std::array<std::array<double, 2>, kTraits>;

  struct Trial {
    Result result;
    double positions;
    double moves;
  };

  /// The share of a nudge that is kept. It falls to nothing by the end.
  static constexpr double kFirstRate = 0.02;
  static constexpr int kTriesOfHardDeal = 4;
  static constexpr std::uint64_t kMostPositionsForPack = 150'000;
  /// Below about this many positions, other work takes most of the time.
  static constexpr double kFewPositions = 3'000;
  /// A line that is 1% longer is as bad as a search that is this many percent slower.
  static constexpr double kLengthMatters = 1.5;

  /// Its number is far above those that the manual's figures come from.
  Game new_deal(const Description& game) {
    return {book::rules(game), DealNumber(1'000'000 + random_.below(1'000'000'000))};
  }

  Weights weights_at(const Point& direction, double distance) const {
    const auto weight = [&](int trait, int end) {
      return static_cast<int>(std::lround(point_[trait][end] + distance * direction[trait][end]));
    };
    Weights weights;
    for (int i = 0; i < kTraits; ++i)
      weights[i] = {weight(i, slides_ && i < row_of(Trait::same_outline) ? 0 : 1), weight(i, 1)};
    return weights;
  }

  Trial solve(const Game& game, const Weights& weights, std::uint64_t positions) {
    const Limits limits{.positions = positions};
    Budget budget(limits);
    Trial trial{};
    try {
      const auto line = general_search(game.rules(), game.position(), {}, budget, {weights});
      trial.result = line ? Result::won : Result::lost;
      trial.moves = line ? static_cast<double>(line->size()) : 0;
    } catch (const Budget::Exhausted&) {
      trial.result = Result::unknown;
    }
    spent_ += trial.positions = static_cast<double>(budget.spent());
    return trial;
  }

  /// A weight that changes none of these games would only drift.
  bool matters(int trait) {
    Point direction{};
    direction[trait] = {1, 1};
    return std::ranges::any_of(games_, [&](const Description& rules) {
      const Game game = new_deal(rules);
      const auto positions = [&](double distance) {
        return solve(game, weights_at(direction, distance), 10'000).positions;
      };
      return positions(0) != positions(10 * kKnobs[trait].nudge);
    });
  }

  /// Returns whether the deal is worth another try: it can be won, but not at once.
  bool learn_from(const Game& game, double rate) {
    Point nudge;
    for (int trait = 0; trait < kTraits; ++trait) {
      for (double& each : nudge[trait])
        each = random_.below(2) == 0 ? nudges_[trait] : -nudges_[trait];
    }
    const std::uint64_t most = kMostPositionsForPack * game.rules().shape().description.packs;
    const Trial with = solve(game, weights_at(nudge, 1), most);
    if (with.result == Result::lost) return false;
    const Trial against = solve(game, weights_at(nudge, -1), most);
    if (with.result != Result::won && against.result != Result::won) return false;

    const auto effort = [](const Trial& trial) {
      return std::log(trial.positions + kFewPositions) + (trial.result == Result::won ? 0 : 1);
    };
    double gain = effort(against) - effort(with);
    if (with.result == against.result)
      gain += kLengthMatters * std::log(against.moves / with.moves);
    for (int trait = 0; trait < kTraits; ++trait) {
      for (int end = 0; end < 2; ++end)
        point_[trait][end] += rate * std::clamp(gain, -2.0, 2.0) * nudge[trait][end];
    }
    return with.positions + against.positions > 5 * kFewPositions;
  }

  std::vector<Description> games_;
  bool slides_;
  Random random_;
  Point point_{};
  std::array<double, kTraits> nudges_{};
  double spent_ = 0;
};

void print_table(const std::vector<Weights>& profiles) {
  fmt::print(
      "// The weights of the general search. bench/tune.cpp prints this file.\n"
      "#pragma once\n\n"
      "#include \"cardsmith/tableau/search/weights.hpp\"\n\n"
      "namespace cardsmith::tableau {{\n\n"
      "/// A trait's late cost in each profile, and then its early cost in those where it slides.\n"
      "using WeightRow = std::array<std::int16_t, kProfiles + kSlidingProfiles>;\n\n"
      "// clang-format off\n"
      "inline constexpr std::array<WeightRow, kTraits> kWeightTable{{{{\n");
  for (int trait = 0; trait < kTraits; ++trait) {
    WeightRow row{};
    for (int i = 0; i < kProfiles; ++i) row[i] = static_cast<std::int16_t>(profiles[i][trait].late);
    for (int i = 0; i < kSlidingProfiles; ++i)
      row[kProfiles + i] = static_cast<std::int16_t>(profiles[i][trait].early);
    fmt::print("{{{:4}}}, // {}\n", fmt::join(row, ","), kKnobs[trait].name);
  }
  fmt::print("}}}};\n// clang-format on\n\n}}  // namespace cardsmith::tableau\n");
}

void tune(double positions, std::uint64_t seed, const std::vector<std::string_view>& names) {
  for (const std::string_view name : names) {
    if (std::ranges::count(kProfileNames, name) == 0)
      throw std::invalid_argument(
          fmt::format("the profiles are {}", fmt::join(kProfileNames, ", ")));
  }
  std::vector<Weights> profiles;
  parallel::OrderedMap<Weights> tuners(static_cast<int>(std::thread::hardware_concurrency()),
                                       [&](const Weights& weights) { profiles.push_back(weights); },
                                       {kProfiles});
  for (int i = 0; i < kProfiles; ++i) {
    const bool is_named = names.empty() || std::ranges::count(names, kProfileNames[i]) > 0;
    tuners.submit([=](int) {
      return is_named ? Tuner(Profile(i), seed).tuned(positions) : weights_of(Profile(i));
    });
  }
  tuners.drain();
  print_table(profiles);
}

}  // namespace
}  // namespace cardsmith::tableau

int main(int argc, char** argv) try {
  if (argc < 3) throw std::invalid_argument("expected at least two arguments");
  cardsmith::tableau::tune(1e6 * std::stod(argv[1]), std::stoull(argv[2]), {argv + 3, argv + argc});
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\nusage: cardsmith_tune MILLIONS SEED [PROFILE...] > weight_table.hpp\n",
             error.what());
  return 2;
}
