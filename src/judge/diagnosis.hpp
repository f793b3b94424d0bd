// Finds which misreadings of a statement give exactly a solution's answers.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace cardsmith::judge {

/// One way to read a statement. Each bit changes one rule, so 0 is the right way.
using Reading = unsigned;

struct Misreading {
  Reading bits;              ///< Any of these makes it.
  std::string_view name;     ///< For programs.
  std::string_view mistake;  ///< What the solution does, as a sentence.
  std::string_view rule;     ///< What it should do.
};

/// Empty if the cause is not known.
using Diagnosis = std::vector<Misreading>;

/// The readings that no answer has ruled out yet.
class Suspects {
 public:
  /// Starts with every combination. The misreadings must use the lowest bits, and outlive this.
  explicit Suspects(std::span<const Misreading> known);

  void keep_if(const std::function<bool(Reading)>& fits);

  /// Whether the right reading is ruled out, and some other is not.
  bool has_lead() const { return !readings_.empty() && readings_.front() != 0; }

  /// The fewest misreadings that account for all the answers, unless as few others do too.
  Diagnosis diagnosis() const;

 private:
  std::span<const Misreading> known_;
  std::vector<Reading> readings_;
};

}  // namespace cardsmith::judge
