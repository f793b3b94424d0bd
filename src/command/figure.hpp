// The options of a command that draws a figure.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "command/command.hpp"
#include "draw/svg.hpp"

namespace cardsmith::command {

inline constexpr Option kSvg{"--svg", "OUT",
                             "Also draw a figure in this file; - prints only the figure"};
inline constexpr Option kAt =
    Option{"--at", "N", "Draw only the position after N moves; 0 is the start"}.needing(kSvg);
inline constexpr Option kMark =
    Option{"--mark", "CARDS", "Put a ring on these cards in the figure"}.needing(kSvg);
inline constexpr Option kNoCaption =
    Option{"--no-caption", "", "Draw no title and no caption"}.needing(kSvg);

struct Figure {
  draw::Frame frame;
  /// Set if it is to show the position after so many moves, and nothing of the solution.
  std::optional<std::size_t> at = {};

  /// `at`, in a game of so many moves. Throws std::runtime_error if they are too few.
  std::size_t at_within(std::size_t moves) const;
};

using Draw = std::function<std::string(const Figure&)>;

/// Refuses a figure that cannot be saved, or would overwrite a file of another kind, or mix with
/// other output. Call it before any long work.
void check_figure_options(const Arguments& arguments);

/// Saves or prints the figure, if one was asked for. Returns whether it is all of the output.
bool deliver_figure(const Arguments& arguments, std::string_view title, const Draw& draw);

/// The same, and then prints the counts. They took long, so they are printed even if the figure
/// cannot be saved.
void deliver_counts(const Arguments& arguments, std::string_view title, const Draw& draw,
                    std::string_view counts);

}  // namespace cardsmith::command
