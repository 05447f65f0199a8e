#include "run.hpp"

#include <algorithm>

#include "commands/options/typed_text.hpp"
#include "commands/results/data_sinks.hpp"
#include "ladders/explained.hpp"
#include "process.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

void mark_byte_order(Session& session) {
  if (!session.arguments.general.bom) return;
  if (session.arguments.format != "tsv" && session.arguments.format != "csv")
    return session.notice("--bom has no effect unless --format is tsv or csv");
  session.out << "\uFEFF";
}

void announce_misleading_ending(Session& session) {
  const Arguments& arguments = session.arguments;
  const std::string& ending = arguments.ending;
  const std::string gets =
      arguments.general.output.value_or("") + " gets the " + arguments.format + " format";
  const std::vector<std::string>& known = arguments.format_option().choices;
  const std::vector<std::string> others =
      split("pdf,png,svg,jpg,jpeg,html,dot,graphml,xml,xlsx,xls,ods,docx,doc,odt,gz,zip", ',');
  if (std::count(others.begin(), others.end(), ending) == 0) return;
  session.notice(gets + ", since this command writes no ." + ending + " file; --format takes " +
                 alternatives(known));
}

ExitStatus write_file(Session& session) {
  const Arguments& arguments = session.arguments;
  if (!arguments.format_option().is_given() && !arguments.ending.empty() &&
      arguments.ending != arguments.format)
    session.notice(
        "." + arguments.ending +
        (arguments.format == "dot"
             ? " names no format, so the file holds DOT; --format picks another"
             : " names no format of this command, so the file holds a web page; print it from a browser"));
  if ((arguments.format == "png" || arguments.format == "pdf") && session.destination.is_terminal())
    throw Failure("a PNG or PDF file would garble the terminal; name it with -o FILE");
  try {
    return arguments.request->write(session, arguments.format, session.out).found ? answered : none_found;
  } catch (const NoLadder& none) {
    tell("wordgraph: " + none.message());
    session.out.discard();
    return none_found;
  }
}

Outcome write_rows(Session& session) {
  announce_misleading_ending(session);
  const std::string& format = session.arguments.format;
  const std::unique_ptr<Sink> sink = format == "text"   ? text_view(session)
                                     : format == "json" ? json_sink(session.out)
                                     : format == "csv"  ? csv_sink(session.out)
                                                        : tsv_sink(session.out);
  try {
    return session.arguments.request->tabulate(session, *sink);
  } catch (const Failure&) {
    // The answers before a faulty case still count.
    if (session.arguments.command.result == Command::Result::values) session.out.flush();
    throw;
  }
}

}  // namespace

ExitStatus run_command(Session& session) {
  const Arguments& arguments = session.arguments;
  mark_byte_order(session);
  if (arguments.is_file_format(arguments.format)) return write_file(session);
  const Outcome outcome = write_rows(session);
  if (outcome.found) return answered;
  const Message reason = outcome.why_none ? outcome.why_none() : Message();
  if (reason.empty()) return none_found;
  if (arguments.format == "text") {
    session.out << "  " << reason.text() << '\n';
  } else {
    session.notice(arguments.command.if_none + (": " + reason));
  }
  return none_found;
}

}  // namespace wordgraph::detail::cli
