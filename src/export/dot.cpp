// Nodes get made-up ids and the word goes in a quoted label: as ids, keywords such as "node" need
// quotes, "%ab" is drawn as a number and "&foo;" breaks the SVG.
#include <algorithm>
#include <cmath>

#include "export/drawing_plan.hpp"
#include "export/palette.hpp"
#include "export/rings.hpp"
#include "export/writers.hpp"
#include "support/escapes.hpp"

namespace wordgraph::detail {
namespace {

using Detail = DrawingPlan::Detail;
using Kind = Selection::Kind;

Escaped dot_text(std::string_view text) {
  return {text, [](char c) -> std::string_view {
            return c == '"' ? "\\\"" : c == '\\' ? "\\\\" : c == '&' ? "&amp;" : "";
          }};
}

// Graphviz expands \N and its like even in HTML labels, and copies a font's name into SVG as it is.
Escaped html_text(std::string_view text) {
  return {text, [](char c) -> std::string_view { return c == '\\' ? "\\\\" : xml_escape(c); }};
}

// CSS allows quotes around a family, which Graphviz would take for part of its name.
std::string font_families(std::string_view font) {
  std::string families = printable(font);
  std::erase(families, '"');
  std::replace(families.begin(), families.end(), '\n', ' ');
  return families;
}

class DotWriter {
 public:
  DotWriter(Output& out, const Selection& selection, const ExportOptions& options)
      : out_(out),
        selection_(selection),
        options_(options),
        font_(font_families(options.font)),
        plan_(plan_drawing(selection)),
        palette_(selection, options.color) {}

  void write() {
    out_ << (plan_.detail == Detail::layers ? "digraph" : "graph") << " words {\n";
    out_ << "graph [" << plan_.graph_attributes << ", pad=0.3, bgcolor=white, fontname=\"" << html_text(font_)
         << "\", labelloc=t,\n  label=<";
    write_heading();
    out_ << ">];\n";
    out_ << "node [" << plan_.node_attributes << ", fontname=\"" << html_text(font_) << "\"];\n";
    out_ << "edge [" << plan_.edge_attributes << ", fontname=\"" << html_text(font_) << "\"];\n";
    if (plan_.detail == Detail::points) choose_landmarks();
    if (plan_.detail == Detail::rings) rings_ = place_on_rings(selection_);
    for (std::size_t row = 0; row < selection_.words.size(); ++row) write_node(row);
    selection_.for_each_edge([&](WordId from, WordId to) { write_edge(from, to); });
    out_ << "}\n";
  }

 private:
  [[nodiscard]] std::string word(std::optional<WordId> id) const {
    return std::string(selection_.graph.word(id.value()));
  }

  [[nodiscard]] std::pair<std::string, std::string> title() const {
    const std::string size =
        counted(selection_.words.size(), "word") + ", " + counted(selection_.edge_count, "edge");
    switch (selection_.kind) {
      case Kind::ladders:
        return {word(selection_.origin) + " → " + word(selection_.focus),
                counted(static_cast<std::uint64_t>(selection_.distance(selection_.focus.value()).value()),
                        "step") +
                    ", " + counted(selection_.ladder_count, "shortest ladder")};
      case Kind::around:
        return {"Within " + counted(static_cast<std::uint64_t>(options_.depth), "step") + " of " +
                    word(selection_.focus),
                size};
      case Kind::component:
        return {"The component of " + word(selection_.focus), size};
      default:
        return {"Word graph", size + ", " + counted(selection_.data.components().size(), "component")};
    }
  }

  void write_text(std::string_view text, int points, std::string_view color) {
    out_ << "<font point-size=\"" << std::lround(points * plan_.text_scale) << "\" color=\"" << color << "\">"
         << html_text(text) << "</font>";
  }

