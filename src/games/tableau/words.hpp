// The rules of a game that has a description, in words.
#pragma once

#include "games/patience/listing.hpp"

namespace cardsmith::tableau {

/// The heading that it is listed under, and a few words that tell it from the others there.
std::string family_of(const patience::Description& game);
std::string line_on(const patience::Description& game);

patience::Words words_of(const patience::Variant& variant);

}  // namespace cardsmith::tableau
