// The engine as the web table sees it: a JSON request in, a JSON reply out.
#pragma once

#include <string>
#include <string_view>

#include "cardsmith/helani/solver.hpp"

namespace cardsmith::wasm {

/// Replies `{"answer":...}`, or `{"error":{"cause":...}}` with a line and a column if it has a
/// place. web/src/engine/protocol.ts lists the requests and their answers.
///
/// Each request names its whole game, so no reply depends on an earlier one. Passing the same
/// solver each time only makes later turns cheap.
std::string reply_to(std::string_view request, helani::Solver& solver);

}  // namespace cardsmith::wasm
