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
#include "games/patience/rule_option.hpp"
#include "games/request.hpp"

namespace cardsmith::patience {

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
  std::string title;
  /// A few words that follow the title.
  std::string line;
  /// The heading that it is listed under.
  std::string family;
  /// As in "Clear the pyramid."
  std::string goal;
  /// Throws std::invalid_argument if the settings do not go together.
  std::function<const Rules*(const Settings&)> rules_with;
  Words (*words_of)(const Variant&);
  std::vector<RuleOption> options = {};
  /// What starts the note of every variant.
  std::string note = {};
  /// Whether it has a search of its own. The top of the help names only these.
  bool is_featured = true;
  /// Whether people know its deals by Microsoft's numbers.
  bool has_microsoft_deals = false;
  /// Its rules file, if it can have one.
  std::string (*file_of)(const Description&) = nullptr;
  /// Every patience, so that a board of another can be named.
  const std::vector<Listing>& (*fellows)() = nullptr;

  /// There must be one with this name.
  RuleOption& option_called(std::string_view field);
  /// Throws command::UsageError for values that the game cannot have.
  Variant variant(const Given& given) const;
  Variant usual() const;
  /// The rules of that variant, with no stars.
  std::vector<std::string> plain_rules(const Variant& chosen) const;

  std::vector<command::Command> commands() const;
  check::Checker checker() const;
  games::Requests requests() const;
  /// What the page must know of the game before it asks anything.
  games::Json entry() const;
};

}  // namespace cardsmith::patience
