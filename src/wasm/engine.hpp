// The engine as the web table sees it: a JSON request in, a JSON reply out.
#pragma once

#include <string>
#include <string_view>

#include "games/request.hpp"

namespace cardsmith::wasm {

class Engine {
 public:
  Engine();

  /// A request's "ask" is GAME.NAME, such as those in web/src/games/GAME/protocol.ts, or
  /// "catalogue" for the patiences' entries. The game "own" has one option, "rules", which is the
  /// text of a rules file. The reply is `{"answer":...}` or
  /// `{"error":{"cause":...}}`. An error in pasted text has a place too.
  std::string reply_to(std::string_view request) const;

 private:
  games::Requests requests_;
};

}  // namespace cardsmith::wasm
