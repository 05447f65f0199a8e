#include "views/ladder_text.hpp"

#include <algorithm>

namespace wordgraph::detail::cli {
namespace {

std::string highlighted(const Style& style, const std::string& word, const Step& step) {
  return word.substr(0, step.offset) + style.accent(word.substr(step.offset, step.size)) +
         word.substr(step.offset + step.size);
}

}  // namespace

void write_ladder(Output& out, const Style& style, const Rungs& rungs, Cell::Words ladder,
                  Cell::Words added) {
  const std::vector<Rung> described = rungs.of(ladder);
  std::size_t name_width = 0;
  for (const std::string& word : ladder) name_width = std::max(name_width, display_width(word));
  const auto sounds = [&](std::size_t at) {
    return described[at].sounds.empty()
               ? ""
               : padding(ladder[at], name_width + 2) + '/' + described[at].sounds + '/';
  };
  std::size_t width = 0;
  for (std::size_t at = 0; at < ladder.size(); ++at)
    width = std::max(width, display_width(ladder[at] + sounds(at)));
  for (std::size_t at = 0; at < ladder.size(); ++at) {
    const Rung& rung = described[at];
    const bool is_added = !added.empty() && added.front() == ladder[at];
    if (is_added) added = added.subspan(1);
    std::vector<std::string> remarks{rung.step.change, std::string(rung.move),
                                     is_added         ? "(added)"
                                     : rung.is_listed ? ""
                                                      : "(not in the list)"};
    std::erase(remarks, "");
    out << "  " << highlighted(style, ladder[at], rung.step) << sounds(at);
    if (!remarks.empty())
      out << padding(ladder[at] + sounds(at), width + 2) << style.dim(joined(remarks, " "));
    out << "\n";
  }
}

std::string ladder_line(const Style& style, const Rungs& rungs, Cell::Words ladder) {
  if (!style.colored && !rungs.have_sounds_or_moves()) return joined(ladder, " → ");
  std::vector<std::string> parts;
  for (const Rung& rung : rungs.of(ladder)) {
    const std::string& word = ladder[parts.size()];
    std::string& part = parts.emplace_back(highlighted(style, word, rung.step));
    if (!rung.sounds.empty() && !Sounds::is_pronunciation(word)) part += " /" + rung.sounds + '/';
    if (!rung.move.empty()) part += style.dim(std::string(" (").append(rung.move).append(")"));
  }
  return joined(parts, " → ");
}

std::string ladder_headline(const Style& style, const Row& row, std::string_view kind) {
  const std::string ends =
      style.bold(std::string(row["begin"].text()).append(" → ").append(row["target"].text()));
  if (row["steps"].is_missing()) return ends + ": no ladder";
  return ends + ": " + counted(row["steps"].integer(), "step") +
         (row["count"].is_missing() ? "" : ", " + counted(std::string(row["count"].text()), kind));
}

}  // namespace wordgraph::detail::cli
