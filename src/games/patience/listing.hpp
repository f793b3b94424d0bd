// What the front ends see of a patience. Its options and its words are stated here once, for the
// command line, the help, the page and the manual. All else follows from its rules.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cardsmith/patience/rules.hpp"
#include "check/referee.hpp"
#include "command/command.hpp"
#include "games/request.hpp"

namespace cardsmith::patience {

/// One way in which a game's rules may differ.
struct RuleOption {
  struct Choice {
    /// What the listing's `rules_with` is given for it.
    int setting;
    /// As it is typed, and as a menu shows it.
    std::string value;
    std::string label;
    /// A sentence on what it means.
    std::string note;
  };

  /// As in "--draw".
  RuleOption(std::string name, const std::string& help, std::vector<Choice> all, int usual_setting);

  /// It points into this object.
  command::Option option() const { return {name_, values_, help_}; }
  /// Its name in a link or a request.
  std::string field() const { return name_.substr(2); }

  std::vector<Choice> choices;
  std::size_t usual;

 private:
  std::string name_;
  std::string values_;
  std::string help_;
};

/// A game under one choice for each of its options.
struct Variant {
  const Rules* rules;
  /// Sentences on what sets it apart from the game's other variants.
  std::string note;
};

struct Words {
  /// Enough to learn the game from. A term is between *stars* where it is explained.
  std::vector<std::string> paragraphs;
  /// How its moves are typed.
  std::string moves;
};

/// It must outlive the commands, the checker and the requests that it gives.
struct Listing {
  /// One for each option.
  using Settings = std::vector<int>;
  /// The value that was given for an option, if any.
  using Given = std::function<std::optional<std::string>(const RuleOption&)>;

  std::string name;
  /// The game's title, a colon, and a few words.
  std::string summary;
  /// As in "Clear the pyramid."
  std::string goal;
  std::function<const Rules*(const Settings&)> rules_with;
  Words (*words_of)(const Variant&);
  std::vector<RuleOption> options = {};
  /// What starts the note of every variant.
  std::string note = {};
  /// Every patience, so that a board of another can be named.
  const std::vector<Listing>& (*fellows)() = nullptr;

  std::string title() const { return summary.substr(0, summary.find(':')); }
  /// Throws command::UsageError for a value that is not one of the choices.
  Variant variant(const Given& given) const;
  Variant usual() const;
  /// The rules of that variant, with no stars.
  std::vector<std::string> plain_rules(const Variant& chosen) const;
  /// The title and the usual shape of each of its fellows.
  std::vector<std::pair<std::string, const Shape*>> others() const;

  std::vector<command::Command> commands() const;
  check::Checker checker() const;
  games::Requests requests() const;
  /// What the page must know of the game before it asks anything.
  games::Json entry() const;
};

}  // namespace cardsmith::patience
