#include <algorithm>
#include <climits>
#include <cstdio>
#include <filesystem>
#include <ostream>

#include <wordgraph/error.hpp>
#include <wordgraph/export.hpp>
#include <wordgraph/ladders.hpp>

#include "session.hpp"

namespace wordgraph::cli {
namespace {

// In the order of GraphFormat.
const std::vector<std::string>& format_names() {
  static const std::vector<std::string> names{"dot", "graphml", "json", "tsv", "csv", "svg", "png", "pdf"};
  return names;
}

GraphFormat chosen_format(Session& session) {
  if (const auto named = session.arguments.choice<GraphFormat>("format")) return *named;
  std::string ending =
      std::filesystem::path(session.arguments.text("output").value_or("")).extension().string();
  if (ending.empty()) return GraphFormat::dot;
  ending.erase(0, 1);
  for (char& c : ending) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const auto found = std::find(format_names().begin(), format_names().end(), ending);
  if (found != format_names().end()) return static_cast<GraphFormat>(found - format_names().begin());
  if (ending != "gv")
    session.notice("." + ending + " names no format, so the file holds DOT; --format picks another");
  return GraphFormat::dot;
}

ExportOptions export_options(Session& session) {
  const Arguments& arguments = session.arguments;
  if (arguments.has("from") != arguments.has("to")) throw Error("--from and --to go together; give both");
  if (arguments.has("from") && arguments.has("begin"))
    throw Error("--from is the begin word already; drop --begin");
  if (arguments.has("depth") && !arguments.has("around")) throw Error("--depth needs --around WORD");
  ExportOptions options;
  options.format = chosen_format(session);
  options.component = arguments.text("component");
  options.around = arguments.text("around");
  if (const auto depth = arguments.number("depth", 0, INT_MAX)) options.depth = static_cast<int>(*depth);
  options.to = arguments.text("to");
  options.color = arguments.choice<Coloring>("color").value_or(options.color);
  options.font = arguments.text("font").value_or(options.font);
  options.force = arguments.has("force");
  if ((options.format == GraphFormat::png || options.format == GraphFormat::pdf) &&
      session.out.is_terminal()) {
    throw Error("a PNG or PDF file would garble the terminal; name it with -o FILE");
  }
  return options;
}

ExitStatus run(Session& session) {
  ExportOptions options = export_options(session);
  const std::optional<std::string> from = session.arguments.text("from");
  const WordGraph& graph =
      session.whole_graph(from || session.arguments.has("begin") ? from : options.around);
  if (from && options.to) {
    const std::string reason = shortest_ladders(graph, *from, *options.to).why_none();
    if (!reason.empty()) {
      std::fprintf(stderr, "wordgraph: no ladder: %s\n", reason.c_str());
      return none_found;
    }
  }
  std::ostream stream(&session.out);
  stream.exceptions(std::ios::badbit);  // Lets the cause of a failed write through.
  session.notices([&] {
    ProgressBar bar = session.progress("eccentricities", session.arguments.has("output") ? "writing" : "");
    options.progress = bar;
    return write_graph(stream, graph, options);
  }());
  return answered;
}

}  // namespace

Command export_command() {
  return {"export",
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
           {"color",
            "NAME",
            "What the colours show; auto picks distance or eccentricity.",
            {"auto", "distance", "eccentricity", "component", "degree", "none"}},
           {"font", "NAME", "The font of a picture; Helvetica by default."},
           {"force", "", "Draw a picture even if it takes more than about a minute."},
           begin_option(),
           {"format", "NAME", "By default the ending of -o FILE decides, or else dot.", format_names()}},
          run};
}

}  // namespace wordgraph::cli
