#include "session.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "commands/results/record.hpp"
#include "process.hpp"
#include "progress_bar.hpp"
#include "support/message.hpp"
#include "support/progress.hpp"
#include "words/filters.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

}  // namespace

Session::Session(const Arguments& given)
    : arguments(given),
      destination(given.general.output, given.input_files(),
                  {[] { return std::make_shared<InterruptsHeld>(); }, remove_on_interrupt}),
      out([this](std::string_view piece) { destination.write(piece); }),
      style{destination.is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb"} {
  refuse_shared_streams(given.input_files());
  check_record_file(given.general.record, given.general.output, given.input_files());
  if (given.general.threads) threads_.emplace(*given.general.threads);
}

WordList Session::load(const ReadOptions& how) {
  const std::vector<Input>& inputs = arguments.list.words.inputs;
  // No line is drawn over someone who is typing the list.
  const bool typed =
      std::any_of(inputs.begin(), inputs.end(), [](const Input& input) { return input.file == "-"; }) &&
      isatty(STDIN_FILENO) != 0;
  const ProgressScope shown(typed ? Progress() : progress("reading"));
  return arguments.list.read(how, arguments.request.get());
}

const GraphPlan& Session::provide_plan(const GraphNeed& need) {
  BuildOptions build = arguments.list.build_options();
  build.begin = need.begin;
  ReadOptions read = arguments.list.read_options();
  // A record describes the whole list.
  if (!MoveSet(build.moves).changes_length() && !arguments.general.record) read.lengths_of = need.starts;
  read.ranks_all_lengths = need.all_lengths || (need.all_neighbors && MoveSet(build.moves).changes_length());
  const WordList list = load(read);
  notices(Access::data(list).notices);
  announce_ambiguous_i(list, arguments.typed_operands);
  if (need.starts.empty()) arguments.list.refuse_if_empty(list);
  return plan_.emplace(list, build);
}

const WordGraph& Session::provide_graph() {
  const ProgressScope shown(progress("building the graph"));
  return graph_.emplace(build_graph(plan_->list, plan_->options));
}

const WordGraph& Session::graph_around(const std::vector<std::string>& words) {
  if (plan_->moves.changes_length()) return provide_graph();
  LengthSet lengths;
  for (const std::string& word : words) lengths.set(std::min(plan_->list.length_of(word), max_letters));
  const ProgressScope shown(progress("building the graph"));
  return graph_.emplace(build_graph(with_lengths(Access::data(plan_->list), lengths), plan_->options));
}

void Session::write_record() const {
  if (!arguments.general.record) return;
  std::optional<ListRecord> list;
  if (plan_) list.emplace(arguments.list, plan_->list);
  save_text(*arguments.general.record,
            record_of(arguments.command.name, *arguments.request, list ? &*list : nullptr));
}

void Session::notice(const Message& message) {
  if (arguments.general.quiet) return;
  // On a terminal, a notice follows the rows that it is about.
  if (destination.is_terminal()) out.flush();
  tell("note: " + message);
}

Progress Session::progress(std::string label, std::string afterwards) {
  if (arguments.general.quiet || isatty(STDERR_FILENO) == 0 || environment("TERM") == "dumb") return {};
  // The result itself may be scrolling by on that terminal.
  if (!arguments.general.output) afterwards.clear();
  return [bar = std::make_shared<ProgressBar>(std::move(label), std::move(afterwards))](double done) {
    bar->show(done);
  };
}

}  // namespace wordgraph::detail::cli
