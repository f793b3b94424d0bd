// What `solve`, `explain` and `advise` print beside a board, which its reader passes over.
#pragma once

#include "cardsmith/patience/shape.hpp"
#include "text/tokenizer.hpp"

namespace cardsmith::patience {

/// Skips a part of an answer, if one starts here.
bool skip_answer(text::Tokenizer& tokens, const Shape& shape);

}  // namespace cardsmith::patience
