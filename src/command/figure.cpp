#include "command/figure.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "cardsmith/cards/lower_case.hpp"
#include "cardsmith/cards/names.hpp"
#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/output.hpp"
#include "text/error.hpp"
#include "text/words.hpp"

namespace cardsmith::command {
namespace {

/// Whether this is a regular file that starts with something other than a figure.
bool holds_something_else(const std::string& path) {
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(path, unknown)) return false;
  std::string start(1024, '\0');
  const std::streamsize count = std::ifstream(path).read(start.data(), std::ssize(start)).gcount();
  return count > 0 && start.find("<svg") == std::string::npos;
}

CardSet marked_cards(const Arguments& arguments) {
  CardSet cards;
  for (const std::string& word : text::split_words(arguments.text(kMark).value_or(""))) {
    const std::optional<Card> card = parse_card(word);
    if (!card) throw UsageError(fmt::format("--mark: {} is not a card", text::in_quotes(word)));
    cards |= *card;
  }
  return cards;
}

}  // namespace

std::size_t Figure::at_within(std::size_t moves) const {
  if (at.value() <= moves) return *at;
  throw std::runtime_error(
      fmt::format("{} {}: this game has {}", kAt.name, *at, text::counted(moves, "move")));
}

void check_figure_options(const Arguments& arguments) {
  const std::optional<std::string> svg = arguments.text(kSvg);
  if (!svg) return;
  if (*svg == "-" && arguments.has(kJson)) throw UsageError("give --json or --svg -, not both");
  marked_cards(arguments);
  if (*svg != "-") files::require_writable(*svg);
  const std::string ending = in_lower_case(std::filesystem::path(*svg).extension().native());
  if (ending.empty() || ending == ".svg") return;
  // An unset variable in `--svg $OUT mine.txt` leaves the name of a file that was meant to be read.
  if (holds_something_else(*svg)) {
    throw UsageError(fmt::format("--svg would overwrite {}, which is not an SVG file", *svg));
  }
  report(fmt::format("cardsmith: warning: {} will hold SVG, whatever its name says", *svg));
}

bool deliver_figure(const Arguments& arguments, std::string_view title, const Draw& draw) {
  const std::optional<std::string> path = arguments.text(kSvg);
  if (!path) return false;
  const std::string svg = draw(
      {{title, !arguments.has(kNoCaption), marked_cards(arguments)}, arguments.number(kAt, 0)});
  *path == "-" ? print(svg) : files::save(*path, svg);
  return *path == "-";
}

void deliver_counts(const Arguments& arguments, std::string_view title, const Draw& draw,
                    std::string_view counts) {
  try {
    if (deliver_figure(arguments, title, draw)) return;
  } catch (const std::system_error&) {
    if (arguments.text(kSvg) != "-") print(counts);
    throw;
  }
  print(counts);
}

}  // namespace cardsmith::command
