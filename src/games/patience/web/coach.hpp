// The page's requests that search. web/src/games/patience/protocol.ts names their fields.
#pragma once

#include "games/patience/web/sitting.hpp"

namespace cardsmith::patience {

// These look at every card, so they throw std::invalid_argument if one is a secret even from them.

games::Json answer_solve(const Sitting& sitting, const games::Json& request);
games::Json answer_blame(const Sitting& sitting, const games::Json& request);
/// For a new deal. If it has not the request's "difficulty", the answer is "lost".
games::Json answer_decide(const Sitting& sitting, const games::Json& request);

// These never peek.

/// The advised move, and with "all" the others too.
games::Json answer_advise(const Sitting& sitting, const games::Json& request);
/// The chance of a win here, and what the first of the undone moves does to it. With "isLast", also
/// the chance once its cards have turned up.
games::Json answer_weigh(const Sitting& sitting, const games::Json& request);

}  // namespace cardsmith::patience
