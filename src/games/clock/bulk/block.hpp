// The unit of bulk work for Clock Patience.
#pragma once

#include <array>
#include <map>
#include <span>
#include <string>

#include "games/clock/bulk/solve.hpp"
#include "text/deal_name.hpp"
#include "text/heading.hpp"

namespace cardsmith::clock {

/// One task's decks and their answers.
struct Block {
  static constexpr std::size_t kCapacity = whole_groups(4096);
  /// More threads than this would only wait for memory, and their blocks would pass 64 MB.
  static constexpr int kMostJobs = 12;

  std::array<Cards, kCapacity> decks;
  std::size_t count = 0;
  std::map<std::size_t, std::string> labels;
  std::size_t label_bytes = 0;
  std::string answers;

  std::span<Cards> room() { return std::span(decks).subspan(count); }
  bool full() const { return count == kCapacity || label_bytes > parallel::kMostLabelBytes; }

  void add(text::Labelled<Deck> deck) {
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

/// Plays the block's decks and writes its `answers`.
void answer(Block& block, const BulkOptions& options);

void append_answer(std::string& out, const Result& result, const BulkOptions& options,
                   const text::DealName& name);

}  // namespace cardsmith::clock
