#include "cardsmith/patience/player/onward.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <map>
#include <set>
#include <utility>

#include "cardsmith/patience/ranks.hpp"

namespace cardsmith::patience {
namespace {

/// Counts that never return to an earlier value.
std::array<int, 5> progress_of(const Sight& sight) {
  const Position& position = sight.position();
  const Description& game = sight.rules().shape().description;
  int misfits = 0;
  for (const Pile& column : position.table) {
    for (std::size_t at = 1; at < column.size(); ++at) {
      if (position.is_face_down(column[at - 1]) ||
          !fits(column[at], column[at - 1], game.build, position.base))
        ++misfits;
    }
  }
  const int talon = static_cast<int>(position.talon.size());
  const int left = sight.rules().cards_left(position);
  return {talon + static_cast<int>(position.waste.size() + position.reserve.size()),
          game.passes == Description::kAnyPasses ? 0 : talon, misfits,
          game.from_home ? std::min(left, 1) : left, sight.to_name().size()};
}

/// Whether a player who always makes the policy's first move comes back before any progress.
bool circles(Sight sight, const Policy& policy) {
  const auto start = progress_of(sight);
  for (std::set<std::string> met; met.insert(key_of(sight.position())).second;) {
    const Moves line = policy(sight);
    if (line.empty()) return false;
    sight = sight.after(line[0]);
    if (progress_of(sight) != start) return false;
  }
  return true;
}

struct Link {
  Move move;
  /// The key of the position that it leads to, or nothing if it leads out.
  std::string to;
};

/// The moves of the lines from this position, and from each one on those lines that also circles.
std::multimap<std::string, Link> links_from(const Sight& sight, const Policy& policy) {
  const auto start = progress_of(sight);
  std::multimap<std::string, Link> links;
  std::set<std::string> met{key_of(sight.position())};
  for (std::deque<Sight> waiting{sight}; !waiting.empty(); waiting.pop_front()) {
    Sight at = waiting.front();
    for (const Move move : policy(at)) {
      const std::string from = key_of(at.position());
      at = at.after(move);
      const bool is_out = progress_of(at) != start || !circles(at, policy);
      const Link& link =
          links.emplace(from, Link{move, is_out ? "" : key_of(at.position())})->second;
      if (is_out) break;
      if (met.insert(link.to).second) waiting.push_back(at);
    }
  }
  return links;
}

std::optional<Move> way_out(const Sight& sight, const Policy& policy) {
  const std::multimap<std::string, Link> links = links_from(sight, policy);
  std::set<std::string> met{key_of(sight.position())};
  std::deque<std::pair<std::string, std::optional<Move>>> waiting{{*met.begin(), std::nullopt}};
  for (; !waiting.empty(); waiting.pop_front()) {
    const auto& [from, first] = waiting.front();
    for (auto [link, end] = links.equal_range(from); link != end; ++link) {
      const auto& [move, to] = link->second;
      if (to.empty()) return first.value_or(move);
      if (met.insert(to).second) waiting.emplace_back(to, first.value_or(move));
    }
  }
  return std::nullopt;
}

}  // namespace

std::string key_of(const Position& position) {
  constexpr char kEnd = '\xFF';
  std::string key;
  const auto add = [&](std::optional<Card> card) {
    key += card ? static_cast<char>(card->index()) : kEnd;
  };
  const auto add_pile = [&](const Pile& pile) {
    for (const Card card : pile) {
      if (position.is_face_down(card)) key += '\xFE';
      position.is_gone(card) ? key.push_back('\xFD') : add(card);
    }
    key += kEnd;
  };
  for (const Pile& line : position.table) add_pile(line);
  for (const Pile* const pile : {&position.talon, &position.waste, &position.reserve})
    add_pile(*pile);
  for (const std::optional<Card> card : position.cells) add(card);
  add(position.top);
  return key + std::to_string(position.redeals);
}

std::optional<Move> onward_move(const Sight& sight, const Policy& policy) {
  if (circles(sight, policy)) return way_out(sight, policy);
  const Moves line = policy(sight);
  return line.empty() ? std::nullopt : std::optional(line[0]);
}

}  // namespace cardsmith::patience
