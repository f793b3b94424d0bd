#include <csignal>
#include <exception>
#include <new>
#include <string>

#include "cardsmith/text/error.hpp"
#include "cli/command.hpp"
#include "cli/parser.hpp"
#include "cli/terminal.hpp"

int main(int argc, char** argv) {
  namespace cli = cardsmith::cli;
  // With these ignored, a closed pipe and a file size limit are errors from write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return cli::run_command_line({argv + 1, argv + argc});
  } catch (const cli::OutputClosed&) {
    return cli::kSuccess;
  } catch (const cardsmith::text::InputError& error) {
    cli::report(error.what());
  } catch (const std::bad_alloc&) {
    cli::report("cardsmith: out of memory");
  } catch (const std::exception& error) {
    cli::report(std::string("cardsmith: ") + error.what());
  }
  return cli::kFailure;
}
