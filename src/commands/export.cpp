#include "commands/command.hpp"
#include "commands/results/measure_rows.hpp"
#include "export/export_names.hpp"
#include "export/write_graph.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail {
namespace {

std::vector<std::string> color_names() {
  std::vector<std::string> names(special_colors.begin(), special_colors.end());
  for (const Measure& measure : measures()) {
    if (is_numeric(measure.type)) names.emplace_back(measure.name);
  }
  return names;
}

class ExportRequest : public Request {
 public:
  ExportRequest() {
    options = {
        Option::text("from", "BEGIN", from_, "With --to: every shortest ladder from this word."),
        Option::words("to", export_.to, "The end of those ladders.").shown_as("TARGET"),
        Option::text("around", "WORD", export_.around, "The words near this one."),
        Option::whole("depth", export_.depth, "With --around: how many steps."),
        Option::text("component", "WORD", export_.component, "The component of this word."),
        Option::choice("color", export_.color, color_names(),
                       "What the colours show; auto picks distance or eccentricity."),
        Option::list("columns", export_.columns, names_in(measures()), "More measures for words to carry."),
        Option::text("title", "TEXT", export_.title,
                     "The heading of a picture or of the explorer. With an empty one, a picture has no "
                     "caption either.")
            .or_empty(),
        Option::whole("max-labels", export_.max_labels, "Name at most N words of a picture."),
        Option::flag("plain", export_.plain, "DOT without places or styles, for any engine of Graphviz."),
        Option::size("size", export_.size,
                     "The pixels to fill; words that would be too small to read become dots."),
        Option::choice("direction", export_.direction, directions, "Which way ladders run."),
        Option::text("font", "NAME", export_.font, "The font of a picture."),
        Option::flag("force", export_.force,
                     "Write a picture or the explorer even past its limit of size, and draw every edge."),
        allow_offensive_option(export_.allow_offensive),
        begin_option(begin_)};
    add_measure_options(options, export_.measures);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    if (from_ && begin_)
      throw Failure(option("from") + " is the begin word already; drop " + option("begin"));
    if (is_given(export_.depth) && !export_.around)
      throw Failure(option("depth") + " needs " + option("around"));
    if (from_.has_value() == export_.to.empty())
      throw Failure(option("from") + " and " + option("to") + " go together; give both");
    check_export_options(export_);
  }

  Outcome write(FrontEnd& front, std::string_view format, Output& out) const override {
    GraphNeed need = from_ || begin_ ? GraphNeed{from_ ? from_ : begin_}
                                     : GraphNeed{export_.around, GraphNeed::When::if_it_has_none};
    need.all_lengths = span_lengths(export_.columns) || span_lengths({export_.color});
    const WordGraph& graph = front.graph(need);
    ExportOptions how = export_;
    how.format = value_named(graph_formats, format).value();
    how.has_heading = !is_given(export_.title) || !how.title.empty();
    how.title = decoded_argument(how.title, Access::data(graph.list()).options.encoding);
    how.progress = front.progress("measures and layout", "writing");
    const Notices notices = write_selection(out, graph, how);
    how.progress = {};
    front.notices(notices);
    return {};
  }

 private:
  ExportOptions export_;
  std::optional<std::string> from_;
  std::optional<std::string> begin_;
};

}  // namespace

Command export_command() {
  return {.name = "export",
          .summary = "Draw or explore the graph, or write it for other tools.",
          .description =
              "Writes the whole graph, one component, the words around a word, or every shortest ladder "
              "between two. Words carry their degree, component and eccentricity, and their distance if "
              "there is a begin word. SVG, PNG and PDF need Graphviz. HTML is an explorer to zoom, search "
              "and play in, in one file.",
          .example = "wordgraph export --from cold --to warm -o ladder.svg",
          .make = new_request<ExportRequest>,
          .columns = measure_columns(),
          .result = Command::Result::file,
          .file_formats = names_in(graph_formats)};
}

}  // namespace wordgraph::detail
