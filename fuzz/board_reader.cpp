#include "games/patience/read/reader.hpp"
#include "games/patience/writer.hpp"
#include "support/patiences.hpp"
#include "support/reading.hpp"
#include "target.hpp"

void cardsmith::fuzz(std::string_view input) {
  using namespace patience;
  static const std::vector<testing::Patience> all = testing::all_patiences();
  for (const testing::Patience& each : all) {
    if (each.choice > 0) continue;  // a rule option never changes the shape
    const Shape& shape = each.rules->shape();
    const auto read = testing::read_in_pieces<Reader, Position>(input, SIZE_MAX, shape);
    if (read.deals.empty()) continue;
    std::string written;
    std::vector<Position> as_dealt;
    for (const Position& position : read.deals) {
      validate(shape, position);
      const auto has_length = [](const Pile& line, int length) {
        return std::ssize(line) == length;
      };
      if (!std::equal(position.table.begin(), position.table.end(), shape.lengths.begin(),
                      has_length))
        continue;  // in progress
      append_board(written, shape, position);
      as_dealt.push_back(position);
    }
    require(testing::read_in_pieces<Reader, Position>(written, 7, shape).deals == as_dealt,
            "what was read survives a round trip");
  }
}
