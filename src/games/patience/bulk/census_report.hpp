// A census in words and as a chart.
#pragma once

#include <string>

#include "draw/svg.hpp"
#include "games/patience/bulk/census.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::patience {

struct CensusReport {
  const Census& census;
  /// Which deals they were, as in "Deals 1 to 20".
  std::string deals;
  /// Whether advice played them, and not a perfect player.
  bool is_fair;

  std::string table() const;
  text::Json json() const;
  /// A bar for the wins, and bars for the losses by the cards that they leave.
  draw::Svg chart(draw::Frame frame) const;
};

}  // namespace cardsmith::patience
