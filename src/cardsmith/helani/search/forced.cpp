// A* over the lines of play, a round at a time, with a bucket queue in place of a heap.
#include "cardsmith/helani/search/forced.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <numeric>
#include <utility>

namespace cardsmith::helani {
namespace {

using Weight = std::uint32_t;  // a Value, narrowed to keep the lines small

/// Each card's neighbours, in pack order.
constexpr auto kNeighbours = [] {
  std::array<std::array<Card, 4>, kCards> table{};
  for (const Card card : CardSet::pack()) {
    int place = 0;
    for (const Card next : detail::around(card)) table[card.index()][place++] = next;
  }
  return table;
}();

class ForcedSearch {
 public:
  ForcedSearch(const Deal& deal, Ties ties)
      : end_(deal.end()),
        finishing_(neighbours(end_) | end_),
        ties_are_choices_(ties == Ties::worst),
        flip_(ties == Ties::first ? kPlaces - 1 : 0) {
    for (Weight i = 0; i < kCards; ++i) {
      weight_[i] = static_cast<Weight>(weight_of(deal.costs()[i]));
      offer_[i] = (deal.costs()[i] + 1) * kPlaces + (i ^ flip_);
    }
    const Weight pack = std::accumulate(weight_.begin(), weight_.end(), Weight{0});
    bucket_shift_ = 31 - __builtin_clz(pack / (2 * kCards) + 1);
    bound_by_ranks();
  }

  std::optional<Value> extend(Position at, std::vector<Card>& path, std::uint64_t& nodes) {
    add({at.unused.bits(), 1, 0, static_cast<std::int16_t>(at.head.index()), kNone});
    // A line's estimate never falls as it grows, so nothing is added to a bucket already passed.
    for (std::size_t bucket = 0; bucket <= bucket_of(best_.first); ++bucket) {
      while (buckets_[bucket] != kNone) {
        const Line& line = lines_[buckets_[bucket]];
        buckets_[bucket] = line.next;
        if (size_ + 4 > kMostLines || (met_tie_ && ties_are_choices_)) return std::nullopt;
        grow(line);
        ++nodes;
      }
    }
    if (met_tie_ && ties_are_choices_) return std::nullopt;
    if (best_.first == kDeadEnd) return std::nullopt;
    replay(at, path);
    return best_.first;
  }

 private:
  static constexpr std::size_t kMostLines = 4096;
  static constexpr Weight kPlaces = 64;
  static constexpr std::size_t kBuckets = 128;
  static constexpr std::uint16_t kNone = 0;

  /// A path that leaves the player to move. Its members are raw so that arrays need no clearing.
  struct Line {
    std::uint64_t unused;
    std::uint64_t picks;  ///< A 1, then two bits for each of the player's picks: which neighbour.
    Weight spent;
    std::int16_t head;
    std::uint16_t next;  ///< In the same bucket.
  };

  Weight weight(Card card) const { return weight_[card.index()]; }

  // To reach the end card, a path must cross every rank on one side or the other.
  void bound_by_ranks() {
    std::array<Weight, kRanks> lightest{};
    for (int rank = 0; rank < kRanks; ++rank) {
      lightest[rank] = std::min(std::min(weight_[rank], weight_[rank + kRanks]),
                                std::min(weight_[rank + 2 * kRanks], weight_[rank + 3 * kRanks]));
    }
    std::array<Weight, kRanks> rest{};
    const int last = index(end_.rank());
    Weight upwards = 0;
    Weight others = 0;
    for (const Weight each : lightest) others += each;
    others -= lightest[last];
    for (int step = 1, rank = last; step < kRanks; ++step) {
      rank = rank + 1 == kRanks ? 0 : rank + 1;
      rest[rank] = std::min(upwards, others - upwards - lightest[rank]);
      upwards += lightest[rank];
    }
    for (int suit = 0; suit < kSuits; ++suit) {
      for (int rank = 0; rank < kRanks; ++rank)
        rest_[suit * kRanks + rank] = rest[rank] + weight(end_);
    }
    rest_[end_.index()] = 0;
  }

