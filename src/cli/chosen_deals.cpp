#include "cli/chosen_deals.hpp"

#include <fmt/format.h>

#include <optional>
#include <stdexcept>

#include "cardsmith/clock/numbered.hpp"
#include "cardsmith/text/clock_reader.hpp"
#include "cardsmith/text/helani_reader.hpp"
#include "cli/files.hpp"
#include "cli/options.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

bool is_by_number(const Choice& choice) {
  choice.arguments.forbid_together(kNth, kNumber);
  return takes_numbered_deals(choice.arguments, choice.file);
}

/// `at_end` is called if the deals are read to their end.
template <class Reader, class Visit, class AtEnd>
void visit_file(const Choice& choice, const InputFile& file, Reader& reader, const Visit& visit,
                AtEnd at_end) {
  const std::optional<std::uint64_t> wanted = choice.arguments.number(kNth, 1);
  const bool only_one = wanted || !choice.needs_one.empty();
  std::uint64_t count = 0;
  while (const auto read = reader.next()) {
    if (++count < wanted.value_or(1)) continue;
    // Looking for a second deal at a terminal would only keep the user waiting.
    const bool look_on = only_one && !wanted && !file.is_terminal();
    if (look_on && reader.next()) {
      throw UsageError(fmt::format("{} holds several deals, and {} takes one: choose it with --nth",
                                   file.source().name, choice.needs_one));
    }
    const bool by_place = read->label.empty() && (wanted || !only_one);
    visit({read->deal, read->label, by_place ? fmt::format("Deal {}", count) : read->label, count});
    if (look_on) break;
    if (only_one) return;
  }
  at_end();
  if (count == 0) throw std::runtime_error(file.source().name + " holds no deal");
  if (wanted) {
    throw std::runtime_error(fmt::format("there is no deal {} in {}, which holds {}", *wanted,
                                         file.source().name, count));
  }
}

}  // namespace

void visit_decks(const Choice& choice,
                 const std::function<void(const Chosen<clock::Deck>&)>& visit) {
  if (is_by_number(choice)) {
    const std::uint64_t number = number_range(choice.arguments).first;
    return visit({clock::numbered_deck(number), "", fmt::format("Deal number {}", number)});
  }
  const InputFile file(choice.arguments.text(choice.file).value_or("-"));
  text::ClockReader reader(file.source());
  visit_file(choice, file, reader, visit, [&] {
    if (const auto warning = file.size() ? reader.warning_about_the_rest() : std::nullopt) {
      report(*warning);
    }
  });
}

void visit_deals(const Choice& choice,
                 const std::function<void(const Chosen<helani::Deal>&)>& visit) {
  if (is_by_number(choice)) return visit(numbered_deal(choice.arguments));
  const InputFile file(choice.arguments.text(choice.file).value_or("-"));
  text::HelaniReader reader(file.source());
  const auto visit_if_whole = [&](const Chosen<helani::Deal>& chosen) {
    if (choice.arguments.has(kNth) && file.size()) reader.check_end_of_deal();
    visit(chosen);
  };
  visit_file(choice, file, reader, visit_if_whole, [] {});
}

Chosen<helani::Deal> numbered_deal(const Arguments& arguments) {
  const helani::DealOptions options = deal_options(arguments);
  const std::uint64_t number = number_range(arguments).first;
  return {helani::numbered_deal(number, options), "", fmt::format("Deal number {}", number)};
}

}  // namespace cardsmith::cli
