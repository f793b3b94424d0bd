#include "games/patience/listing.hpp"

#include <algorithm>
#include <stdexcept>

namespace cardsmith::patience {

RuleOption& Listing::option_called(std::string_view field) {
  return *std::find_if(options.begin(), options.end(),
                       [&](const RuleOption& each) { return each.field() == field; });
}

Variant Listing::variant(const Given& given) const try {
  Settings settings;
  std::string notes = note;
  std::string house_rules;
  const auto add = [&](const std::string& words) { notes += (notes.empty() ? "" : " ") + words; };
  for (const RuleOption& each : options) {
    const std::optional<std::string> value = given(each);
    const int setting = settings.emplace_back(value ? each.setting_of(*value) : each.usual);
    if (each.note != nullptr) {
      add(each.note(setting));
    } else if (setting != each.usual) {
      house_rules += " --" + each.field() + ' ' + each.values.value_of(setting);
    }
  }
  if (!house_rules.empty()) add("House rules:" + house_rules + '.');
  return {rules_with(settings), notes};
} catch (const std::invalid_argument& clash) {
  throw command::UsageError(std::string("these rules do not go together: ") + clash.what());
}

Variant Listing::usual() const {
  return variant([](const RuleOption& /*option*/) { return std::nullopt; });
}

std::vector<std::string> Listing::plain_rules(const Variant& chosen) const {
  std::vector<std::string> paragraphs = words_of(chosen).paragraphs;
  for (std::string& paragraph : paragraphs) std::erase(paragraph, '*');
  return paragraphs;
}

}  // namespace cardsmith::patience
