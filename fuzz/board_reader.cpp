#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/patiences.hpp"
#include "support/reading.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  using namespace patience;
  static const std::vector<testing::Patience> all = [] {
    std::vector<testing::Patience> games = testing::all_patiences();
    for (const char* const name : {"canfield", "spider"})
      games.push_back({name, 0, "", &book::rules(name)});
    return games;
  }();
  for (const testing::Patience& each : all) {
    if (each.choice > 0) continue;  // a rule option never changes the shape
    const Shape& shape = each.rules->shape();
    const auto read = testing::read_in_pieces<Reader, Position>(input, SIZE_MAX, shape);
    if (read.deals.empty()) continue;
    std::string written;
    std::string again;
    for (const Position& position : read.deals) {
      validate(shape, position);
      append_board(written, shape, position);
    }
    for (const Position& position :
         testing::read_in_pieces<Reader, Position>(written, 7, shape).deals)
      append_board(again, shape, position);
    require(again == written, "what was read survives a round trip");
  }
}
