// The calling thread reads and checks the decks in order, so a line number is always exact and
// nothing has to be undone. The other threads play them and write the answers.
#include "batch/clock_batch.hpp"

#include <cstring>
#include <map>
#include <memory>

#include "batch/ordered_map.hpp"
#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/text/clock_reader.hpp"
#include "cardsmith/text/clock_writer.hpp"

namespace cardsmith::batch {
namespace {

/// With the reading outside them, more threads than this would only wait, and hold memory.
constexpr int kMostUsefulJobs = 12;

void append(std::string& out, const clock::Result& result, const ClockOptions& options,
            std::string_view label) {
  options.json ? text::append_answer_json(out, result, options.rules, label)
               : text::append_answer(out, result, options.rules);
}

/// One task's decks and their answers.
struct Block {
  static constexpr std::size_t kCapacity = whole_groups(4096);

  std::array<Cards, kCapacity> decks;
  std::size_t count = 0;
  std::map<std::size_t, std::string> labels;
  std::size_t label_bytes = 0;
  std::string answers;

  std::span<Cards> room() { return std::span(decks).subspan(count); }
  bool full() const { return count == kCapacity || label_bytes > kMostLabelBytes; }

  void add(text::Labelled<clock::Deck> deck) {
    label_bytes += deck.label.size();
    if (!deck.label.empty()) labels[count] = std::move(deck.label);
    decks[count++] = deck.deal.cards();
  }

  void clear() {
    count = label_bytes = 0;
    labels.clear();
    answers.clear();
  }

  std::string_view label(std::size_t deck) const {
    const auto found = labels.find(deck);
    return found == labels.end() ? std::string_view() : found->second;
  }
};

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
    append(block.answers, result, options, block.label(i));
  }
}

/// Fills blocks from a reader and has them answered. Blocks are reused: fresh pages are slow.
class DeckQueue {
 public:
  DeckQueue(const ClockOptions& options, const Sink& sink)
      : options_(options),
        map_(std::min(options.jobs, kMostUsefulJobs), [this, &sink](std::unique_ptr<Block> block) {
          sink(block->answers);
          block->clear();
          spares_.push_back(std::move(block));
        }) {}

  /// Takes some decks, by the kernel if it can. False at the end of the input.
  bool take_from(text::ClockReader& reader) {
    const std::string_view clean = reader.unread_lines();
    const CleanRun run = options_.kernel.read(clean, filling_->room());
    reader.skip(run.bytes, run.lines, run.decks);
    filling_->count += run.decks;
    if (run.decks == 0) {
      auto deck = reader.next();
      if (!deck) return false;
      filling_->add(std::move(*deck));
    }
    if (filling_->full()) submit();
    return true;
  }

  void flush() {
    submit();
    map_.drain();
  }

 private:
  void submit() {
    if (filling_->count == 0) return;
    map_.submit([this, block = std::move(filling_)](int /*thread*/) mutable {
      answer(*block, options_);
      return std::move(block);
    });
    if (spares_.empty()) spares_.push_back(std::make_unique<Block>());
    filling_ = std::move(spares_.back());
    spares_.pop_back();
  }

  ClockOptions options_;
  std::unique_ptr<Block> filling_ = std::make_unique<Block>();
  std::vector<std::unique_ptr<Block>> spares_;
  OrderedMap<std::unique_ptr<Block>> map_;  // last, so that its threads end before what they use
};

}  // namespace

std::optional<std::string> solve_decks(text::Source source, const ClockOptions& options,
                                       const Sink& sink) {
  DeckQueue queue(options, sink);
  std::optional<std::string> warning;
  const auto read_all = [&](text::Source flushing) {
    const bool never_waits = !flushing.would_wait;
    text::ClockReader reader(std::move(flushing));
    while (queue.take_from(reader)) continue;
    queue.flush();
    if (never_waits) warning = reader.warning_about_the_rest();
  };
  read_and_flush(std::move(source), read_all, [&] { queue.flush(); });
  return warning;
}

void solve_decks(NumberRange range, const ClockOptions& options, const Sink& sink,
                 const OnProgress& on_progress) {
  const auto solve_one = [&](std::string& out, std::uint64_t number) {
    append(out, clock::solve(clock::numbered_deck(number), options.rules), options, {});
  };
  map_numbers(range, options.jobs, solve_one, sink, on_progress);
}

}  // namespace cardsmith::batch
