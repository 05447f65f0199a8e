#include "views/ladder_text.hpp"

#include <algorithm>
#include <memory>

namespace wordgraph::detail::cli {
namespace {

std::string highlighted(const Style& style, const std::string& word, const Step& step) {
  return word.substr(0, step.offset) + style.accent(word.substr(step.offset, step.size)) +
         word.substr(step.offset + step.size);
}

}  // namespace

void write_ladder(Session& session, Cell::Words ladder, Cell::Words added) {
  const GraphPlan& given = session.given_plan();
  const std::optional<WordList>& with_added = session.wider_list();
  const auto wider = with_added && session.arguments.has("sounds")
                         ? std::make_unique<GraphPlan>(*with_added, given.options)
                         : nullptr;
  const GraphPlan& plan = wider ? *wider : given;
  std::size_t name_width = 0;
  for (const std::string& word : ladder) name_width = std::max(name_width, display_width(word));
  const auto sounds = [&](const std::string& word) {
    const std::string phonemes = plan.list.sounds_of(word);
    return phonemes.empty() ? phonemes : padding(word, name_width + 2) + '/' + phonemes + '/';
  };
  std::size_t width = 0;
  for (const std::string& word : ladder) width = std::max(width, display_width(word + sounds(word)));
  for (std::size_t rung = 0; rung < ladder.size(); ++rung) {
    const std::string& word = ladder[rung];
    std::vector<std::string> remarks;
    Step step;
    if (rung > 0) {
      step = planned_step(plan, ladder[rung - 1], word).value();
      if (!step.change.empty()) remarks.push_back(step.change);
      if (session.has_other_moves()) remarks.emplace_back(to_string(step.move));
    }
    if (!added.empty() && added.front() == word) {
      added = added.subspan(1);
      remarks.emplace_back("(added)");
    } else if (!given.list.contains(word)) {
      remarks.emplace_back("(not in the list)");
    }
    session.out << "  " << highlighted(session.style, word, step) << sounds(word);
    if (!remarks.empty())
      session.out << padding(word + sounds(word), width + 2) << session.style.dim(joined(remarks, " "));
    session.out << "\n";
  }
}

std::string ladder_line(const Session& session, Cell::Words ladder) {
  const auto sounds = [&](const std::string& word) {
    const std::string phonemes =
        Sounds::is_pronunciation(word) ? "" : session.given_plan().list.sounds_of(word);
    return phonemes.empty() ? phonemes : " /" + phonemes + '/';
  };
  if (!session.style.colored && !session.has_other_moves() && !session.arguments.has("sounds"))
    return joined(ladder, " → ");
  std::string line = ladder.front() + sounds(ladder.front());
  for (std::size_t rung = 1; rung < ladder.size(); ++rung) {
    const Step step = planned_step(session.given_plan(), ladder[rung - 1], ladder[rung]).value();
    line.append(" → ").append(highlighted(session.style, ladder[rung], step)).append(sounds(ladder[rung]));
    if (session.has_other_moves())
      line += session.style.dim(std::string(" (").append(to_string(step.move)).append(")"));
  }
  return line;
}

std::string ladder_headline(const Style& style, const Row& row, std::string_view kind) {
  const std::string ends =
      style.bold(std::string(row["begin"].text()).append(" → ").append(row["target"].text()));
  if (row["steps"].is_missing()) return ends + ": no ladder";
  return ends + ": " + counted(row["steps"].integer(), "step") + ", " +
         counted(std::string(row["count"].text()), kind);
}

}  // namespace wordgraph::detail::cli
