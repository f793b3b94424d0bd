// The deals that `explain` and `play` are asked about: by number, or from a file.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "text/deal_name.hpp"

namespace cardsmith::command {

inline constexpr Option kFile =
    Option{"FILE", "", "A file of deals (default, or -: standard input)"}.excluding(kNumber);
inline constexpr Option kNth =
    Option{"--nth", "K", "Take only the Kth deal of the file"}.excluding(kNumber);

template <class Deal>
struct Chosen {
  Deal deal;
  std::string label;  ///< Its heading, if it has one.
  std::string title;  ///< Its heading, or its number, or its place if that may matter.
  std::uint64_t nth = 1;
  std::optional<DealNumber> number = {};

  text::DealName name() const { return {label, number}; }
};

struct Choice {
  const Arguments& arguments;
  /// If set, what needs a single deal, as in "--svg". Several are then refused before any visit.
  std::string_view needs_one = {};
  /// Whether a new numbered deal is taken when there is no file.
  bool may_choose = false;

  bool is_by_number() const {
    return arguments.has(kNumber) || (may_choose && !arguments.has(kFile));
  }
  /// Without kFile, it is standard input.
  std::string path() const { return arguments.text(kFile).value_or("-"); }
};

/// The deal that --number names. With no --number it chooses one, and reports which.
template <class Numbered>
auto chosen_by_number(const Arguments& arguments, const Numbers& numbers, Numbered numbered) {
  const DealNumber number = number_range(arguments, numbers).first;
  return Chosen<decltype(numbered(number))>{numbered(number), "", numbers.title(number), 1, number};
}

/// Visits each deal that is chosen from the file as soon as it is read, and throws if there is
/// none. The reader is made with the `settings` after its source.
template <class Reader, class Visit>
void visit_file(const Choice& choice, const Visit& visit, const auto&... settings) {
  const files::InputFile file(choice.path());
  const text::Source source = file.source(report);
  Reader reader(source, settings...);
  const std::optional<std::uint64_t> wanted = choice.arguments.number(kNth, 1);
  const bool only_one = wanted || !choice.needs_one.empty();
  std::uint64_t count = 0;
  while (const auto read = reader.next()) {
    if (++count < wanted.value_or(1)) continue;
    // Looking for a second deal at a terminal would only keep the user waiting.
    const bool look_on = only_one && !wanted && !file.is_terminal();
    if (look_on && reader.next()) {
      throw UsageError(fmt::format("{} holds several deals, and {} takes one: choose it with --nth",
                                   source.name, choice.needs_one));
    }
    const bool by_place = read->label.empty() && (wanted || !only_one);
    visit({read->deal, read->label, by_place ? fmt::format("Deal {}", count) : read->label, count});
    if (only_one) return;
  }
  if (count == 0) throw std::runtime_error(source.name + " holds no deal");
  if (wanted) {
    throw std::runtime_error(
        fmt::format("there is no deal {} in {}, which holds {}", *wanted, source.name, count));
  }
}

}  // namespace cardsmith::command
