// The deals that `explain` and `play` are asked about: by number, or from a file.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "cardsmith/clock/deck.hpp"
#include "cardsmith/helani/rules.hpp"
#include "cli/command.hpp"

namespace cardsmith::cli {

inline constexpr Option kNth{"--nth", "K", "Take only the Kth deal of the file"};

template <class Deal>
struct Chosen {
  Deal deal;
  std::string label;  ///< Its heading, if it has one.
  std::string title;  ///< Its heading, or its number, or its place if that may matter.
  std::uint64_t nth = 1;
};

struct Choice {
  const Arguments& arguments;
  /// The operand. Without it or --number, standard input is read.
  const Option& file;
  /// If set, what needs a single deal, as in "--svg". Several are then refused before any visit.
  std::string_view needs_one = {};
};

/// Each visits a deal as soon as it is read, and throws if there is none.
void visit_decks(const Choice& choice,
                 const std::function<void(const Chosen<clock::Deck>&)>& visit);
void visit_deals(const Choice& choice,
                 const std::function<void(const Chosen<helani::Deal>&)>& visit);

/// The deal that --number names. With no --number it chooses one, and reports which.
Chosen<helani::Deal> numbered_deal(const Arguments& arguments);

}  // namespace cardsmith::cli
