#include <climits>

#include "analysis/measures.hpp"
#include "commands/command.hpp"
#include "commands/shared_options.hpp"
#include "commands/typed_text.hpp"
#include "export/export_names.hpp"
#include "tables/export_file.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail {
namespace {

std::optional<PictureSize> picture_size(const Settings& given) {
  const std::optional<std::string> text = given.text("size");
  if (!text) return std::nullopt;
  const std::size_t cross = std::min(text->find_first_of("xX"), text->size());
  const auto width = parse_whole_number(text->substr(0, cross));
  const auto height = parse_whole_number(text->substr(std::min(cross + 1, text->size())));
  if (width && height && std::max(*width, *height) <= INT_MAX)
    return PictureSize{static_cast<int>(*width), static_cast<int>(*height)};
  throw Failure(option("size") + " takes a width and a height in pixels, such as 1920x1080, not '" + *text +
                "'");
}

std::vector<std::string> color_names() {
  std::vector<std::string> names = names_in(colorings);
  for (const Measure& measure : measures()) {
    if (is_numeric(measure.type) && !value_named(colorings, measure.name)) names.emplace_back(measure.name);
  }
  return names;
}

Outcome write_export(FrontEnd& front, const Settings& given, Output& out) {
  if (given.has("from") && given.has("begin"))
    throw Failure(option("from") + " is the begin word already; drop " + option("begin"));
  if (given.has("depth") && !given.has("around"))
    throw Failure(option("depth") + " needs " + option("around"));
  ExportOptions options;
  options.format = given.choice("format", graph_formats).value_or(options.format);
  options.component = given.text("component");
  options.around = given.text("around");
  options.depth = given.small_number("depth").value_or(options.depth);
  if (const std::vector<std::string> targets = given.all("to"); !targets.empty()) {
    options.to = targets[0];
    options.also_to.assign(targets.begin() + 1, targets.end());
  }
  if (const auto coloring = given.choice("color", colorings)) {
    options.color = *coloring;
  } else {
    options.color_column = given.text("color").value_or("");
  }
  options.columns = given.choices("columns");
  options.measures = measure_options(given);
  options.title = decoded_argument(given.text("title").value_or(""), given.text("encoding").value_or(""));
  options.size = picture_size(given);
  options.direction = given.choice("direction", directions).value_or(options.direction);
  options.font = given.text("font").value_or(options.font);
  options.force = given.has("force");
  return export_file(front, {options, given.text("from")}, out);
}

Command export_command() {
  return {
      .name = "export",
      .summary = "Draw or explore the graph, or write it for other tools.",
      .description =
          "Writes the whole graph, one component, the words around a word, or every shortest ladder between "
          "two. Words carry their degree, component and eccentricity, and their distance if there is a begin "
          "word. SVG, PNG and PDF need Graphviz. HTML is an explorer to zoom, search and play in, in one "
          "file.",
      .example = "wordgraph export --from cold --to warm -o ladder.svg",
      .options = with_measure_options(
          {{"from", "BEGIN", "With --to: every shortest ladder from this word."},
           {"to", "TARGET", "The end of those ladders.", {}, true},
           {"around", "WORD", "The words near this one."},
           {"depth", "N", "With --around: how many steps; 2 by default."},
           {"component", "WORD", "The component of this word."},
           {"color", "NAME", "What the colours show; auto picks distance or eccentricity.", color_names()},
           {"columns", "LIST", "More measures for words to carry.", names_in(measures())},
           {"title", "TEXT", "The heading of a picture or of the explorer."},
           {"size", "WxH", "The pixels to fill; words that would be too small to read become dots."},
           {"direction", "NAME", "Which way ladders run; right by default.", names_in(directions)},
           {"font", "NAME", "The font of a picture; Helvetica by default."},
           {"force", "", "Write a picture or the explorer even past its limit of size."},
           begin_option(),
           {"format", "NAME", "By default the ending of -o FILE decides, or else dot.",
            names_in(graph_formats)}}),
      .result = Command::Result::file,
      .write = write_export};
}

}  // namespace

Job pictures_job() {
  return {"Pictures", {export_command()}};
}

}  // namespace wordgraph::detail
