#include "run.hpp"

#include <algorithm>

#include "commands/typed_text.hpp"
#include "ladders/explained.hpp"
#include "process.hpp"
#include "tables/data_sinks.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

void mark_byte_order(Session& session) {
  if (!session.arguments.has("bom")) return;
  if (session.format() != Format::tsv && session.format() != Format::csv)
    return session.notice("--bom has no effect unless --format is tsv or csv");
  session.out << "\uFEFF";
}

void announce_misleading_ending(const Command& command, Session& session) {
  const Arguments& arguments = session.arguments;
  const std::string ending = arguments.output_ending();
  const std::string gets = arguments.text("output").value_or("") + " gets the " +
                           std::string(name_of(format_names, session.format())) + " format";
  if (const std::optional<Format> named = value_named(format_names, ending)) {
    if (named != session.format() && !arguments.has("format"))
      session.notice(gets + "; add " + option("format", ending));
    return;
  }
  static const std::vector<std::string> others =
      split("pdf,png,svg,jpg,jpeg,html,htm,dot,graphml,xml,xlsx,xls,ods,docx,doc,odt,gz,zip", ',');
  if (std::find(others.begin(), others.end(), ending) == others.end()) return;
  session.notice(gets + ", since this command writes no ." + ending + " file; --format takes " +
                 alternatives(own_options(command).back().choices));
}

ExitStatus write_file(const Command& command, Session& session) {
  const std::optional<std::string> format = session.arguments.text("format");
  if (const std::string ending = session.arguments.output_ending(); !format && !ending.empty())
    session.notice("." + ending + " names no format, so the file holds DOT; --format picks another");
  if ((format == "png" || format == "pdf") && session.destination.is_terminal())
    throw Failure("a PNG or PDF file would garble the terminal; name it with -o FILE");
  try {
    return command.write(session, session.arguments, session.out).found ? answered : none_found;
  } catch (const NoLadder& none) {
    tell("wordgraph: " + none.message());
    session.out.discard();
    return none_found;
  }
}

Outcome write_rows(const Command& command, Session& session) {
  announce_misleading_ending(command, session);
  const Format format = session.format();
  const std::unique_ptr<Sink> sink = format == Format::text   ? text_view(command, session)
                                     : format == Format::json ? json_sink(session.out)
                                     : format == Format::csv  ? csv_sink(session.out)
                                                              : tsv_sink(session.out);
  try {
    return command.tabulate(session, session.arguments, *sink);
  } catch (const Failure&) {
    // The answers before a faulty case still count.
    if (command.result == Command::Result::values) session.out.flush();
    throw;
  }
}

}  // namespace

ExitStatus run_command(const Command& command, Session& session) {
  mark_byte_order(session);
  if (command.writes_file(session.arguments)) return write_file(command, session);
  const Outcome outcome = write_rows(command, session);
  if (outcome.found) return answered;
  const Message reason = outcome.why_none ? outcome.why_none() : Message();
  if (reason.empty()) return none_found;
  if (session.format() == Format::text) {
    session.out << "  " << reason.text() << '\n';
  } else {
    session.notice(why_not(command.name) + ": " + reason);
  }
  return none_found;
}

}  // namespace wordgraph::detail::cli
