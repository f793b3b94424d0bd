#include "games/patience/commands/commands.hpp"

#include <fmt/format.h>

#include "command/options.hpp"
#include "command/rules_verb.hpp"
#include "command/solve_verb.hpp"
#include "command/status_line.hpp"
#include "command/terminal.hpp"
#include "games/patience/words.hpp"

namespace cardsmith::patience {
namespace {

using namespace command;

constexpr std::uint64_t kPositionsInHurry = 2'000'000;
constexpr command::Option kToml{"--toml", "", "Print them as a rules file"};

void report_undecided(std::uint64_t count, std::string_view subject, const command::Option& limit) {
  if (count == 0) return;
  report(fmt::format("cardsmith: the search gave up on {}; try a higher {}",
                     text::counted(count, subject), limit.name));
}

/// Throws UsageError if the game has no such deal.
void look_at_number(const Arguments& arguments, const Listing& game, const Shape& shape) {
  if (!arguments.has(kNumber)) return;
  const DealNumber number = given_or_any_range(arguments, text::Numbering::pysol).first;
  if (number.is_microsoft() && shape.description.packs > 1)
    throw UsageError("a game with two packs has no ms numbers");
  const std::optional<DealNumber> namesake = number.microsoft_namesake();
  if (namesake && game.has_microsoft_deals && shape.description.packs == 1) {
    report(fmt::format("cardsmith: note: deal {} is PySolFC's; Microsoft's is {}",
                       number.to_string(), namesake->to_string()));
  }
}

Variant variant_to_use(const Listing& game, const Arguments& arguments) {
  Variant variant = chosen_variant(game, arguments);
  const Shape& shape = variant.rules->shape();
  if (shape.builds() && !shape.has_waste() &&
      (shape.description.draw > 1 || shape.description.passes > 1))
    report("cardsmith: note: this game has no waste, so draw and passes change nothing");
  return variant;
}

Command rules_command_of(const Listing& game) {
  std::vector<command::Option> options;
  if (game.file_of != nullptr) options.push_back(kToml);
  for (const RuleOption& each : game.options) options.push_back(each.option());
  return rules_command(game.name, options, [&game](const Arguments& arguments) {
    const Variant variant = variant_to_use(game, arguments);
    if (arguments.has(kToml)) return game.file_of(variant.rules->shape().description);
    std::vector<std::string> paragraphs = game.plain_rules(variant);
    paragraphs.insert(paragraphs.begin(), game.title);
    paragraphs.push_back(game.words_of(variant).moves);
    return paragraphs_text(paragraphs);
  });
}

Command command_of(const Verb& verb, const Listing& game, const Shape& shape) {
  const auto run = [run = verb.run, subject = verb.subject, is_hurried = verb.is_hurried,
                    &game](const Arguments& arguments) {
    Resources given = resources(arguments);
    // The other games' searches are all quick, and count their positions differently.
    if (is_hurried != nullptr && is_hurried(arguments) && game.usual().rules->shape().builds())
      given.positions = given.positions.value_or(kPositionsInHurry);
    SolverPool pool(given);
    if (arguments.has(kFewestLeft)) pool.count_losses();
    const Variant variant = variant_to_use(game, arguments);
    const Setup setup{game, variant, pool, chosen_notation(arguments, variant.rules->shape())};
    const Watch watch;
    look_at_number(arguments, game, setup.rules().shape());
    const int status = run(arguments, setup);
    report_undecided(pool.short_of(Shortage::positions), subject, kEffort);
    report_undecided(pool.short_of(Shortage::bytes), subject, kMemoryLimit);
    return status;
  };
  Command command{verb.name, verb.summary, verb.options, {}, run};
  for (const RuleOption& each : game.options) command.options.push_back(each.option());
  command.options.insert(command.options.end(), {kEffort, kMemoryLimit});
  for (const std::string_view example : verb.examples)
    command.examples.push_back(fmt::format("cardsmith {} {} {}", game.name, verb.name, example));
  if (verb.reads_boards) {
    command.options.push_back(kInProgress);
    draw::Screen note(false);
    note.paragraph(fmt::format("{}. \"cardsmith {} deal\" prints either, with or without --after.",
                               boards_in_words(shape), game.name));
    command.note = note.text().substr(0, note.text().size() - 1);
  }
  return command;
}

}  // namespace

Variant chosen_variant(const Listing& game, const Arguments& arguments) {
  return game.variant([&](const RuleOption& each) { return arguments.text(each.option()); });
}

ReadOptions chosen_reading(const Listing& game, const Arguments& arguments, Unknown unknown) {
  return {&game, arguments.has(kInProgress), arguments.has({"--dealing", "", ""}), unknown};
}

Notation chosen_notation(const Arguments& arguments, const Shape& shape) {
  const auto notation = arguments.choice<Notation>(kNotation);
  if (notation != Notation::cards && !has_standard_notation(shape)) {
    throw UsageError(
        fmt::format("the {} notation is only for open games with up to 9 columns and 7 cells",
                    arguments.text(kNotation).value()));
  }
  if (notation == Notation::catalog && !has_catalog_notation(shape))
    throw UsageError(
        "the catalog notation needs one pack, whose cards go home one by one and stay");
  return notation;
}

void visit_boards(const Choice& choice, const Setup& setup, Unknown unknown,
                  const std::function<void(const Chosen<Board>&)>& visit) {
  const Rules& rules = setup.rules();
  if (!choice.is_by_number())
    return visit_file<BoardReader>(choice, visit, rules.shape(),
                                   chosen_reading(setup.game, choice.arguments, unknown));
  visit(chosen_by_number(choice.arguments, {},
                         [&](DealNumber number) { return Board{rules.numbered(number)}; }));
}

void answer_chosen(const Arguments& arguments, const Setup& setup, Unknown unknown,
                   std::string_view progress, const Answer& answer) {
  const int threads = setup.pool.threads();
  if (arguments.has(kNumber)) {
    const parallel::NumberRange range = number_range(arguments);
    Progress shown(progress, range.count);
    return answer_boards(range, setup.rules(), answer, threads, print, std::ref(shown));
  }
  solve_files(arguments, [&](text::Source source, const parallel::Sink& sink) {
    answer_boards(std::move(source), chosen_reading(setup.game, arguments, unknown), setup.rules(),
                  answer, threads, sink);
  });
}

std::vector<Command> Listing::commands() const {
  std::vector<Command> all;
  const Rules& rules = *usual().rules;
  for (const Verb& verb : {solve_verb(rules), explain_verb(rules.shape()), advise_verb(),
                           play_verb(), deal_verb(rules.shape()), odds_verb(), grade_verb()})
    all.push_back(command_of(verb, *this, rules.shape()));
  all.push_back(rules_command_of(*this));
  return all;
}

}  // namespace cardsmith::patience
