// Nodes get made-up ids and the word goes in a quoted label: as ids, keywords such as "node" need
// quotes, "%ab" is drawn as a number and "&foo;" breaks the SVG.
#include <cmath>
#include <set>

#include "export/dot_heading.hpp"
#include "export/dot_text.hpp"
#include "export/export_names.hpp"
#include "export/layout/text_width.hpp"
#include "export/picture/draft.hpp"
#include "export/writers.hpp"
#include "search/start.hpp"

namespace wordgraph::detail {
namespace {

// A DOT file is data too, and past this it is streamed without waiting for a layout.
constexpr std::size_t most_placed_words = 5000;
constexpr std::size_t most_placed_edges = 100'000;

double to_tenths(double number) {
  return std::round(number * 10) / 10;
}

double in_inches(double points) {
  return std::round(points / 0.072) / 1000;
}

// An edge's own label has no ground to cover the line with, so it steps aside.
Point beside(const Box& note, Point along) {
  const Point across = Point{along.y, -along.x} * ((along.x < 0 ? -1 : 1) / along.length());
  return note.centre + across * (0.4 * (std::abs(across.x) * note.size.x + std::abs(across.y) * note.size.y));
}

class DotWriter {
 public:
  DotWriter(Output& out, const Selection& selection, const ExportOptions& options)
      : out_(out),
        selection_(selection),
        options_(options),
        is_drawn_here_(is_picture(options.format)),
        palette_(selection, coloring_attribute(selection, options)) {
    if (is_drawn_here_ ||
        (selection.words.size() <= most_placed_words && selection.edge_count <= most_placed_edges))
      picture_ = compose_picture(selection, options);
  }

  void write() {
    out_ << (is_ladders() ? "digraph" : "graph") << " words {\n// Placed and styled by wordgraph. Its option "
         << option("plain").text() << " writes a file to lay out and style yourself.\n";
    write_defaults();
    // Labels go last, so that no dot covers one.
    for (const bool labelled : {false, true}) {
      for (std::size_t row = 0; row < selection_.words.size(); ++row) {
        if (labelled == (picture_ && picture_->fonts[row] > 0)) write_node(row);
      }
    }
    // In a fog, so do the edges that stand out.
    write_edges([&](bool stands_out) { return !is_fog() || !stands_out; });
    if (is_fog()) write_edges([](bool stands_out) { return stands_out; });
    for (const auto& [row, offset, size] : changes_) write_underline(row, offset, size);
    for (const auto& [box, text] : notes_) write_note(box, text);
    if (is_drawn_here_) write_corners();
    out_ << "}\n";
  }

 private:
  [[nodiscard]] bool is_ladders() const { return selection_.kind == Selection::Kind::ladders; }

  [[nodiscard]] bool is_fog() const {
    return picture_ &&
           static_cast<double>(picture_->drawn_edges) >
               foggy_density * static_cast<double>(selection_.words.size()) &&
           picture_->has_crossed_words;
  }

  [[nodiscard]] Caption caption() const {
    if (!options_.has_heading) return {};
    if (!picture_) return caption_of(selection_, options_);
    Caption all = caption_of(selection_, options_, picture_->drawn_edges);
    std::vector<std::string> key;
    const bool has_dots = std::ranges::count(picture_->fonts, 0) > 0;
    if (is_ladders() && has_dots)
      key.emplace_back(selection_.named.size() > 1 ? "red: one ladder to each target"
                                                   : "red: one whole ladder");
    if (has_dots) key.emplace_back("dot: a word that is not named");
    if (is_drawn_here_ && selection_.has_centre() && !Access::data(selection_.data.list).sounds &&
        selection_.edge_count > 0)
      key.emplace_back("underlined: the letter that changed");
    if (picture_->has_crossed_words) key.emplace_back("an edge that crosses a word does not end there");
    all.key = joined(key, "  ·  ");
    return all;
  }

