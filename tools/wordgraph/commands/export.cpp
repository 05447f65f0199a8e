#include <climits>

#include "analysis/measures.hpp"
#include "export/export_names.hpp"
#include "ladders/explained.hpp"
#include "list_settings.hpp"
#include "process.hpp"
#include "session.hpp"
#include "tables/export_file.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail::cli {
namespace {

GraphFormat chosen_format(Session& session) {
  if (const auto named = session.arguments.choice("format", graph_formats)) return *named;
  const std::string ending = session.output_ending();
  if (const auto named = value_named(graph_formats, ending)) return *named;
  if (ending == "htm") return GraphFormat::html;
  if (!ending.empty() && ending != "gv") {
    session.notice("." + ending + " names no format, so the file holds DOT; --format picks another");
  }
  return GraphFormat::dot;
}

std::optional<PictureSize> picture_size(const Arguments& arguments) {
  const std::optional<std::string> text = arguments.text("size");
  if (!text) return std::nullopt;
  const std::size_t cross = std::min(text->find_first_of("xX"), text->size());
  const auto width = parse_whole_number(text->substr(0, cross));
  const auto height = parse_whole_number(text->substr(std::min(cross + 1, text->size())));
  if (width && height && std::max(*width, *height) <= INT_MAX)
    return PictureSize{static_cast<int>(*width), static_cast<int>(*height)};
  throw Failure("--size takes a width and a height in pixels, such as 1920x1080, not '" + *text + "'");
}

std::vector<std::string> color_names() {
  std::vector<std::string> names = names_in(colorings);
  for (const Measure& measure : measures()) {
    const bool is_numeric = measure.type == CellType::integer || measure.type == CellType::real;
    if (is_numeric && !value_named(colorings, measure.name)) names.emplace_back(measure.name);
  }
  return names;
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
  if (const std::vector<std::string> targets = arguments.all("to"); !targets.empty()) {
    options.to = targets[0];
    options.also_to.assign(targets.begin() + 1, targets.end());
  }
  if (const auto coloring = arguments.choice("color", colorings)) {
    options.color = *coloring;
  } else {
    options.color_column = arguments.text("color").value_or("");
  }
  options.columns = arguments.choices("columns");
  options.measures = measure_options(arguments);
  options.title =
      decoded_argument(arguments.text("title").value_or(""), arguments.text("encoding").value_or(""));
  options.size = picture_size(arguments);
  options.direction = arguments.choice("direction", directions).value_or(options.direction);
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
      "word. SVG, PNG and PDF need Graphviz. HTML is an explorer to zoom, search and play in, in one file.",
      "wordgraph export --from cold --to warm -o ladder.svg",
      with_measure_options(
          {{"from", "BEGIN", "With --to: every shortest ladder from this word."},
           {"to", "TARGET", "The end of those ladders.", {}, true},
           {"around", "WORD", "The words near this one."},
           {"depth", "N", "With --around: how many steps; 2 by default."},
           {"component", "WORD", "The component of this word."},
           {"color", "NAME", "What the colours show; auto picks distance or eccentricity.", color_names()},
           {"columns", "LIST", "More measures for words to carry, joined by commas.", names_in(measures())},
           {"title", "TEXT", "The heading of a picture or of the explorer."},
           {"size", "WxH", "The pixels to fill; words that would be too small to read become dots."},
           {"direction", "NAME", "Which way ladders run; right by default.", names_in(directions)},
           {"font", "NAME", "The font of a picture; Helvetica by default."},
           {"force", "", "Write a picture or the explorer even past its limit of size."},
           begin_option(),
           {"format", "NAME", "By default the ending of -o FILE decides, or else dot.",
            names_in(graph_formats)}}),
      run_export};
}

}  // namespace wordgraph::detail::cli
