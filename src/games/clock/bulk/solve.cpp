// The calling thread reads and checks the decks in order, so an error's place is always exact, and
// the other threads play them. A long clean stretch of a regular file is read in parallel too.
#include "games/clock/bulk/solve.hpp"

#include <memory>

#include "cardsmith/clock/numbered.hpp"
#include "games/clock/bulk/block.hpp"
#include "games/clock/bulk/stretch.hpp"
#include "games/clock/reader.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::clock {
namespace {

/// Fills blocks from a reader and has them answered. Blocks are reused: fresh pages are slow.
class DeckQueue {
 public:
  DeckQueue(const BulkOptions& options, const parallel::Sink& sink)
      : options_(options),
        map_(std::min(options.jobs, Block::kMostJobs), [this, &sink](std::unique_ptr<Block> block) {
          sink(block->answers);
          block->clear();
          spares_.push_back(std::move(block));
        }) {}

  /// Takes some decks, by the kernel if it can. False at the end of the input.
  bool take_from(Reader& reader) {
    const std::string_view clean = reader.unread_lines();
    const CleanRun run = options_.kernel.read(clean, filling_->room());
    reader.skip(run.bytes, run.lines, run.decks);
    filling_->count += run.decks;
    clean_streak_ = run.decks == 0 ? 0 : clean_streak_ + run.decks;
    if (run.decks == 0) {
      auto deck = reader.next();
      if (!deck) return false;
      filling_->add(std::move(*deck));
    }
    if (filling_->full()) submit();
    return true;
  }

  /// How many of the last decks in a row were clean.
  std::uint64_t clean_streak() const { return clean_streak_; }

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

  BulkOptions options_;
  std::uint64_t clean_streak_ = 0;
  std::unique_ptr<Block> filling_ = std::make_unique<Block>();
  std::vector<std::unique_ptr<Block>> spares_;
  parallel::OrderedMap<std::unique_ptr<Block>>
      map_;  // last, so that its threads end before what they use
};

}  // namespace

void solve_decks(text::Source source, const BulkOptions& options, const parallel::Sink& sink) {
  DeckQueue queue(options, sink);
  const auto read_all = [&](text::Source flushing) {
    const auto read_at = flushing.read_at;
    Reader reader(std::move(flushing), options.order);
    // A stretch that soon ends wastes some work, so each must be earned by a longer streak.
    for (std::uint64_t streak_wanted = 2048; queue.take_from(reader);) {
      if (options.jobs == 1 || queue.clean_streak() < streak_wanted || !reader.offset()) continue;
      queue.flush();
      solve_clean_stretch(reader, read_at, options, sink);
      streak_wanted *= 2;
    }
  };
  parallel::read_and_flush(std::move(source), read_all, [&] { queue.flush(); });
}

void solve_decks(parallel::NumberRange range, const BulkOptions& options,
                 const parallel::Sink& sink, const parallel::OnProgress& on_progress) {
  const auto solve_one = [&](std::string& out, DealNumber number) {
    append_answer(out, solve(Deck(numbered_pack(number)), options.rules), options,
                  {.number = number});
  };
  parallel::map_numbers(range, options.jobs, solve_one, sink, on_progress);
}

}  // namespace cardsmith::clock
