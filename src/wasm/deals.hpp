// How a request names a deal: by `{"number":"12"}` or by `{"text":"..."}`.
#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cardsmith/text/input.hpp"
#include "wasm/answers.hpp"

namespace cardsmith::wasm {

/// What errors and warnings call the text of a request.
inline constexpr const char* kSourceName = "paste";

/// Throws std::invalid_argument unless `digits` is a number from 1 to 2^64 - 1.
std::uint64_t deal_number(std::string_view digits);

/// The one deal that a request names.
template <class Reader, class Numbered>
auto deal_of(const Json& request, Numbered numbered) {
  const Json& deal = request.at("deal");
  if (deal.contains("number")) return numbered(deal_number(string_at(deal, "number")));
  Reader reader(text::source_of(string_at(deal, "text"), kSourceName));
  const auto first = reader.next();
  if (!first || reader.next()) throw std::invalid_argument("there must be exactly one deal");
  return first->deal;
}

/// Every deal left in a reader, each with its heading and as `write` spells it.
template <class Reader, class Write>
Json read_all(Reader& reader, Write write) {
  Json deals = Json::array();
  while (const auto next = reader.next()) {
    deals.push_back({{"title", next->label}, {"text", write(next->deal)}});
  }
  return deals;
}

}  // namespace cardsmith::wasm
