#include "export/export_names.hpp"
#include "ladders/explained.hpp"
#include "process.hpp"
#include "session.hpp"
#include "tables/export_file.hpp"

namespace wordgraph::detail::cli {
namespace {

GraphFormat chosen_format(Session& session) {
  if (const auto named = session.arguments.choice("format", graph_formats)) return *named;
  const std::string ending = session.output_ending();
  if (const auto named = value_named(graph_formats, ending)) return *named;
  if (!ending.empty() && ending != "gv") {
    session.notice("." + ending + " names no format, so the file holds DOT; --format picks another");
  }
  return GraphFormat::dot;
}

ExitStatus run_export(Session& session) {
  const Arguments& arguments = session.arguments;
  if (arguments.has("from") && arguments.has("begin"))
    throw Failure("--from is the begin word already; drop --begin");
  if (arguments.has("depth") && !arguments.has("around")) throw Failure("--depth needs --around WORD");
  ExportOptions options;
  options.format = chosen_format(session);
  options.component = arguments.text("component");
  options.around = arguments.text("around");
  options.depth = arguments.small_number("depth").value_or(options.depth);
  options.to = arguments.text("to");
  options.color = arguments.choice("color", colorings).value_or(options.color);
  options.font = arguments.text("font").value_or(options.font);
  options.force = arguments.has("force");
  if ((options.format == GraphFormat::png || options.format == GraphFormat::pdf) &&
      session.destination.is_terminal()) {
    throw Failure("a PNG or PDF file would garble the terminal; name it with -o FILE");
  }
  session.mark_byte_order(options.format == GraphFormat::tsv || options.format == GraphFormat::csv);
  try {
    export_file(session, {options, arguments.text("from")}, session.out);
  } catch (const NoLadder& none) {
    tell("wordgraph: " + none.message());
    session.out.discard();
    return none_found;
  }
  return answered;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "",
      0,
      0,
      "Draw the graph, or write it for other tools.",
      "Writes the whole graph, one component, the words around a word, or every shortest ladder between "
      "two. Words carry their degree, component and eccentricity, and their distance if there is a begin "
      "word. SVG, PNG and PDF need Graphviz.",
      "wordgraph export --from cold --to warm -o ladder.svg",
      {{"from", "BEGIN", "With --to: every shortest ladder from this word."},
       {"to", "TARGET", "The end of those ladders."},
       {"around", "WORD", "The words near this one."},
       {"depth", "N", "With --around: how many steps; 2 by default."},
       {"component", "WORD", "The component of this word."},
       {"color", "NAME", "What the colours show; auto picks distance or eccentricity.", names_in(colorings)},
       {"font", "NAME", "The font of a picture; Helvetica by default."},
       {"force", "", "Draw a picture even if it takes more than about a minute."},
       begin_option(),
       {"format", "NAME", "By default the ending of -o FILE decides, or else dot.", names_in(graph_formats)}},
      run_export};
}

}  // namespace wordgraph::detail::cli
