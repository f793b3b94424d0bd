#include "games/clock/judge/shrink.hpp"

#include <algorithm>

namespace cardsmith::clock {

Decks shrink(Decks decks, std::size_t suspect, const judge::StillFails<Decks>& still_fails) {
  if (decks.size() > 1 && suspect < decks.size() && still_fails({decks[suspect]})) {
    return {decks[suspect]};
  }
  for (auto count = std::ssize(decks) / 2; count > 0;) {
    const std::size_t before = decks.size();
    for (auto end = std::ssize(decks); end > 0; end -= count) {
      Decks fewer = decks;
      fewer.erase(fewer.begin() + std::max<std::ptrdiff_t>(end - count, 0), fewer.begin() + end);
      if (!fewer.empty() && still_fails(fewer)) decks = std::move(fewer);
    }
    if (count > 1 || decks.size() == before) count /= 2;
  }
  return decks;
}

}  // namespace cardsmith::clock
