#include "export/caption.hpp"

#include <algorithm>
#include <numeric>
#include <tuple>

#include "export/layout/text_width.hpp"
#include "graph/familiar_words.hpp"

namespace wordgraph::detail {
namespace {

Caption own_caption(const Selection& selection, const ExportOptions& options, std::size_t drawn_edges) {
  std::vector<std::string> named;
  for (const WordId id : selection.named) named.emplace_back(selection.name(id));
  const std::string size =
      counted(selection.words.size(), "word") + ", " +
      (drawn_edges < selection.edge_count
           ? with_commas(drawn_edges) + " of " + counted(selection.edge_count, "edge") + " shown"
           : counted(selection.edge_count, "edge"));
  const auto steps = [](int count) { return counted(static_cast<std::uint64_t>(count), "step"); };
  switch (selection.kind) {
    case Selection::Kind::ladders:
      return {std::string(selection.name(*selection.origin)) + (is_right_to_left(named[0]) ? " ← " : " → ") +
                  (named.size() > 5 ? counted(named.size(), "target") : joined(named, ", ")),
              named.size() > 1 ? size
                               : steps(*selection.distance(selection.named[0])) + ", " +
                                     counted(selection.ladder_count, "shortest ladder")};
    case Selection::Kind::around:
      return {"Within " + steps(options.depth) + " of " + named[0], size};
    case Selection::Kind::component:
      return {"The component of " + named[0], size};
    default:
      return {"Word graph", size + ", " + counted(selection.data.components().size(), "component")};
  }
}

}  // namespace

Caption caption_of(const Selection& selection, const ExportOptions& options,
                   std::optional<std::size_t> drawn_edges) {
  Caption caption = own_caption(selection, options, drawn_edges.value_or(selection.edge_count));
  if (!options.title.empty()) caption.title = printable(options.title);
  std::replace(caption.title.begin(), caption.title.end(), '\n', ' ');
  return caption;
}

std::vector<std::uint32_t> rows_by_prominence(const Selection& selection) {
  const std::vector<Familiarity> ranks = familiarities(selection.data, selection.words);
  std::vector<std::tuple<bool, bool, Familiarity, std::size_t>> claims;
  for (const WordId id : selection.words) {
    const bool is_wordy = selection.name(id).find_first_of("0123456789") == std::string_view::npos;
    claims.emplace_back(selection.was_asked_for(id), is_wordy, ranks[claims.size()],
                        selection.data.degree(id));
  }
  std::vector<std::uint32_t> rows(claims.size());
  std::iota(rows.begin(), rows.end(), 0);
  std::stable_sort(rows.begin(), rows.end(),
                   [&](std::uint32_t a, std::uint32_t b) { return claims[a] > claims[b]; });
  return rows;
}

}  // namespace wordgraph::detail