  void write_defaults() {
    const std::string font = font_families(options_.font);
    out_ << "graph [outputorder=edgesfirst, bgcolor=white, labelloc=t, tooltip=\" \", fontname=\""
         << html_text(font) << "\", ";
    if (picture_) {
      out_ << (options_.size ? "dpi=72, " : "") << "layout=nop2, splines=false, viewport=\""
           << picture_->size.x << ',' << picture_->size.y << '"';
    } else {
      out_ << R"(layout=sfdp, overlap=prism, pack=3, packmode=array, size="32,32")";
    }
    const double loose_font = 12 + std::sqrt(static_cast<double>(selection_.words.size())) / 4;
    write_dot_heading(out_, caption(), palette_, picture_ ? picture_->heading_font : loose_font,
                      picture_ ? picture_->frame.x : HUGE_VAL);
    const double thickness = picture_ ? picture_->font / 24 : 1;
    const std::size_t lines = picture_ ? picture_->drawn_edges : selection_.edge_count;
    out_ << "];\nnode [shape=point, style=filled, penwidth=0, width="
         << in_inches(picture_ ? picture_->dot : 8) << ", color=\"#00000050\", fontname=\"" << html_text(font)
         << "\"];\n"
         << "edge [color=\"#5b6470"
         << (lines > 3000  ? "30"
             : lines > 600 ? "58"
             : lines > 150 ? "90"
                           : "ff")
         << "\", penwidth=" << to_tenths(thickness * (lines > 600 ? 0.8 : 1.3))
         << ", arrowsize=" << to_tenths(thickness * 0.8)
         << ", fontsize=" << to_tenths(picture_ ? std::max(picture_->note_font, 1.0) : 13)
         << ", fontcolor=\"#30363d\", fontname=\"" << html_text(font) << "\"];\n";
  }

  // Graphviz's y grows upwards. It would move the heading out of sight for one point beyond the margin.
  void write_point(Point point) {
    const double margin = picture_->margin;
    point = {std::clamp(point.x, -margin, picture_->frame.x + margin),
             std::clamp(point.y, -margin, picture_->frame.y + margin)};
    out_ << to_tenths(point.x) << ',' << to_tenths(picture_->frame.y - point.y);
  }

  void write_curve(const Curve& curve) {
    for (const Point& point : curve.points) {
      if (&point != curve.points.data()) out_ << ' ';
      write_point(point);
    }
  }

  void write_box(const Box& box) {
    out_ << "fixedsize=shape, width=" << in_inches(box.size.x) << ", height=" << in_inches(box.size.y)
         << ", pos=\"";
    write_point(box.centre);
    out_ << '"';
  }

  void write_node(std::size_t row) {
    const WordId id = selection_.words[row];
    const std::string phonemes = phonemes_label(selection_, id);
    out_ << "n" << id << " [label=\"" << dot_text(selection_.name(id)) << (phonemes.empty() ? "" : "\\n")
         << dot_text(phonemes) << '"';
    write_attributes(out_, selection_, row, ", ");
    const Swatch& swatch = palette_.swatch(row);
    // In a crowd, an outline would not be found.
    const bool is_flagged =
        picture_ && selection_.was_asked_for(id) && !selection_.has_centre() && selection_.words.size() > 100;
    const double font = picture_ ? picture_->fonts[row] : 0;
    // An edge that is not bent around a word shows through it, and so is seen to go on.
    const bool is_pale = font > 0 && picture_->has_crossed_words && !is_flagged;
    const std::string ink = palette_.caption().empty() ? "#6b7480" : swatch.fill;
    const std::string fill = is_flagged ? "#d11f3c" : is_pale ? swatch.pale() : font > 0 ? swatch.fill : ink;
    out_ << ", fillcolor=\"" << fill
         << (is_pale                                     ? "90"
             : is_flagged && picture_->has_crossed_words ? "d0"
                                                         : "")
         << '"';
    if (picture_) {
      out_ << ", tooltip=\"" << Escaped{selection_.name(id), tooltip_escape} << "\", ";
      write_box(picture_->boxes[row]);
    }
    if (font > 0) {
      const bool is_marked = selection_.was_asked_for(id);
      out_ << R"(, shape=box, style="rounded,filled", margin=0, fontsize=)" << to_tenths(font)
           << ((swatch.dark && !is_pale) || is_flagged ? ", fontcolor=white" : "");
      if (is_marked || is_pale) out_ << ", color=\"" << (is_marked ? "#d11f3c" : ink) << '"';
      out_ << ", penwidth=" << to_tenths(font / (is_marked ? 7 : is_pale ? 9 : 26));
    }
    out_ << "];\n";
  }

