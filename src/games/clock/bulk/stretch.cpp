// Each thread reads, checks and plays a slice of its own, so no deck passes between cores.
//
// A slice cannot know which of its lines starts a deck, so it guesses: the first from which valid
// decks follow. Its answers count only if it turns out to start exactly where the slice before it
// ended. A wrong guess, like anything that is not clean, just ends the stretch.
#include "games/clock/bulk/stretch.hpp"

#include <memory>
#include <vector>

#include "games/clock/bulk/block.hpp"
#include "games/clock/bulk/clean_rows.hpp"
#include "parallel/ordered_map.hpp"

namespace cardsmith::clock {
namespace {

constexpr std::size_t kSlice = std::size_t{256} << 10;  // stays in the level 2 cache
constexpr std::size_t kOverlap = 1024;                  // a few decks

struct Workspace {
  std::array<char, kOverlap + kSlice + kOverlap> text;
  Block block;
};
static_assert(sizeof Workspace::text / (kCards * kCardWidth) < Block::kCapacity);

struct Slice {
  std::optional<std::uint64_t> begin;  ///< Unset if there was no good guess.
  CleanRun run;
  std::string answers;
};

/// Reads decks up to the first that ends at or beyond `target`, if they are clean that far.
CleanRun read_past(std::string_view text, std::size_t target, std::span<Cards> into,
                   const Kernel& kernel) {
  const CleanRun most = kernel.read(text.substr(0, target), into);
  if (most.bytes == target) return most;
  const CleanRun last = kernel.read(text.substr(most.bytes), into.subspan(most.decks, 1));
  return {most.decks + last.decks, most.bytes + last.bytes, most.lines + last.lines};
}

/// The first place at or beyond `target` where a deck seems to end.
std::optional<std::size_t> guess_boundary(std::string_view text, std::size_t target,
                                          std::span<Cards> scratch, const Kernel& kernel) {
  for (std::size_t line_end = text.find('\n'); line_end < target / 2;
       line_end = text.find('\n', line_end + 1)) {
    const std::size_t from = line_end + 1;
    const std::size_t end =
        from + read_past(text.substr(from), target - from, scratch, kernel).bytes;
    if (end >= target) return end;
  }
  return std::nullopt;
}

/// The decks between the boundaries at `offset` and one slice further. The first slice's is exact.
Slice solve_slice(std::uint64_t offset, bool first, const ReadAt& read_at,
                  const BulkOptions& options, Workspace& space) {
  const std::size_t lead = first ? 0 : kOverlap;
  const std::string_view text(space.text.data(),
                              read_at(offset - lead, space.text.data(), lead + kSlice + kOverlap));
  Block& block = space.block;
  block.clear();
  const std::optional<std::size_t> begin =
      first ? 0 : guess_boundary(text, lead, block.room(), options.kernel);
  if (!begin || *begin >= lead + kSlice) return {};
  const CleanRun run =
      read_past(text.substr(*begin), lead + kSlice - *begin, block.room(), options.kernel);
  block.count = run.decks;
  answer(block, options);
  return {offset - lead + *begin, run, block.answers};
}

}  // namespace

void solve_clean_stretch(Reader& reader, const ReadAt& read_at, const BulkOptions& options,
                         const parallel::Sink& sink) {
  const int jobs = std::min(options.jobs, Block::kMostJobs);
  std::vector<std::unique_ptr<Workspace>> spaces(jobs);
  bool joined = true;
  parallel::OrderedMap<Slice> map(jobs, [&](const Slice& slice) {
    joined = joined && slice.begin == reader.offset();
    if (!joined) return;
    reader.skip(slice.run.bytes, slice.run.lines, slice.run.decks);
    sink(slice.answers);
  });
  // The end of the file ends the loop: a slice beyond it has no beginning.
  const std::uint64_t origin = reader.offset().value();
  for (std::uint64_t offset = origin;; offset += kSlice) {
    map.submit([&, offset, first = offset == origin](int thread) {
      if (!spaces[thread]) spaces[thread] = std::make_unique<Workspace>();
      return solve_slice(offset, first, read_at, options, *spaces[thread]);
    });
    if (!joined) return;
  }
}

}  // namespace cardsmith::clock