  void write_heading() {
    const auto [headline, facts] = title();
    const long padding = std::min(std::lround(3 * plan_.text_scale), 100L);
    out_ << R"(<table border="0" cellspacing="0" cellpadding=")" << padding << "\"><tr><td>";
    write_text(headline, 24, "#111111");
    out_ << "</td></tr><tr><td>";
    write_text(facts, 14, "#555555");
    out_ << "</td></tr>";
    if (const std::vector<Swatch> legend = palette_.legend(); !legend.empty()) {
      out_ << R"(<tr><td><table border="0" cellspacing="1" cellpadding=")" << padding
           << R"("><tr><td align="right">)";
      write_text(palette_.caption() + ' ', 12, "#555555");
      out_ << "</td>";
      for (const Swatch& swatch : legend) {
        out_ << "<td bgcolor=\"" << swatch.fill << "\">";
        write_text(' ' + swatch.name + ' ', 12, swatch.dark ? "white" : "black");
        out_ << "</td>";
      }
      out_ << "</tr></table></td></tr>";
    }
    out_ << "<tr><td> </td></tr></table>";
  }

  // Among points, name the best-connected word and the remotest ones.
  void choose_landmarks() {
    constexpr std::size_t count = 12;
    const std::vector<WordId>& words = selection_.words;
    landmarks_.push_back(*std::max_element(words.begin(), words.end(), [&](WordId a, WordId b) {
      return selection_.data.degree(a) < selection_.data.degree(b);
    }));
    std::vector<std::size_t> tips;
    for (std::size_t row = 0; row < words.size(); ++row) {
      if (selection_.data.degree(words[row]) == 1) tips.push_back(row);
    }
    const auto end = tips.begin() + static_cast<std::ptrdiff_t>(std::min(count, tips.size()));
    const MeasureValues& eccentricity = selection_.attribute("eccentricity")->values;
    std::partial_sort(tips.begin(), end, tips.end(), [&](std::size_t a, std::size_t b) {
      return std::pair(eccentricity(b).integer(), a) < std::pair(eccentricity(a).integer(), b);
    });
    std::for_each(tips.begin(), end, [&](std::size_t row) { landmarks_.push_back(words[row]); });
  }

  void write_node(std::size_t row) {
    const WordId id = selection_.words[row];
    const Swatch& swatch = palette_.swatch(row);
    const bool named = id == selection_.focus || id == selection_.origin;
    const bool landmark = plan_.detail == Detail::points &&
                          (named || std::find(landmarks_.begin(), landmarks_.end(), id) != landmarks_.end());
    out_ << "n" << id << " [label=\"" << dot_text(selection_.data.words[id]);
    if (Access::data(selection_.data.list).sounds && !Sounds::is_pronunciation(selection_.data.words[id])) {
      out_ << "\\n/" << dot_text(selection_.data.words.spelling(id)) << '/';
    }
    out_ << '"';
    for (const Attribute& attribute : selection_.attributes) {
      const Cell value = attribute.values(row);
      if (!value.is_missing()) write_scalar(out_ << ", " << attribute.name << '=', value);
    }
    out_ << ", fillcolor=\"" << swatch.fill << "\"";
    if (landmark) out_ << R"(, shape=box, style="rounded,filled", width=0, height=0)";
    if (plan_.detail == Detail::rings) {
      out_ << ", pos=\"" << std::lround(rings_.at(id).x) << "," << std::lround(rings_.at(id).y) << "!\"";
      if (id == selection_.focus) out_ << ", fontsize=" << std::lround(16 * plan_.text_scale);
    }
    if (swatch.dark && (landmark || plan_.detail != Detail::points)) out_ << ", fontcolor=white";
    if (named) out_ << ", color=black, penwidth=2.2";
    out_ << "];\n";
  }

  [[nodiscard]] std::string step_label(WordId from, WordId to) const {
    const Step step = step_between(selection_.graph, word(from), word(to)).value();
    const std::vector<Move>& moves = selection_.data.options.moves;
    if (moves == std::vector{Move::substitute}) return step.change;
    return step.change + (step.change.empty() ? "" : " ") + std::string(to_string(step.move));
  }

  // Around a word, the edges that lead outwards stand out and those within one distance fade.
  [[nodiscard]] std::string_view faintness(WordId from, WordId to) const {
    if (selection_.kind != Kind::around) return {};
    const std::string_view faded = selection_.edge_count > 3000  ? "08"
                                   : selection_.edge_count > 500 ? "12"
                                                                 : "22";
    if (plan_.detail != Detail::rings)
      return selection_.distance(from) == selection_.distance(to) ? faded : "";
    if (rings_.at(from).ring == rings_.at(to).ring) return faded;
    if (rings_.at(from).ring > rings_.at(to).ring) std::swap(from, to);
    return rings_.at(to).parent == from ? "" : "50";
  }

  void write_edge(WordId from, WordId to) {
    out_ << "n" << from << (plan_.detail == Detail::layers ? " -> n" : " -- n") << to;
    if (plan_.detail == Detail::layers) {
      out_ << " [label=\" " << dot_text(step_label(from, to)) << " \"]";
    } else if (const std::string_view alpha = faintness(from, to); !alpha.empty()) {
      out_ << " [color=\"#5b6470" << alpha << "\"]";
    }
    out_ << ";\n";
  }

  Output& out_;
  const Selection& selection_;
  const ExportOptions& options_;
  std::string font_;
  DrawingPlan plan_;
  Palette palette_;
  std::vector<WordId> landmarks_;
  std::map<WordId, RingPlace> rings_;
};

}  // namespace

void write_dot(Output& out, const Selection& selection, const ExportOptions& options) {
  DotWriter(out, selection, options).write();
}

}  // namespace wordgraph::detail
