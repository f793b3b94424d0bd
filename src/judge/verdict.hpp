// What the judge says of one case.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace cardsmith::judge {

enum class Verdict : std::uint8_t {
  accepted,
  suboptimal,
  illegal_move,
  dead_end,
  wrong_answer,
  time_limit,
  idle,
  memory_limit,
  output_limit,
  runtime_error,
  compile_error,
  not_judged,  ///< Through no fault of the code: the file cannot be read, say.
};

constexpr std::string_view name(Verdict verdict) {
  constexpr std::array kNames{"accepted",     "suboptimal",    "illegal-move",  "dead-end",
                              "wrong-answer", "time-limit",    "idle",          "memory-limit",
                              "output-limit", "runtime-error", "compile-error", "not-judged"};
  return kNames[static_cast<int>(verdict)];
}

struct Ruling {
  Verdict verdict = Verdict::accepted;
  std::string reason;  ///< Empty when accepted. It may quote any bytes that the solution printed.
};

/// What one run of a solution is given.
template <class Input>
struct Case {
  std::string name;
  Input input;
};

}  // namespace cardsmith::judge
