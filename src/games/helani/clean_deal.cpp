#include "games/helani/clean_deal.hpp"

#include <bit>
#include <cstdint>
#include <cstring>

#include "cardsmith/cards/names.hpp"
#include "games/helani/grid_words.hpp"

namespace cardsmith::helani {
namespace {

/// More than a clean deal and the eight bytes loaded at its last cost can span.
constexpr std::size_t kMargin = 512;

/// Moves past `separator`. A line may end in a space, a carriage return or both.
bool take(const char*& at, char separator) {
  if (separator == '\n' && *at == ' ') ++at;
  if (separator == '\n' && *at == '\r') ++at;
  return *at++ == separator;
}

std::optional<Card> take_card(const char*& at, char separator) {
  const std::string_view word(at, at[2] > ' ' ? 3 : 2);
  at += word.size();
  return take(at, separator) ? parse_card(word) : std::nullopt;
}

/// One to six digits, converted together so that their count causes no branch. -1 if there are not.
int take_cost(const char*& at) {
  constexpr std::uint64_t kEachByte = 0x0101010101010101;
  std::uint64_t bytes = 0;
  std::memcpy(&bytes, at, sizeof bytes);
  // Digits, spaces and line ends differ in bit 4; that the former are digits is checked after.
  const int length = std::countr_zero(~bytes & 0x10 * kEachByte) / 8;
  if (length == 0 || length > 6) return -1;
  at += length;
  std::uint64_t digits = (bytes ^ '0' * kEachByte) << (64 - 8 * length);
  if (((digits | (digits + 6 * kEachByte)) & 0xF0 * kEachByte) != 0) return -1;
  digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
  digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
  return static_cast<int>((digits * 10000 + (digits >> 32)) & 0xFFFFFFFF);
}

}  // namespace

std::optional<CleanDeal> read_clean_deal(std::string_view text) {
  if (std::endian::native != std::endian::little || text.size() < kMargin) return std::nullopt;
  const char* at = text.data();
  const int blank_lines = *at == '\n' ? 1 : 0;
  at += blank_lines;
  const std::optional<Card> start = take_card(at, ' ');
  const std::optional<Card> end = take_card(at, '\n');
  if (!start || !end || start == end) return std::nullopt;
  Deal::Costs costs;
  for (int* cost = costs.data(); cost != costs.data() + kCards;) {
    for (int rank = 1; rank <= kRanks; ++rank, ++cost) {
      *cost = take_cost(at);
      if (*cost < 0 || !take(at, rank == kRanks ? '\n' : ' ')) return std::nullopt;
    }
  }
  if (may_start_with_header(costs)) return std::nullopt;
  const auto bytes = static_cast<std::size_t>(at - text.data());
  return CleanDeal{{*start, *end, costs}, bytes, blank_lines + 1 + kSuits};
}

}  // namespace cardsmith::helani
