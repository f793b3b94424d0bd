// All that judging one solution found, and the same as JSON.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/diagnosis.hpp"
#include "judge/trial.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::judge {

/// The most of a solution's own output that is shown in one place.
inline constexpr std::size_t kExcerptBytes = 1500;

/// What can be said of one failed run.
struct Account {
  Ruling ruling;
  std::string input;
  std::string errors;  ///< The solution's standard error.
  std::string story;   ///< For people: the transcript and the first mistake.
  text::Json facts;    ///< The same for programs.
};

/// The first failure of one verdict.
struct Finding {
  std::size_t number;  ///< The case's, from 1.
  Account account;
  Diagnosis diagnosis;
};

/// The first failure of all, made as simple as it would go.
struct Shrunk {
  Account account;
  std::optional<std::string> file = {};  ///< Nothing if it could not be saved.
  std::vector<std::string> replay = {};  ///< The words of the command that runs it again.
};

struct JudgeResult {
  /// Why no case was run, if none was: a compile error, or a file that could not be judged.
  std::optional<Ruling> refusal = {};
  std::string warnings = {};  ///< The compiler's.
  std::size_t cases = 0;
  std::size_t accepted = 0;
  std::size_t skipped = 0;
  double points_lost = 0;
  bool has_stray_output = false;
  std::vector<Finding> failures = {};
  std::optional<Shrunk> shrunk = {};  ///< Set if there is a failure.

  void count(const Trial& trial);
  Verdict verdict() const;
  /// The mean over the cases that were run. It is 100 only if no point was lost.
  double score() const;
};

text::Json summary_json(const JudgeResult& result);

/// The last lines, where a traceback names its error.
std::string tail_of(const std::string& text);
/// The first lines, where a compiler does.
std::string head_of(const std::string& text);

}  // namespace cardsmith::judge
