#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <new>

#include "commands/options/typed_text.hpp"
#include "help.hpp"
#include "process.hpp"
#include "run.hpp"
#include "support/message.hpp"

namespace wordgraph::detail::cli {
namespace {

const Command& find_command(const std::string& name) {
  if (name.starts_with('-')) {
    const std::string hint = suggestion(name, {"--help", "--version"});
    throw Failure("expected a command, not " + name +
                  (hint.empty() ? "; options follow it, as in 'wordgraph stats -w FILE'" : hint));
  }
  return command_named(name);
}

ExitStatus print(const std::string& text) {
  Destination().write(text);
  return answered;
}

ExitStatus run(const std::vector<std::string>& words) {
  if (words.empty()) {
    std::fputs(overview().c_str(), stderr);
    return failed;
  }
  if (words[0] == "--version") return print(version_line());
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    return print(words.size() > 1 ? command_help(find_command(words[1])) : overview());
  }
  const Arguments arguments(find_command(words[0]), {words.begin() + 1, words.end()});
  if (arguments.general.help) return print(command_help(arguments.command));
  if (arguments.general.version) return print(version_line());
  Session session(arguments);
  const ExitStatus status = run_command(session);
  session.out.flush();
  if (status != answered && session.destination.is_untouched()) return status;
  session.destination.commit();
  session.write_record();
  // Freeing millions of vertices one by one would only keep the user waiting.
  std::_Exit(status);
}

}  // namespace
}  // namespace wordgraph::detail::cli

int main(int argc, char** argv) {
  namespace cli = wordgraph::detail::cli;
  cli::set_up_process();
  try {
    return cli::run({argv + std::min(argc, 1), argv + argc});
  } catch (const wordgraph::detail::PipeClosed&) {
    return cli::answered;
  } catch (const std::bad_alloc&) {
    std::fputs("wordgraph: out of memory; keep fewer words with --length or --top, or use --threads 1\n",
               stderr);
  } catch (const std::exception& error) {
    cli::tell(std::string("wordgraph: ") + error.what());
  }
  return cli::failed;
}
