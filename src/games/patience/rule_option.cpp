#include "games/patience/rule_option.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "cardsmith/cards/card.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::patience {
namespace {

std::string joined(const std::vector<Values::Named>& named, const char* between) {
  std::string all;
  for (const Values::Named& each : named) all += (all.empty() ? "" : between) + each.value;
  return all;
}

}  // namespace

Values Values::words(const std::vector<std::string_view>& all) {
  Values values;
  for (int setting = 0; const std::string_view word : all)
    values.named.push_back({std::string(word), setting++});
  return values;
}

Values Values::numbers(const std::vector<int>& all) {
  Values values;
  for (const int number : all) values.named.push_back({std::to_string(number), number});
  return values;
}

std::optional<int> Values::setting_of(std::string_view value) const {
  for (const Named& each : named) {
    if (each.value == value) return each.setting;
  }
  const std::optional<int> number = text::number_in(value);
  const bool fits = most > 0 && number >= least && number <= most;
  return fits && std::to_string(number.value_or(0)) == value ? number : std::nullopt;
}

std::string Values::value_of(int setting) const {
  for (const Named& each : named) {
    if (each.setting == setting) return each.value;
  }
  return std::to_string(setting);
}

std::vector<std::string> Values::offered() const {
  std::vector<std::string> all;
  for (int number = least; most > 0 && number <= std::min(most, kRanks); ++number)
    all.push_back(std::to_string(number));
  for (const Named& each : named) all.push_back(each.value);
  return all;
}

std::string Values::in_words() const {
  if (most == 0) return "one of " + joined(named, ", ");
  return fmt::format("a whole number from {} to {}{}{}", least, most, named.empty() ? "" : ", or ",
                     joined(named, ", "));
}

RuleOption::RuleOption(const std::string& field, std::string_view what, Values all,
                       int usual_setting)
    : about(what),
      values(std::move(all)),
      usual(usual_setting),
      name_("--" + field),
      usage_(values.most > 0 ? "N" : joined(values.named, "|")),
      help_(fmt::format("{} (default: {})", about, values.value_of(usual))) {}

int RuleOption::setting_of(const std::string& value) const {
  if (const std::optional<int> setting = values.setting_of(value)) return *setting;
  throw command::UsageError(
      fmt::format("{} takes {}, not {}", name_, values.in_words(), text::in_quotes(value)));
}

void RuleOption::feature(const std::vector<int>& settings, std::string_view one,
                         std::string_view many, std::string (*sentence)(int)) {
  note = sentence;
  for (const int setting : settings)
    menu.push_back({setting, fmt::format(fmt::runtime(setting == 1 ? one : many), setting)});
}

}  // namespace cardsmith::patience
