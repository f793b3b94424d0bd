#include "games/patience/listing.hpp"

#include <algorithm>
#include <utility>

namespace cardsmith::patience {

RuleOption::RuleOption(std::string name, const std::string& help, std::vector<Choice> all,
                       int usual_setting)
    : choices(std::move(all)),
      usual(std::find_if(choices.begin(), choices.end(),
                         [&](const Choice& each) { return each.setting == usual_setting; }) -
            choices.begin()),
      name_(std::move(name)),
      help_(help + " (default: " + choices.at(usual).value + ')') {
  for (const Choice& choice : choices) values_ += (values_.empty() ? "" : "|") + choice.value;
}

Variant Listing::variant(const Given& given) const {
  Settings settings;
  std::string notes = note;
  for (const RuleOption& each : options) {
    const std::optional<std::string> value = given(each);
    const RuleOption::Choice& choice =
        each.choices[value ? each.option().index_of(*value) : each.usual];
    settings.push_back(choice.setting);
    notes += (notes.empty() ? "" : " ") + choice.note;
  }
  return {rules_with(settings), notes};
}

Variant Listing::usual() const {
  return variant([](const RuleOption& /*option*/) { return std::nullopt; });
}

std::vector<std::pair<std::string, const Shape*>> Listing::others() const {
  std::vector<std::pair<std::string, const Shape*>> games;
  if (fellows == nullptr) return games;
  for (const Listing& other : fellows()) {
    if (other.name != name) games.emplace_back(other.title(), &other.usual().rules->shape());
  }
  return games;
}

std::vector<std::string> Listing::plain_rules(const Variant& chosen) const {
  std::vector<std::string> paragraphs = words_of(chosen).paragraphs;
  for (std::string& paragraph : paragraphs) std::erase(paragraph, '*');
  return paragraphs;
}

}  // namespace cardsmith::patience
