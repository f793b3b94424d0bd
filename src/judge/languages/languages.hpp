// The parts of `build`: one for each language.
#pragma once

#include "judge/build.hpp"

namespace cardsmith::judge {

/// C and C++.
Built build_native(const Launcher& launcher, const Solution& solution);
Built build_python(const Launcher& launcher, const Solution& solution);
Built build_java(const Launcher& launcher, const Solution& solution);

}  // namespace cardsmith::judge
