// How every game's `explain` gives its story: as a diagram, as JSON or as text.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "command/chosen_deals.hpp"
#include "command/figure.hpp"
#include "draw/screen.hpp"

namespace cardsmith::command {

/// Refuses a figure that would overwrite the input, and all that `check_figure_options` refuses.
Choice deals_to_explain(const Arguments& arguments);

/// Gives `play` the moves of the `after` option. If it refuses them with std::invalid_argument, the
/// error names the option and the deal.
void play_after(const Arguments& arguments, const Option& after, std::uint64_t nth,
                const std::function<void(std::string_view)>& play);

/// One deal's explanation. Only the forms asked for are made.
struct Forms {
  Draw diagram;
  std::function<std::string()> json;
  std::function<void(draw::Screen&)> text;
};

/// The diagram goes first, so that a reader who closes the pipe early still gets it.
void present(const Arguments& arguments, std::string_view title, std::uint64_t nth,
             const Forms& forms);

}  // namespace cardsmith::command
