// One way in which a game's rules may differ.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "command/command.hpp"

namespace cardsmith::patience {

/// What may be typed for a rule. Each value stands for a number, its setting.
struct Values {
  struct Named {
    std::string value;
    int setting;
  };

  /// Their settings count from 0, as an enum's do.
  static Values words(const std::vector<std::string_view>& all);
  static Values numbers(const std::vector<int>& all);

  std::optional<int> setting_of(std::string_view value) const;
  std::string value_of(int setting) const;
  /// Those that a menu offers: the numbers up to a suit's length, and all that are named.
  std::vector<std::string> offered() const;
  /// "one of any, kings, none", or "a whole number from 1 to 104".
  std::string in_words() const;

  std::vector<Named> named = {};
  /// Unless `most` is 0, these and the numbers between them stand for themselves.
  int least = 0;
  int most = 0;
};

struct RuleOption {
  /// A setting that the page offers beside the table. If there is a `note`, so does the manual.
  struct Choice {
    int setting;
    std::string label;
  };

  /// `field` is as in "from-home".
  RuleOption(const std::string& field, std::string_view what, Values all, int usual_setting);

  /// It points into this object.
  command::Option option() const {
    return {.name = name_, .value = usage_, .help = help_, .is_house_rule = note == nullptr};
  }
  /// Its name in a link or a request.
  std::string field() const { return name_.substr(2); }
  /// Throws command::UsageError unless it is one of the values.
  int setting_of(const std::string& value) const;

  /// Gives it a menu and a note. `one` and `many` are a choice's label, with {} for its setting.
  void feature(const std::vector<int>& settings, std::string_view one, std::string_view many,
               std::string (*sentence)(int));

  /// As in "How many cells there are".
  std::string_view about;
  Values values;
  int usual;
  std::vector<Choice> menu;
  /// A sentence on a setting, which is shown with each game. An option with none is a house rule,
  /// which is named only when it is changed.
  std::string (*note)(int) = nullptr;

 private:
  std::string name_;
  std::string usage_;
  std::string help_;
};

}  // namespace cardsmith::patience