  std::size_t bucket_of(Weight estimate) const {
    return std::min<std::size_t>(estimate >> bucket_shift_, kBuckets - 1);
  }

  void add(Line line) {
    std::uint16_t& bucket = buckets_[bucket_of(line.spent + rest_[line.head])];
    line.next = bucket;
    bucket = static_cast<std::uint16_t>(size_);
    lines_[size_++] = line;
  }

  /// Helani's reply to `pick`, as its offer, or 0 if she has none.
  Weight reply_to(Card pick, CardSet unused) {
    std::array<Weight, 4> offers{};
    for (int i = 0; i < 4; ++i) {
      const Card card = kNeighbours[pick.index()][i];
      offers[i] = offer_[card.index()] & -static_cast<Weight>(unused.contains(card));
    }
    const Weight high_a = std::max(offers[0], offers[1]);
    const Weight high_b = std::max(offers[2], offers[3]);
    const Weight low_a = offers[0] ^ offers[1] ^ high_a;
    const Weight low_b = offers[2] ^ offers[3] ^ high_b;
    const Weight top = std::max(high_a, high_b);
    const Weight second = std::max(high_a ^ high_b ^ top, std::max(low_a, low_b));
    met_tie_ |= (top ^ second) - 1 < kPlaces - 1;
    return top;
  }

  Card card_of(Weight offer) const {
    return Card::from_index(static_cast<int>((offer ^ flip_) % kPlaces));
  }

  void grow(const Line& line) {
    const Card head = Card::from_index(line.head);
    if (finishing_.contains(head)) {
      best_ = std::min(best_, {line.spent + rest_[line.head], line.picks});
      return;
    }
    const CardSet unused = CardSet::from_bits(line.unused);
    std::uint64_t next_picks = line.picks * 4;
    for (const Card pick : neighbours(head) & unused) {
      const Weight offer = reply_to(pick, unused);
      const std::uint64_t picks = next_picks++;
      if (offer == 0) continue;
      const Card reply = card_of(offer);
      const Weight spent = line.spent + weight(pick) + weight(reply);
      add({(unused - pick - reply).bits(), picks, spent, static_cast<std::int16_t>(reply.index()),
           kNone});
    }
  }

  void replay(Position at, std::vector<Card>& path) {
    const std::uint64_t picks = best_.second;
    for (int shift = 61 - __builtin_clzll(picks); shift >= 0; shift -= 2) {
      const Card pick =
          *std::next(at.free_neighbours().begin(), static_cast<int>(picks >> shift & 3));
      at.head = card_of(reply_to(pick, at.unused));
      at.unused = at.unused - pick - at.head;
      path.push_back(pick);
      path.push_back(at.head);
    }
    if (at.head != end_) path.push_back(end_);
  }

  Card end_;
  /// From these the rest is known: nothing beats taking the end card at once.
  CardSet finishing_;
  bool ties_are_choices_;
  Weight flip_;
  std::array<Weight, kCards> weight_;
  /// Cost + 1, then the card's place, flipped if the first is preferred: Helani takes the highest.
  std::array<Weight, kCards> offer_;
  std::array<Weight, kCards> rest_;

  std::array<Line, kMostLines> lines_;
  std::size_t size_ = 1;
  std::array<std::uint16_t, kBuckets> buckets_{};
  int bucket_shift_ = 0;
  bool met_tie_ = false;
  /// Value, then picks. Equal values have equally many picks, so the lesser is first in pack order.
  std::pair<Weight, std::uint64_t> best_{kDeadEnd, 0};
};

}  // namespace

std::optional<Value> extend_forced(const Deal& deal, Ties ties, Position at,
                                   std::vector<Card>& path, std::uint64_t& nodes) {
  return ForcedSearch(deal, ties).extend(at, path, nodes);
}

}  // namespace cardsmith::helani
