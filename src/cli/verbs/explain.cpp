#include <stdexcept>

#include "cardsmith/draw/clock_svg.hpp"
#include "cardsmith/draw/clock_text.hpp"
#include "cardsmith/draw/helani_svg.hpp"
#include "cardsmith/draw/helani_text.hpp"
#include "cardsmith/text/explanation_json.hpp"
#include "cardsmith/text/history.hpp"
#include "cli/chosen_deals.hpp"
#include "cli/commands.hpp"
#include "cli/options.hpp"
#include "cli/output_file.hpp"
#include "cli/terminal.hpp"

namespace cardsmith::cli {
namespace {

constexpr Option kFile{"FILE", "", "A file of deals; none, or -, is standard input"};
constexpr Option kSvg{"--svg", "OUT", "Also draw a diagram in this file; - prints it alone"};
constexpr Option kAfter{"--after", "CARDS", "Start after these picks, Helani's included"};

/// Refuses a diagram that would overwrite the input or mix with other output.
Choice checked_choice(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (!svg) return {arguments, kFile};
  if (*svg == "-") {
    if (arguments.has(kJson)) throw UsageError("give --json or --svg -, not both");
  } else if (!arguments.has(kNumber) && would_replace(*svg, arguments.text(kFile).value_or("-"))) {
    throw UsageError("--svg would overwrite the input, " + *svg);
  }
  return {arguments, kFile, kSvg.name};
}

/// Gives one deal's explanation in the forms asked for. The diagram goes first, so that a reader
/// who closes the pipe early still gets it.
template <class Deal, class Diagram, class Json, class Show>
void present(const Arguments& arguments, const Chosen<Deal>& chosen, Diagram diagram, Json json,
             Show show) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (svg == "-") return print(diagram());
  if (svg) save(*svg, diagram());
  if (arguments.has(kJson)) return print(json());
  draw::Screen screen(use_colour());
  if (chosen.nth > 1 && !arguments.has(kNth)) screen.end_line();
  screen.paragraph(chosen.title, draw::Tone::bold);
  show(screen);
  print(screen.text());
}

int explain_clock(const Arguments& arguments) {
  const clock::Rules rules = clock_rules(arguments);
  visit_decks(checked_choice(arguments), [&](const Chosen<clock::Deck>& chosen) {
    const clock::Trace trace = clock::trace(chosen.deal, rules);
    present(
        arguments, chosen, [&] { return draw::clock_svg(chosen.deal, trace, chosen.title); },
        [&] { return text::explanation_json(chosen.deal, trace, rules, chosen.label); },
        [&](draw::Screen& screen) { draw::show_explanation(screen, chosen.deal, trace); });
  });
  return kSuccess;
}

int explain_helani(const Arguments& arguments) {
  const helani::Rules rules = helani_rules(arguments);
  helani::Solver solver;
  visit_deals(checked_choice(arguments), [&](const Chosen<helani::Deal>& chosen) {
    helani::Game game(chosen.deal, rules);
    try {
      text::play_history(game, arguments.text(kAfter).value_or(""));
    } catch (const std::invalid_argument& refusal) {
      const std::string deal = chosen.nth > 1 ? ", deal " + std::to_string(chosen.nth) : "";
      throw std::runtime_error("--after" + deal + ", " + refusal.what());
    }
    const helani::Explanation story = helani::explain(game, solver);
    present(
        arguments, chosen, [&] { return draw::helani_svg(story.game, chosen.title); },
        [&] { return text::explanation_json(story, chosen.nth, chosen.label); },
        [&](draw::Screen& screen) { draw::show_explanation(screen, story); });
  });
  return kSuccess;
}

}  // namespace

std::vector<Command> explain_commands() {
  return {{"clock",
           "explain",
           "Show a deck's piles and moves, and why it is won or lost",
           {kFile, kNumber, kNth, kRules, kSvg, kJson},
           {"cardsmith clock explain --number 1 --rules relaxed",
            "cardsmith clock explain --svg clock.svg examples/clock.txt"},
           explain_clock,
           kDeckNote},
          {"helani",
           "explain",
           "Show the best path on the grid, and where every pick leads",
           {kFile, kNumber, kMaxCost, kAllowTies, kNth, kOpponent, kTies, kCountStart, kAfter, kSvg,
            kJson},
           {"cardsmith helani explain --number 1 --svg helani.svg",
            "cardsmith helani explain --after \"S10 H10\" examples/helani.txt"},
           explain_helani,
           kDealNote}};
}

}  // namespace cardsmith::cli
