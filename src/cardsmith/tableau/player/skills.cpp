#include "cardsmith/tableau/player/skills.hpp"

#include <array>

#include "cardsmith/tableau/search/weights.hpp"

namespace cardsmith::tableau {
namespace {

struct Training {
  std::array<int, 2 * std::size_t{kTraits}> weights;
  int width;
  double lift;
};

// For the first profiles, which are those of games with hidden cards. bench/train.cpp tuned each
// on the games that are named.
// clang-format off
constexpr std::array<Training, 6> kTrainings{{
// Yukon, Russian Solitaire and Scorpion. A wider search only finds the flaws of this score.
{{-36, 1002, -5, -75, 139, 336, -167, -16, 0, 0, 107, 373, 0, 22, -144, 11, 97, 2, 12, -56, 17, 7,
  94, 116, -98, -17, -48, -11, -16, 84, -235, 38, 84, 38, 89, 18, -242, -240, 181, 178, 1, 1,
  65, 65, 105, 105, 0, 0, 0, 0, 0, 0, -71, 344, -158, 53, 2, -15, 130, -30, 176, 126, -29, -12,
  -7, -11, 1, 85, 500, 500, 99, 99, 292, 292},
 40, 1},
// Spider and Spiderette.
{{157, 124, 59, 98, 120, 3, 10, 11, 51, 14, 131, 325, 10, 7, 46, 218, 13, 5, -73, 35, -16, 21, 76,
  32, -28, 40, 41, -1, 146, 314, -5, 16, -18, -19, -7, 15, -20, -15, 149, 139, -4, 3, 158, 190,
  90, 86, 0, 0, 0, 0, 0, 0, -82, 128, 3, -92, -10, -16, -67, -122, 22, 75, 0, 0, 0, 0, 11, 19,
  528, 543, 111, 111, 120, 120},
 1000, 3.5},
// Gypsy and Easthaven.
{{-52, 278, 26, -19, -25, 126, 10, 11, -11, 47, 340, 171, -3, -15, 135, 216, 10, 16, 94, -27, 22,
  3, 10, 70, 72, 36, -29, -16, 4, 20, -11, 3, -16, -26, 29, 25, 0, 2, 20, 135, -2, -6, 129, 137,
  112, 33, 0, 0, 0, 0, 0, 0, 107, 125, 380, 93, 18, -17, -29, -101, 40, 142, 136, 19, 12, 21,
  21, 8, 584, 579, 213, 213, 135, 135},
 300, 1.2},
// Forty Thieves and Josephine.
{{46, 65, 10, 9, -6, 3, -1, -1, 0, 0, 425, 345, 14, 11, 73, -10, 11, 15, 11, 60, -23, -14, 24,
  -26, 129, -26, 37, 45, 0, 0, -63, -45, 33, 24, -1, 70, 9, -11, 186, 168, -1, 2, 67, 59, 265,
  192, 97, 18, 43, 35, -7, 202, 206, 253, -44, 151, 39, 50, -34, -30, 56, 105, 135, 81, -199,
  -188, 3, -16, 29, 129, 96, 96, 24, 24},
 300, 1.3},
// Whitehead, Diplomat, and Klondike with one pass.
{{78, 121, -3, 2, -113, -37, 19, 70, 0, 0, 243, 273, -2, 12, 6, 27, 8, 5, 123, 9, 25, 34, -24,
  220, 74, -73, 62, 122, 64, 57, 0, -19, 75, 52, -100, 98, -42, -15, 167, 179, 5, 1, 77, 66,
  172, 326, 15, 13, 49, 58, -94, -70, 119, 207, 31, -59, -21, -12, -6, 7, -117, 225, 178, 45,
  76, -95, 28, 38, 169, 231, 99, 99, 243, 243},
 300, 4},
// Canfield, and Klondike with three passes.
{{-230, 33, -10, 7, -72, 209, -180, -54, -11, 25, -4, -39, 110, 22, 144, 229, 162, 7, -5, 79, 130,
  143, 4, 4, 138, 138, 9, 9, 16, 28, -62, 77, 46, 46, 3, 3, -6, -6, 155, 155, -1, -1, 272, 272,
  531, 215, 195, 296, 47, 81, -50, 24, -196, 45, -218, -109, 52, -3, 140, -26, 16, 222, -20,
  -20, -34, 61, 11, 324, -145, 171, 139, 139, 316, 316},
 300, 3.5},
}};
// clang-format on

}  // namespace

patience::Skill skill_of(const patience::Shape& shape) {
  patience::Skill skill{.weights = {},
                        .planning = {300, 3000},
                        .testing = {8, 100},
                        .simple = {1, 8, 200},
                        .plans = 8,
                        .effort = 50'000,
                        .pace = 3'000'000};
  const Profile profile = profile_of(shape);
  if (const auto at = static_cast<std::size_t>(profile); at < kTrainings.size()) {
    skill.weights.assign(kTrainings[at].weights.begin(), kTrainings[at].weights.end());
    skill.planning.width = kTrainings[at].width;
    skill.lift = kTrainings[at].lift;
  } else {
    for (const Cost cost : weights_of(profile))
      skill.weights.insert(skill.weights.end(), {cost.early, cost.late});
  }
  return skill;
}

}  // namespace cardsmith::tableau