  // Graphviz takes the backslashes out of a tooltip twice.
  static std::string_view tooltip_escape(char c) { return c == '\\' ? R"(\\\\)" : dot_escape(c); }

  template <class Filter>
  void write_edges(Filter is_wanted) {
    std::size_t index = 0;
    selection_.for_each_edge([&](WordId from, WordId to) {
      const bool stands_out =
          picture_ && picture_->is_in_tree(selection_.row_of(from), selection_.row_of(to));
      if (is_wanted(stands_out)) write_edge(from, to, index, stands_out);
      ++index;
    });
  }

  void write_edge(WordId from, WordId to, std::size_t index, bool stands_out) {
    const bool is_hidden = picture_ && picture_->tree_only && !stands_out;
    if (is_hidden && is_drawn_here_) return;
    out_ << "n" << from << (is_ladders() ? " -> n" : " -- n") << to;
    if (picture_ || is_ladders()) {
      out_ << " [tooltip=\"" << Escaped{selection_.name(from), tooltip_escape} << " – "
           << Escaped{selection_.name(to), tooltip_escape} << '"';
      if (is_ladders()) write_arrow(from, to, index);
      if (is_hidden) out_ << ", style=invis";
      if (picture_) write_line(from, to, index, stands_out);
      out_ << ']';
    }
    out_ << ";\n";
    if (!stands_out || selection_.kind != Selection::Kind::around) return;
    if (picture_->parents[selection_.row_of(to)] != selection_.row_of(from)) std::swap(from, to);
    note_change(from, to);
  }

  void write_line(WordId from, WordId to, std::size_t index, bool stands_out) {
    if (const auto bend = picture_->bends.find(index); bend != picture_->bends.end()) {
      out_ << ", pos=\"";
      write_curve(bend->second);
      out_ << '"';
    }
    if (stands_out && is_ladders()) out_ << ", penwidth=" << to_tenths(picture_->font / 7);
    if (const std::string color = edge_color(from, to, stands_out); !color.empty())
      out_ << ", color=\"" << color << '"';
  }

  // Empty for that of all edges.
  [[nodiscard]] std::string edge_color(WordId from, WordId to, bool stands_out) const {
    if (stands_out) return is_ladders() ? "#d11f3c" : picture_->tree_only ? "" : "#5b6470";
    if (is_fog()) return "#e1e5ea";
    if (!picture_->parents.empty()) {
      const bool are_many = selection_.edge_count > (options_.depth > 1 ? 60 : 600) && !is_ladders();
      return are_many ? "#5b647038" : "#5b647070";
    }
    if (!picture_->has_crossed_words) return {};
    // Between words with few neighbours, an edge can be followed, and so must be seen.
    const std::size_t neighbors = selection_.data.degree(from) + selection_.data.degree(to);
    const std::size_t sixteenths = (picture_->drawn_edges > 6000 ? 80 : 150) / neighbors;
    return std::string("#3b4450") + "0123456789abcdef"[std::clamp<std::size_t>(sixteenths, 2, 13)] + '0';
  }

