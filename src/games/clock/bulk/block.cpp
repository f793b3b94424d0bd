#include "games/clock/bulk/block.hpp"

#include <cstring>

#include "games/clock/json.hpp"
#include "games/clock/writer.hpp"

namespace cardsmith::clock {

void append_answer(std::string& out, const Result& result, const BulkOptions& options,
                   const text::DealName& name) {
  options.json ? append_answer_json(out, result, options.rules, name)
               : append_answer(out, result, options.rules);
}

void answer(Block& block, const BulkOptions& options) {
  const std::size_t count = block.count;
  std::array<Ending, Block::kCapacity> endings;
  options.kernel.play(std::span(block.decks).first(whole_groups(count)),
                      std::span(endings).first(whole_groups(count)));
  if (options.rules == Rules::classic && !options.json) {
    constexpr std::size_t kWidth = classic_answer(0, Card()).size();
    static constexpr auto kAnswers = [] {
      std::array<std::array<std::array<char, kWidth>, kSuits>, kCards + 1> answers{};
      for (int exposed = 0; exposed <= kCards; ++exposed) {
        for (int suit = 0; suit < kSuits; ++suit) {
          answers[exposed][suit] = classic_answer(exposed, {static_cast<Suit>(suit), Rank::king});
        }
      }
      return answers;
    }();
    block.answers.resize(count * kWidth);
    char* const out = block.answers.data();
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(out + i * kWidth, &kAnswers[endings[i].exposed][index(endings[i].last_king)],
                  kWidth);
    }
    return;
  }
  for (std::size_t i = 0; i < count; ++i) {
    Result result{endings[i].exposed, {endings[i].last_king, Rank::king}, {}};
    if (options.rules == Rules::relaxed && !result.won()) {
      result = solve(Deck(block.decks[i]), options.rules);
    }
    append_answer(block.answers, result, options, {block.label(i)});
  }
}

}  // namespace cardsmith::clock
