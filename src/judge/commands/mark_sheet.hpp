// The marks of many solutions: a row for each file.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "judge/commands/judge_report.hpp"

namespace cardsmith::judge {

/// A file that was handed in.
struct Entry {
  std::string path;
  std::string name;  ///< For its row.
  /// A student who handed in nothing. That gets a row, but does not count as a file.
  bool is_empty_folder = false;
};

/// The files named, and those in and below the folders named, in order of name. A folder's hidden
/// files and the judge's own saved failures and sheets are left out.
std::vector<Entry> entries_in(const std::vector<std::string>& paths);

/// For a saved failure: "ann/main.py" gives "ann-main-py".
std::string stem_for(const Entry& entry);

class MarkSheet {
 public:
  /// `csv` is where to save it too; "-" prints it instead of the rows. Throws UsageError if that
  /// would destroy some other file, or cannot be done.
  MarkSheet(ReportStyle style, std::optional<std::string> csv);

  /// Prints the row at once.
  void add(const Entry& entry, const JudgeResult& result);
  /// Prints the last line and saves the CSV. Returns the exit status.
  int finish() const;

 private:
  ReportStyle style_;
  std::optional<std::string> csv_path_;
  std::string csv_rows_;
  std::size_t files_ = 0;
  std::size_t accepted_ = 0;
};

}  // namespace cardsmith::judge