  void note_change(WordId from, WordId to) {
    const std::size_t row = selection_.row_of(to);
    if (!is_drawn_here_ || picture_->fonts[row] == 0) return;
    const Step step = planned_step(selection_.data, selection_.name(from), selection_.name(to)).value();
    if (step.size > 0) changes_.emplace(row, step.offset, step.size);
  }

  void write_arrow(WordId from, WordId to, std::size_t index) {
    const std::string change = change_label(selection_, from, to);
    const std::vector<std::uint32_t>* const parents = picture_ ? &picture_->parents : nullptr;
    // A word of the ladder that stands out shows only that ladder's change.
    const std::uint32_t parent =
        parents == nullptr || parents->empty() ? no_vertex : (*parents)[selection_.row_of(to)];
    if (parent == no_vertex || parent == selection_.row_of(from)) note_change(from, to);
    if (!is_drawn_here_) out_ << ", label=\"" << dot_text(change) << '"';
    if (!picture_) return;
    const Arrow& arrow = picture_->arrows[index];
    out_ << ", pos=\"e,";
    write_point(arrow.tip);
    out_ << ' ';
    write_curve(arrow.curve);
    out_ << '"';
    const std::optional<Box>& note = picture_->notes[index];
    if (is_drawn_here_ && note) notes_.emplace_back(*note, change);
    if (is_drawn_here_) return;
    out_ << (note ? "" : ", fontcolor=transparent") << ", lp=\"";
    write_point(note ? beside(*note, arrow.tip - arrow.curve.points[0]) : arrow.between_columns(0.5));
    out_ << '"';
  }

  // As a node, so that it covers its arrow.
  void write_note(const Box& box, std::string_view text) {
    out_ << "mark" << ++marks_ << R"( [shape=box, fillcolor=white, fontcolor="#30363d", tooltip=" ", label=")"
         << dot_text(text) << "\", fontsize=" << to_tenths(picture_->note_font) << ", ";
    write_box(box);
    out_ << "];\n";
  }

  // Splitting the label would part its letters in a viewer with another font, and break Arabic's joins.
  void write_underline(std::size_t row, std::size_t offset, std::size_t size) {
    const std::string_view word = selection_.name(selection_.words[row]);
    const double font = picture_->fonts[row];
    const double width = text_width(word, offset, size);
    const double from_middle =
        (text_width(word, 0, offset) + width / 2 - text_width(word) / 2) * (is_right_to_left(word) ? -1 : 1);
    out_ << "mark" << ++marks_ << " [shape=box, label=\"\", tooltip=\"" << Escaped{word, tooltip_escape}
         << "\", fillcolor=\"" << (palette_.swatch(row).dark ? "white" : "#b3122e") << "\", ";
    write_box({picture_->boxes[row].centre + Point{from_middle, 0.57} * font,
               Point{std::max(width * 0.92, 0.3), 0.12} * font});
    out_ << "];\n";
  }

  // They keep the heading at the top, and the words where they were put.
  void write_corners() {
    for (const Point corner : {Point{-HUGE_VAL, -HUGE_VAL}, Point{HUGE_VAL, HUGE_VAL}}) {
      out_ << "mark" << ++marks_ << " [style=invis, ";
      write_box({corner, {1, 1}});
      out_ << "];\n";
    }
  }

  Output& out_;
  const Selection& selection_;
  const ExportOptions& options_;
  bool is_drawn_here_;  // If not, nodes and edges are exactly the selection's.
  Palette palette_;
  std::optional<Picture> picture_;
  std::set<std::tuple<std::size_t, std::size_t, std::size_t>> changes_;  // A row, and some bytes of its word.
  std::vector<std::pair<Box, std::string>> notes_;
  int marks_ = 0;
};

}  // namespace

void write_dot(Output& out, const Selection& selection, const ExportOptions& options) {
  DotWriter(out, selection, options).write();
}

}  // namespace wordgraph::detail
