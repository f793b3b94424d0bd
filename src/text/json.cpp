#include "text/json.hpp"

#include "text/json_tree.hpp"

namespace cardsmith::text {

void append_cards(std::string& out, std::span<const Card> cards, Spelling spelling) {
  out += '[';
  for (const Card& card : cards) {
    out += &card == cards.data() ? "\"" : ",\"";
    out += spelling(card);
    out += '"';
  }
  out += ']';
}

void close_object(std::string& out, const DealName& name) {
  if (name.number) ((out += R"(,"number":")") += name.number->to_string()) += '"';
  if (!name.label.empty()) {
    out += R"(,"label":)";
    out += json_line(name.label);
    out.pop_back();
  }
  out += "}\n";
}

}  // namespace cardsmith::text
