#include "session.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "process.hpp"
#include "progress_bar.hpp"
#include "support/message.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Session::Session(const Command& command, const std::vector<std::string>& words)
    : arguments(command, words),
      destination(arguments.has("help") || arguments.has("version") ? std::nullopt : arguments.text("output"),
                  arguments.input_files()),
      out([this](std::string_view piece) { destination.write(piece); }),
      style{destination.is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb"},
      read_(read_options(arguments)),
      build_(build_options(arguments)) {
  refuse_shared_streams(arguments.input_files());
  if (const auto threads = arguments.number("threads", 1)) threads_.emplace(*threads);
}

WordList Session::read_list() {
  const std::vector<std::string> files = arguments.all("words");
  // No line is drawn over someone who is typing the list.
  const bool typed = std::find(files.begin(), files.end(), "-") != files.end() && isatty(STDIN_FILENO) != 0;
  WordList list = [&] {
    const Progress shown = typed ? Progress() : progress("reading");
    return detail::read_list({{files.begin(), files.end()}}, read_);
  }();
  notices(Access::data(list).notices);
  announce_ambiguous_i(list);
  return list;
}

void Session::announce_ambiguous_i(const WordList& list) {
  if (Access::data(list).language.is_known() || read_.letter_case == Case::keep) return;
  for (const std::string& word : arguments.operands) {
    if (word.find('I') == std::string::npos) continue;
    const std::string turkish = Language::named("tr")->fold(printable(word));
    if (!list.contains(turkish)) continue;
    return notice(in_quotes(word) + " was read as " + in_quotes(list.normalize(word)) + "; with " +
                  option("language", "tr") + " it is " + in_quotes(turkish));
  }
}

void Session::refuse_empty_list() const {
  std::vector<std::string> filters;
  for (const char* name : {"length", "exclude", "avoid", "top", "min-frequency"}) {
    if (arguments.has(name)) filters.push_back(option(name).text());
  }
  throw Failure("no word of the list is left after " + joined(filters, " and ") + "; ask for less");
}

const GraphPlan& Session::provide_plan(const GraphNeed& need) {
  if (!build_.begin) build_.begin = need.begin;
  if (std::find(build_.moves.begin(), build_.moves.end(), Move::insert_delete) == build_.moves.end()) {
    read_.lengths_of = need.starts;
  }
  read_.ranks_all_lengths = need.ranks;
  const WordList list = read_list();
  if (need.starts.empty() && list.size() == 0) refuse_empty_list();
  return plan_.emplace(list, build_);
}

const WordGraph& Session::provide_graph() {
  const Progress shown = progress("building the graph");
  return graph_.emplace(build_graph(given_plan().list, build_));
}

void Session::notice(const Message& message) {
  if (arguments.has("quiet")) return;
  // On a terminal, a notice follows the rows that it is about.
  if (destination.is_terminal()) out.flush();
  tell("note: " + message);
}

Progress Session::progress(std::string label, std::string afterwards) {
  if (arguments.has("quiet") || isatty(STDERR_FILENO) == 0 || environment("TERM") == "dumb") return {};
  // The result itself may be scrolling by on that terminal.
  if (!arguments.has("output")) afterwards.clear();
  return [bar = std::make_shared<ProgressBar>(std::move(label), std::move(afterwards))](double done) {
    bar->show(done);
  };
}

}  // namespace wordgraph::detail::cli
