// A command as plain data. The parser, the help, the manual page and the shell completions are all
// made from it.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cardsmith::command {

inline constexpr int kSuccess = 0;
inline constexpr int kFailure = 1;
inline constexpr int kWrongUsage = 2;

/// Ends the run with kWrongUsage. Any other exception ends it with kFailure.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// It owns none of its words. They are literals, or belong to a listing that outlives the command.
struct Option {
  /// "--jobs". An operand has no dashes: "FILE", or "FILE..." for any number of them. "--" takes
  /// all the words after it.
  std::string_view name;
  /// What follows the name: "N", "FILE", or choices as "a|b|c". Empty for a flag or an operand.
  std::string_view value;
  std::string_view help;
  /// The names of an option that must be given with this one, and of one that must not.
  std::string_view needs = {};
  std::string_view excludes = {};
  /// Whether "" is a value of its own, and not a sign of a variable that was never set.
  bool may_be_empty = false;
  /// The help lists these apart from the others.
  bool is_house_rule = false;

  constexpr Option needing(const Option& other) const {
    Option option = *this;
    option.needs = other.name;
    return option;
  }
  constexpr Option excluding(const Option& other) const {
    Option option = *this;
    option.excludes = other.name;
    return option;
  }

  bool is_operand() const { return !name.starts_with('-'); }
  /// Empty unless the value is one of several choices.
  std::vector<std::string> choices() const {
    if (value.find('|') == std::string_view::npos) return {};
    std::vector<std::string> all(1);
    for (const char c : value) {
      if (c == '|') {
        all.emplace_back();
      } else {
        all.back() += c;
      }
    }
    return all;
  }
  /// The place of a value among the choices. Throws UsageError if it is none of them.
  std::size_t index_of(const std::string& given) const {
    const std::vector<std::string> all = choices();
    std::string listed;
    for (std::size_t i = 0; i < all.size(); ++i) {
      if (all[i] == given) return i;
      listed += all[i] + ", ";
    }
    throw UsageError(std::string(name) + " takes one of " + listed + "not \"" + given + '"');
  }
};

/// What was given for each option. The getters throw UsageError for a value that does not fit.
class Arguments {
 public:
  using Values = std::map<std::string_view, std::vector<std::string>>;
  static constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

  explicit Arguments(Values values, std::vector<std::string> typed = {})
      : values_(std::move(values)), typed_(std::move(typed)) {}

  /// The whole command line, from the program's name on.
  const std::vector<std::string>& typed() const { return typed_; }

  bool has(const Option& option) const { return values_.contains(option.name); }
  std::vector<std::string> all(const Option& option) const;
  std::optional<std::string> text(const Option& option) const;
  /// A whole number in decimal.
  std::optional<std::uint64_t> number(const Option& option, std::uint64_t least,
                                      std::uint64_t most = kNoLimit) const;

  /// The choices must be listed in the enum's order. The first is the default.
  template <class Enum>
  Enum choice(const Option& option) const {
    return static_cast<Enum>(option.index_of(text(option).value_or(option.choices().front())));
  }

 private:
  Values values_;
  std::vector<std::string> typed_;
};

struct Command {
  std::string_view verb;
  std::string_view summary;
  std::vector<Option> options;
  /// Whole command lines.
  std::vector<std::string> examples;
  /// Returns the exit status.
  std::function<int(const Arguments&)> run;
  /// What else a user must know, in lines that fit a terminal.
  std::string note = {};
};

}  // namespace cardsmith::command
