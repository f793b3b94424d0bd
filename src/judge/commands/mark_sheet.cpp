#include "judge/commands/mark_sheet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>

#include "cardsmith/cards/lower_case.hpp"
#include "command/command.hpp"
#include "command/terminal.hpp"
#include "files/output.hpp"
#include "judge/quoting.hpp"
#include "text/figures.hpp"
#include "text/words.hpp"

namespace cardsmith::judge {
namespace {

using namespace command;

namespace fs = std::filesystem;

/// Every release's sheet starts with these columns.
constexpr std::string_view kCsvStart = "file,verdict,score,accepted,cases";

bool is_mark_sheet(const fs::path& file) {
  std::error_code unknown;
  if (!fs::is_regular_file(file, unknown)) return false;
  std::string start(kCsvStart.size(), '\0');
  std::ifstream(file).read(start.data(), std::ssize(start));
  return start == kCsvStart;
}

bool is_left_out(const fs::path& path) {
  const std::string name = path.filename();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__" ||
         (name.find("-failure") != std::string::npos && name.ends_with(".txt")) ||
         is_mark_sheet(path);
}

bool is_empty_folder(const Entry& entry) { return entry.is_empty_folder; }

/// A folder that cannot be read is gathered as if it were a file, so that it gets a row. `depth` is
/// 0 for a path that was named.
void gather(const fs::path& path, int depth, std::vector<Entry>& found) {
  std::error_code error;
  const fs::directory_iterator listing(path, error);
  if (error) return found.push_back({path, path});
  std::vector<fs::path> inside(listing, {});
  std::ranges::sort(inside);
  const std::size_t before = found.size();
  for (const fs::path& next : inside) {
    if (is_left_out(next)) continue;
    // A link to a folder may lead round in a circle.
    fs::is_symlink(next, error) ? found.push_back({next, next}) : gather(next, depth + 1, found);
  }
  // Deeper down, an empty folder is a part of someone's work, and not a student's own.
  if (depth > 1 || !std::all_of(found.begin() + before, found.end(), is_empty_folder)) return;
  found.resize(before);
  found.push_back({path, path, true});
}

/// A spreadsheet keeps a cell as text if it starts with an apostrophe.
std::string csv_cell(const std::string& words) {
  std::string cell = escaped(words);
  if (cell.empty()) return cell;
  const bool may_be_formula = cell.find_first_of("=+-@ \t") == 0;
  const bool may_be_number = text::is_digit(cell.back()) || cell.back() == '%';
  if (may_be_formula || may_be_number) cell.insert(0, "'");
  if (cell.find_first_of(",;\" \t") == std::string::npos) return cell;
  std::string quoted = "\"";
  for (const char byte : cell) quoted.append(byte == '"' ? 2 : 1, byte);
  return quoted + '"';
}

/// The line that names an error, or nothing.
std::string gist_of(const std::string& message) {
  std::size_t at = std::string::npos;
  for (const char* mark : {"undefined reference", "error:", "Error:", "Exception in"}) {
    at = std::min(at, message.find(mark));
  }
  if (at == std::string::npos) return "";
  const std::size_t start = message.rfind('\n', at) + 1;
  return message.substr(start, std::min(message.find('\n', start) - start, kExcerptBytes));
}

/// What a coach would tell the student.
std::vector<std::string> remarks_on(const JudgeResult& result) {
  if (result.refusal) {
    const std::string& reason = result.refusal->reason;
    const std::string gist = gist_of(reason);
    return {gist.empty() ? reason.substr(0, reason.find('\n')) : gist};
  }
  std::vector<std::string> remarks;
  const auto add = [&](const std::string& remark) {
    if (!remark.empty() && std::ranges::count(remarks, remark) == 0) remarks.push_back(remark);
  };
  for (const auto& [number, account, diagnosis] : result.failures) {
    for (const Misreading& each : diagnosis) add(std::string(each.mistake));
    if (diagnosis.empty()) add(fmt::format("Case {}: {}.", number, account.ruling.reason));
    if (account.ruling.verdict == Verdict::runtime_error) add(gist_of(account.errors));
  }
  if (result.has_stray_output) add("It wrote to standard output, which is forbidden.");
  return remarks;
}

std::string row_text(const Entry& entry, const JudgeResult& result) {
  std::string row = fmt::format(
      "{} {:>6} {:>9}  {}\n", verdict_text(result.verdict(), 13), text::score_text(result.score()),
      fmt::format("{}/{}", result.accepted, result.cases), escaped(entry.name));
  std::vector<std::string> remarks = remarks_on(result);
  if (result.shrunk && result.shrunk->file) remarks.push_back("Saved as " + *result.shrunk->file);
  for (const std::string& remark : remarks) {
    row += fmt::format("{:34}{}\n", "", escaped(remark));
  }
  return row;
}

}  // namespace

std::vector<Entry> entries_in(const std::vector<std::string>& paths) {
  std::vector<Entry> entries;
  for (const std::string& path : paths) gather(path, 0, entries);
  if (std::ranges::all_of(entries, is_empty_folder))
    throw std::runtime_error(paths.front() + " holds no file to judge");
  for (Entry& entry : entries) {
    if (paths.size() == 1 && entry.path != paths.front())
      entry.name = fs::path(entry.path).lexically_relative(paths.front());
  }
  return entries;
}

std::string stem_for(const Entry& entry) {
  std::string stem;
  for (const unsigned char byte : escaped(entry.name)) {
    if (byte >= 0x80 || byte == '_' || std::isalnum(byte) != 0) {
      stem += static_cast<char>(byte);
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  return stem;
}

MarkSheet::MarkSheet(ReportStyle style, std::optional<std::string> csv)
    : style_(style), csv_path_(std::move(csv)) {
  if (!csv_path_) return;
  const fs::path path = *csv_path_;
  if (path == "-") {
    if (style.json) throw UsageError("give --json or --csv -, not both");
    return;
  }
  std::error_code unknown;
  // `--csv *.py` takes the first solution for the name of the sheet.
  if (fs::is_regular_file(path, unknown) && !fs::is_empty(path) && !is_mark_sheet(path) &&
      in_lower_case(path.extension().native()) != ".csv") {
    throw UsageError(fmt::format("--csv would overwrite {}, which is not a CSV file", *csv_path_));
  }
  try {
    files::require_writable(path);
  } catch (const std::system_error&) {
    throw UsageError(fmt::format("--csv cannot write {}", *csv_path_));
  }
}

void MarkSheet::add(const Entry& entry, const JudgeResult& result) {
  if (result.verdict() == Verdict::accepted) ++accepted_;
  if (!entry.is_empty_folder) ++files_;
  const bool is_first = csv_rows_.empty();
  csv_rows_ += fmt::format("{},{},{},{},{},{}\n", csv_cell(entry.name), name(result.verdict()),
                           text::score_text(result.score()), result.accepted, result.cases,
                           csv_cell(fmt::format("{}", fmt::join(remarks_on(result), " "))));
  if (style_.json) {
    text::Json row{{"file", entry.name}};
    row.update(summary_json(result));
    print(text::json_line(row));
  } else if (csv_path_ != "-") {
    print((is_first ? "verdict        score  accepted  file\n" : "") + row_text(entry, result));
  }
}

int MarkSheet::finish() const {
  const std::string csv = fmt::format("{},diagnosis\n{}", kCsvStart, csv_rows_);
  if (csv_path_ && csv_path_ != "-") files::save(*csv_path_, csv);
  if (style_.json) {
    print(text::json_line({{"summary", {{"files", files_}, {"accepted", accepted_}}}}));
  } else if (csv_path_ == "-") {
    print(csv);
  } else {
    print(fmt::format("\n{} of {} accepted\n", accepted_, text::counted(files_, "file")));
  }
  return accepted_ == files_ ? kSuccess : kFailure;
}

}  // namespace cardsmith::judge
