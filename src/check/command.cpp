#include "check/command.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <system_error>

#include "check/example.hpp"
#include "check/findings.hpp"
#include "command/options.hpp"
#include "command/status_line.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "text/error.hpp"
#include "text/json_tree.hpp"
#include "text/printable.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

using namespace command;

constexpr Option kManuscripts{"FILE...", "",
                              "Markdown or plain text (default, or -: standard input)"};

constexpr Option kStrict{"--strict", "",
                         "Fail if a claim was not checked, because it is in no example"};

constexpr std::array<std::string_view, 4> kStatuses{"right", "undecided", "wrong", "unreadable"};

std::string_view name_of(Status status) { return kStatuses.at(static_cast<std::size_t>(status)); }

class Proofreader {
 public:
  Proofreader(const Arguments& arguments, const Checkers& checkers)
      : checkers_(checkers), is_json_(arguments.has(kJson)), is_strict_(arguments.has(kStrict)) {
    checkers_.of_rules_file = [this, of_file = checkers.of_rules_file](const std::string& path) {
      return of_file(folder_ / path);
    };
    resources(arguments);  // a bad value is the command line's fault, and no example's
    for (const Option& option : {kEffort, kMemoryLimit}) {
      if (arguments.has(option)) defaults_[option.name] = arguments.all(option);
    }
  }

  void read(const std::string& path) try {
    folder_ = std::filesystem::path(path).parent_path();
    const files::InputFile file(path);
    const text::Source source = file.source(report);
    file_ = source.name;
    const auto look_for_claim = [&](const Line& line) {
      if (is_claim(line.text)) pass_over(line.number, "this claim is in no example");
    };
    const auto note_hidden = [&](std::uint64_t line, std::uint64_t outer) {
      pass_over(line,
                fmt::format("this example is inside the block that starts on line {}", outer));
    };
    read_manuscript(source,
                    {[&](const Block& block) { check_block(block); }, look_for_claim, note_hidden});
  } catch (const text::InputError& error) {
    give_up_file(error.what());
  } catch (const std::system_error& error) {
    give_up_file(fmt::format("cardsmith: {}", error.what()));
  }

  int finish() const {
    const auto [right, undecided, wrong, unreadable] = counts_;
    const std::uint64_t all = right + undecided + wrong + unreadable;
    const bool lacks_checks = is_strict_ && unchecked_ > 0;
    if (is_json_) {
      print(text::json_line({{"summary",
                              {{"examples", all},
                               {"right", right},
                               {"wrong", wrong},
                               {"undecided", undecided},
                               {"unreadable", unreadable},
                               {"unchecked", unchecked_},
                               {"unread_files", unread_}}}}));
    } else {
      print(
          fmt::format("{}: {} right, {} wrong, {} undecided, {} unreadable{}{}\n",
                      text::counted(all, "example"), right, wrong, undecided, unreadable,
                      lacks_checks ? "; " + text::counted(unchecked_, "line") + " not checked" : "",
                      unread_ == 0 ? "" : "; " + text::counted(unread_, "file") + " not read"));
    }
    if (all + unread_ == 0)
      report("cardsmith: there is no example: one starts with a line such as ```cardsmith golf");
    return all > 0 && right == all && unread_ == 0 && !lacks_checks ? kSuccess : kFailure;
  }

 private:
  void check_block(const Block& block) {
    Status worst = Status::right;
    text::Json found = text::Json::array();
    for (const auto& [status, line, cause] : findings_in(block, checkers_, defaults_)) {
      worst = std::max(worst, status);
      if (status == Status::right) {
        report(placed(line, cause));
      } else if (is_json_) {
        found.push_back({{"line", line}, {"status", name_of(status)}, {"message", cause}});
      } else {
        print(placed(line, cause) + '\n');
      }
    }
    ++counts_.at(static_cast<std::size_t>(worst));
    if (is_json_) print_row(block.opening.number, name_of(worst), found);
  }

  void pass_over(std::uint64_t line, const std::string& reason) {
    ++unchecked_;
    const std::string cause = reason + ", so it was not checked";
    if (!is_strict_) {
      report(placed(line, "warning: " + cause));
    } else if (is_json_) {
      print_row(line, "unchecked",
                text::Json::array({{{"line", line}, {"status", "unchecked"}, {"message", cause}}}));
    } else {
      print(placed(line, cause) + '\n');
    }
  }

  std::string placed(std::uint64_t line, std::string_view cause) const {
    return text::printable(fmt::format("{}:{}: {}", file_, line, cause));
  }

  void print_row(std::uint64_t line, std::string_view status, const text::Json& findings) const {
    print(text::json_line(
        {{"file", file_}, {"line", line}, {"status", status}, {"findings", findings}}));
  }

  void give_up_file(std::string_view cause) {
    report(cause);
    ++unread_;
  }

  Checkers checkers_;
  bool is_json_;
  bool is_strict_;
  Arguments::Values defaults_;
  /// The manuscript that is being read. Its rules files are found from its folder.
  std::string file_;
  std::filesystem::path folder_;
  /// Of examples, by Status.
  std::array<std::uint64_t, 4> counts_{};
  std::uint64_t unchecked_ = 0;
  std::uint64_t unread_ = 0;
};

}  // namespace

Command check_command(Checkers (*all_checkers)()) {
  const auto run = [all_checkers](const Arguments& arguments) {
    Proofreader reader(arguments, all_checkers());
    const Watch watch;
    if (!arguments.has(kManuscripts)) reader.read("-");
    for (const std::string& path : arguments.all(kManuscripts)) reader.read(path);
    return reader.finish();
  };
  return {"check",
          "Check the examples in a manuscript, in any of the games",
          {kManuscripts, kStrict, kJson, kEffort, kMemoryLimit},
          {"cardsmith check examples/chapter.md"},
          run,
          "An example is a fenced block. Only its deal must be given:\n"
          "  ```cardsmith golf --rules classic\n"
          "  Number: 2\n"
          "  Moves: draw draw draw draw draw\n"
          "  Result: lost 2\n"
          "  Best: won\n"
          "  ```\n"
          "Ends: is how the table stands after the moves. Only: is the one move that wins."};
}

}  // namespace cardsmith::check
