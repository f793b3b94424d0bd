#include "check/command.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>
#include <system_error>

#include "check/example.hpp"
#include "check/findings.hpp"
#include "command/options.hpp"
#include "command/terminal.hpp"
#include "files/input.hpp"
#include "text/error.hpp"
#include "text/printable.hpp"
#include "text/words.hpp"

namespace cardsmith::check {
namespace {

using namespace command;

constexpr Option kManuscripts{"FILE...", "",
                              "Markdown or plain text (default, or -: standard input)"};

class Proofreader {
 public:
  Proofreader(const Arguments& arguments, const Checkers& checkers) : checkers_(checkers) {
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
    const auto warn_of_claim = [&](const Line& line) {
      if (!is_claim(line.text)) return;
      report(fmt::format("{}:{}: warning: this claim is in no example, so it was not checked",
                         source.name, line.number));
    };
    read_manuscript(source,
                    {[&](const Block& block) { check_block(source.name, block); }, warn_of_claim});
  } catch (const text::InputError& error) {
    give_up_file(error.what());
  } catch (const std::system_error& error) {
    give_up_file(fmt::format("cardsmith: {}", error.what()));
  }

  int finish() const {
    const auto [right, undecided, wrong, unreadable] = counts_;
    const std::uint64_t all = right + undecided + wrong + unreadable;
    print(fmt::format("{}: {} right, {} wrong, {} undecided, {} unreadable{}\n",
                      text::counted(all, "example"), right, wrong, undecided, unreadable,
                      unread_ == 0 ? "" : "; " + text::counted(unread_, "file") + " not read"));
    if (all + unread_ == 0)
      report("cardsmith: there is no example: one starts with a line such as ```cardsmith golf");
    return all > 0 && right == all && unread_ == 0 ? kSuccess : kFailure;
  }

 private:
  void check_block(const std::string& file, const Block& block) {
    Status worst = Status::right;
    for (const auto& [status, line, cause] : findings_in(block, checkers_, defaults_)) {
      const std::string said = text::printable(fmt::format("{}:{}: {}", file, line, cause));
      status == Status::right ? report(said) : print(said + '\n');
      worst = std::max(worst, status);
    }
    ++counts_.at(static_cast<std::size_t>(worst));
  }

  void give_up_file(std::string_view cause) {
    report(cause);
    ++unread_;
  }

  Checkers checkers_;
  /// Of the manuscript that is being read. Its rules files are found from there.
  std::filesystem::path folder_;
  Arguments::Values defaults_;
  /// Of examples, by Status.
  std::array<std::uint64_t, 4> counts_{};
  std::uint64_t unread_ = 0;
};

}  // namespace

Command check_command(Checkers (*all_checkers)()) {
  const auto run = [all_checkers](const Arguments& arguments) {
    Proofreader reader(arguments, all_checkers());
    if (!arguments.has(kManuscripts)) reader.read("-");
    for (const std::string& path : arguments.all(kManuscripts)) reader.read(path);
    return reader.finish();
  };
  return {"check",
          "Check the examples in a manuscript, in any of the games",
          {kManuscripts, kEffort, kMemoryLimit},
          {"cardsmith check examples/chapter.md"},
          run,
          "An example is a fenced block. Only its deal must be given:\n"
          "  ```cardsmith golf --rules classic\n"
          "  Number: 2\n"
          "  Moves: draw draw draw draw draw\n"
          "  Result: lost 2\n"
          "  Best: won\n"
          "  ```"};
}

}  // namespace cardsmith::check
