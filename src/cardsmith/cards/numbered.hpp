// Deal numbers, and the shuffles that they name.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cardsmith/cards/pack.hpp"

namespace cardsmith {

/// One of PySolFC's numbers, from 1 to 10^20, or of Microsoft's, from ms1 to ms8589934591.
class DealNumber {
 public:
  __extension__ using Value = unsigned __int128;

  /// Throws std::invalid_argument for 0.
  DealNumber(std::uint64_t value);

  /// Reads "12", "ms12" or "#ms12". Gives nothing for anything else, or a number out of range.
  static std::optional<DealNumber> parse(std::string_view text);

  /// "12" or "ms12".
  std::string to_string() const;
  Value value() const { return value_; }
  bool is_microsoft() const { return microsoft_; }
  /// Microsoft's number with the same digits, if it has one and that is another shuffle.
  std::optional<DealNumber> microsoft_namesake() const;

  /// The highest number of the same kind.
  DealNumber last() const;
  /// Throws std::invalid_argument if that would go past the last.
  DealNumber operator+(std::uint64_t count) const;

  friend bool operator==(const DealNumber&, const DealNumber&) = default;

 private:
  DealNumber(Value value, bool microsoft) : value_(value), microsoft_(microsoft) {}

  Value value_;
  bool microsoft_;
};

/// The pack as PySolFC shuffles it for this number, on every platform and in every release.
/// Takes a few microseconds.
Pack numbered_pack(DealNumber number);

/// One pack or two, shuffled together and listed from the bottom to the top. Every card is given as
/// its first copy. Throws std::invalid_argument for two packs and one of Microsoft's numbers.
std::vector<Card> numbered_packs(DealNumber number, int packs);

}  // namespace cardsmith
