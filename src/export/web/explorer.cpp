// The explorer's page. The typedef `PageData` in explorer/lexicon.js describes its data.
#include <numeric>

#include "export/caption.hpp"
#include "export/layout/atlas.hpp"
#include "export/layout/subgraph.hpp"
#include "export/palette.hpp"
#include "export/web/assets.hpp"
#include "export/web/page.hpp"
#include "export/web/page_rules.hpp"
#include "export/writers.hpp"
#include "graph/familiar_words.hpp"
#include "search/start.hpp"
#include "support/json_writer.hpp"

namespace wordgraph::detail {
namespace {

class PageData {
 public:
  PageData(Output& out, const Selection& selection)
      : json_(out), selection_(selection), list_(Access::data(selection.data.list)) {}

  void write(const ExportOptions& options, const Caption& caption, const CompactGraph& edges,
             const std::vector<Point>& places) {
    json_.begin_object().key("title").value(caption.title).key("facts").value(caption.facts);
    write_page_rules(json_.key("rules"), selection_);
    write_scope();
    write_start(options);
    write_column("words", [&](std::size_t row) { json_.value(selection_.name(selection_.words[row])); });
    write_letters();
    json_.key("names").begin_array();
    for (std::size_t row = 0; list_.sounds && row < selection_.words.size(); ++row)
      write_names(selection_.words[row]);
    json_.end_array();
    write_column("x", [&](std::size_t row) { json_.value(std::lround(places[row].x * 20)); });
    write_column("y", [&](std::size_t row) { json_.value(std::lround(places[row].y * 20)); });
    write_column("later", [&](std::size_t row) {
      json_.begin_array();
      for (const std::uint32_t other : edges[row]) {
        if (other > row) json_.value(other - row);
      }
      json_.end_array();
    });
    write_orders(options.allow_offensive);
    json_.key("measures").begin_array();
    for (const Attribute& attribute : selection_.attributes) {
      json_.begin_object().key("name").value(attribute.name).key("caption").value(attribute.caption);
      if (is_numeric(attribute.type)) write_colors(attribute);
      write_column("values", [&](std::size_t row) { json_.value(attribute.values(row)); });
      json_.end_object();
    }
    json_.end_array().end_object();
  }

 private:
  template <class Write>
  void write_column(std::string_view name, Write write_one) {
    json_.new_line().key(name).begin_array();
    for (std::size_t row = 0; row < selection_.words.size(); ++row) write_one(row);
    json_.end_array();
  }

  void write_scope() {
    const VertexWords& words = selection_.data.words;
    const std::size_t unlisted = selection_.row_of(words.unlisted_begin().value_or(no_vertex));
    json_.key("unlisted").value(unlisted < selection_.words.size() ? Cell(unlisted) : Cell());
    json_.key("isWhole").value(selection_.words.size() == words.size());
  }

  void write_orders(bool allows_offensive) {
    const std::vector<std::uint32_t> prominent = rows_by_prominence(selection_);
    write_column("prominent", [&](std::size_t place) { json_.value(prominent[place]); });
    const std::vector<Familiarity> ranks = familiarities(selection_.data, selection_.words);
    std::vector<std::uint32_t> familiar(ranks.size());
    std::iota(familiar.begin(), familiar.end(), 0);
    std::stable_sort(familiar.begin(), familiar.end(),
                     [&](std::uint32_t a, std::uint32_t b) { return ranks[a] > ranks[b]; });
    write_column("familiar", [&](std::size_t place) { json_.value(familiar[place]); });
    write_column("penalties", [&](std::size_t row) {
      json_.value(rung_penalty(-ranks[row].ease, allows_offensive ? Fitness::fit : ranks[row].fitness,
                               selection_.data.words[selection_.words[row]]));
    });
    json_.key("unfitPenalty").value(unfit_penalty).key("barredPenalty").value(barred_rung);
  }

  void write_colors(const Attribute& attribute) {
    const Palette palette(selection_, &attribute);
    std::vector<const Swatch*> swatches = palette.legend();
    json_.key("legendSize").value(swatches.size());
    std::string shades;
    for (std::size_t row = 0; row < selection_.words.size(); ++row) {
      const auto place = std::find(swatches.begin(), swatches.end(), &palette.swatch(row)) - swatches.begin();
      if (swatches.begin() + place == swatches.end()) swatches.push_back(&palette.swatch(row));
      shades += static_cast<char>('=' + place);
    }
    json_.key("shades").value(shades).key("swatches").begin_array();
    for (const Swatch* swatch : swatches)
      json_.value(std::vector{swatch->name, swatch->on_light, swatch->on_dark});
    json_.end_array();
  }

  void write_start(const ExportOptions& options) {
    const Attribute* const color = coloring_attribute(selection_, options);
    const bool is_chosen = options.color != "auto";
    json_.key("color").value(!is_chosen && !selection_.has_centre() ? "community"
                             : color == nullptr                     ? "none"
                                                                    : color->name);
    json_.key("asked").begin_array();
    if (selection_.kind == Selection::Kind::ladders) json_.value(selection_.row_of(*selection_.origin));
    if (!selection_.named.empty()) json_.value(selection_.row_of(selection_.named[0]));
    json_.end_array();
  }

  void write_names(WordId id) {
    const Sounds::Sound* const sound = list_.sounds->find(selection_.name(id));
    json_.value(sound == nullptr ? std::vector<std::string>() : sound->names);
  }

  // Only where they are not the word's code points.
  void write_letters() {
    const Segmenter printed = selection_.data.segmenter().as_printed();
    std::vector<std::string> letters;
    json_.new_line().key("letters").begin_array();
    for (std::size_t row = 0; row < selection_.words.size(); ++row) {
      const std::string_view spelling = selection_.data.words.spelling(selection_.words[row]);
      printed.split(spelling, letters);
      const auto points = spelling.size() - static_cast<std::size_t>(std::count_if(
                                                spelling.begin(), spelling.end(), is_continuation));
      if (list_.sounds || letters.size() != points) json_.begin_array().value(row).value(letters).end_array();
    }
    json_.end_array();
  }

  JsonWriter json_;
  const Selection& selection_;
  const ListData& list_;
};

}  // namespace

void write_explorer(Output& out, Selection& selection, const ExportOptions& options) {
  if (d3_script.empty() || explorer_script.empty()) {
    throw Failure(
        "this build lacks the explorer, which needs D3 and esbuild. Install Debian's node-d3 and esbuild, or "
        "run 'npm install d3 esbuild' in the top folder of wordgraph's source; then configure and build it "
        "again");
  }
  const ListData& list = Access::data(selection.data.list);
  for (const char* name : {"length", "component_size", "community"}) selection.measure(name, options);
  if (!list.words.frequencies.empty()) selection.measure("frequency", options);
  coloring_attribute(selection, options);
  const Subgraph edges(selection);
  const std::vector<Point> places = place_as_atlas(edges.view(), 1.3, options.progress);
  const Caption caption = caption_of(selection, options);

  write_page_head(out, caption.title, explorer_style);
  out << explorer_markup << R"(<script type="application/json" id="data">)";
  // Without a <, no word can end the script or open a comment.
  Output data([&](std::string_view piece) {
    out << Escaped{piece, [](char c) -> std::string_view { return c == '<' ? "\\u003c" : ""; }};
  });
  PageData(data, selection).write(options, caption, edges.view(), places);
  data.flush();
  out << "</script>\n<script>\n"
      << d3_script << "</script>\n<script type=\"module\">\n"
      << explorer_script << "</script>\n</body>\n</html>\n";
}

}  // namespace wordgraph::detail
