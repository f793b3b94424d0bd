// Makes a failing deal simpler while it still fails. Nothing here runs a program.
#pragma once

#include "cardsmith/helani/rules.hpp"
#include "judge/trial.hpp"

namespace cardsmith::helani {

/// Lowers the costs and keeps their order, so Helani's replies stay as they were. Costs that differ
/// become equal only if `may_add_ties`.
Deal shrink(const Deal& deal, bool may_add_ties, const judge::StillFails<Deal>& still_fails);

}  // namespace cardsmith::helani
