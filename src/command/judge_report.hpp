// What `judge` prints, as text or as JSON.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/trial.hpp"
#include "text/json_tree.hpp"

namespace cardsmith::command {

/// The most of a solution's own output that is shown in one place.
inline constexpr std::size_t kExcerptBytes = 1500;

/// What can be said of one failed run.
struct Account {
  judge::Ruling ruling;
  std::string input;
  std::string errors;  ///< The solution's standard error.
  std::string story;   ///< For people: the transcript and the first mistake.
  text::Json facts;    ///< The same for programs.
};

/// The first failure made as simple as it would go.
struct Shrunk {
  Account account;
  std::optional<std::string> file;  ///< Nothing if it could not be saved.
  std::vector<std::string> replay;  ///< The words of the command that runs it again.
};

/// Whatever a solution printed reaches the terminal with its control characters escaped.
class JudgeReport {
 public:
  JudgeReport(bool json, bool show_scores) : json_(json), show_scores_(show_scores) {}

  void add_case(const std::string& name, const judge::Trial& trial);

  // One of these comes last. Each returns the exit status.
  int compile_error(const std::string& message) const;
  int success() const;
  int failure(std::size_t skipped, const Account& first, const Shrunk& shrunk) const;

 private:
  double mean_score() const;
  std::string summary_line(judge::Verdict verdict, std::size_t skipped) const;

  bool json_;
  bool show_scores_;
  std::size_t cases_ = 0;
  std::size_t accepted_ = 0;
  std::size_t first_failure_ = 0;  ///< Cases count from 1.
  double points_lost_ = 0;
  bool warned_of_stray_output_ = false;
};

}  // namespace cardsmith::command
