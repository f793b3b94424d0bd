#include "batch/clock_block.hpp"

#include <cstring>

#include "cardsmith/text/clock_writer.hpp"

namespace cardsmith::batch {

void append_answer(std::string& out, const clock::Result& result, const ClockOptions& options,
                   std::string_view label) {
  options.json ? text::append_answer_json(out, result, options.rules, label)
               : text::append_answer(out, result, options.rules);
}

void answer(Block& block, const ClockOptions& options) {
  const std::size_t count = block.count;
  std::array<Ending, Block::kCapacity> endings;
  options.kernel.play(std::span(block.decks).first(whole_groups(count)),
                      std::span(endings).first(whole_groups(count)));
  if (options.rules == clock::Rules::classic && !options.json) {
    constexpr std::size_t kWidth = text::classic_answer(0, Card()).size();
    static constexpr auto kAnswers = [] {
      std::array<std::array<std::array<char, kWidth>, kSuits>, kCards + 1> answers{};
      for (int exposed = 0; exposed <= kCards; ++exposed) {
        for (int suit = 0; suit < kSuits; ++suit) {
          answers[exposed][suit] =
              text::classic_answer(exposed, {static_cast<Suit>(suit), Rank::king});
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
    clock::Result result{endings[i].exposed, {endings[i].last_king, Rank::king}, {}};
    if (options.rules == clock::Rules::relaxed && !result.won()) {
      result = clock::solve(clock::Deck(block.decks[i]), options.rules);
    }
    append_answer(block.answers, result, options, block.label(i));
  }
}

}  // namespace cardsmith::batch
