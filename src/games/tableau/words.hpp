// The rules of a game that has a description, in words.
#pragma once

#include "games/patience/listing.hpp"

namespace cardsmith::tableau {

patience::Words words_of(const patience::Variant& variant);

}  // namespace cardsmith::tableau
