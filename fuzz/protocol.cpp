#include "games/helani/contest/referee.hpp"
#include "support/deals.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  using State = contest::Referee::State;
  static helani::Solver solver;
  contest::Referee whole(testing::sample_deal(), {}, solver);
  contest::Referee bytewise(testing::sample_deal(), {}, solver);
  std::string replies;
  for (const char& byte : input) replies += bytewise.hear({&byte, 1});
  require(whole.hear(input) == replies, "the replies do not depend on how the bytes are cut");
  whole.hear_end();
  bytewise.hear_end();
  require(whole.state() == bytewise.state() && whole.state() != State::playing,
          "there is one verdict");
  require((whole.state() == State::finished) == whole.complaint().empty(),
          "each fault has a complaint");
  require(whole.state() != State::finished || whole.game().status() == helani::Status::finished,
          "only a finished game is accepted");
}
