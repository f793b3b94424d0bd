#include "cardsmith/text/json.hpp"

#include <nlohmann/json.hpp>

namespace cardsmith::text {

void append_cards(std::string& out, std::span<const Card> cards, std::string (*spelling)(Card)) {
  out += '[';
  for (const Card& card : cards) {
    out += &card == cards.data() ? "\"" : ",\"";
    out += spelling(card);
    out += '"';
  }
  out += ']';
}

void close_object(std::string& out, std::string_view label) {
  if (!label.empty()) {
    out += R"(,"label":)";
    out += nlohmann::json(label).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  out += "}\n";
}

}  // namespace cardsmith::text
