// All rows that hold are settled before any is replaced, so that a new puzzle takes none of their ends or
// runs.
#include "ladders/puzzles/renewal.hpp"

#include <algorithm>
#include <set>

#include "graph/familiar_words.hpp"
#include "ladders/explained.hpp"
#include "ladders/puzzles/setter.hpp"
#include "ladders/shortest_ladders.hpp"
#include "support/cancel.hpp"
#include "text/dates.hpp"
#include "words/missing_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

using Change = RenewedPuzzle::Change;

std::optional<int> stated_steps(const EarlierPuzzle& row) {
  return row.steps || row.ladder.size() < 2 ? row.steps : static_cast<int>(row.ladder.size()) - 1;
}

class RowJudge {
 public:
  RowJudge(const WordGraph& graph, const PuzzleOptions& options, PuzzleSupply& supply)
      : graph_(graph),
        data_(Access::data(graph)),
        options_(options),
        supply_(supply),
        words_(supply.words()) {}

  // Empty if it still is one, and then `ladders` holds its answers.
  Message why_no_puzzle(const EarlierPuzzle& row, std::optional<ShortestLadders>& ladders) const {
    for (const bool is_begin : {true, false}) {
      if (Message fault = why_no_end(is_begin ? row.begin : row.target, is_begin); !fault.empty())
        return fault;
    }
    const Layers& layers =
        Access::data(ladders.emplace(shortest_ladders(graph_, row.begin, row.target))).layers;
    const std::optional<int> stated = stated_steps(row);
    if (layers.steps == 0) return "its two ends are one word";
    if (stated && layers.steps && layers.steps < stated)
      return in_quotes(newcomer(row, *ladders)) + " gives a ladder of " +
             counted(static_cast<std::uint64_t>(*layers.steps), "step");
    if (!layers.steps || (stated && layers.steps > stated)) {
      if (Message fault = why_no_answer(row); !fault.empty() && !row.ladder.empty()) return fault;
      return layers.steps
                 ? "its ends are " + counted(static_cast<std::uint64_t>(*layers.steps), "step") + " apart"
                 : why_none(*ladders);
    }
    if (supply_.is_taken(layers.words.front(), layers.words.back()))
      return "the pair was set before, in an earlier row or a file of " + option("not-in");
    if (options_.unique && ladders->count() != "1")
      return in_quotes(newcomer(row, *ladders)) + " gives it more than one shortest ladder, and " +
             option("unique") + " allows one";
    const RankedLadders ranked = supply_.ranked(layers);
    if (!ranked.are_all_barred()) return {};
    const Message own = row.ladder.empty() ? Message() : why_no_answer(row);
    return own.empty() ? "each shortest ladder has a word that cannot be shown; in the best, " +
                             words_.why_not_shown(data_, ranked.first_barred())
                       : own + ", and no other shortest ladder will do";
  }

  // Empty if its ladder is legal, joins its ends and may be shown.
  [[nodiscard]] Message why_no_answer(const EarlierPuzzle& row) const {
    if (row.ladder.empty()) return "it has none";
    if (graph_.find(row.ladder.front()) != graph_.find(row.begin) ||
        graph_.find(row.ladder.back()) != graph_.find(row.target) ||
        stated_steps(row) != static_cast<int>(row.ladder.size()) - 1)
      return "its ladder does not fit its ends and steps";
    for (const std::string& word : std::span(row.ladder).subspan(1)) {
      if (!data_.list.contains(word)) return why_missing(data_.list, word);
      const WordId id = graph_.find(word).value();
      if (&word != &row.ladder.back() && !words_.rungs[id]) return words_.why_not_shown(data_, id);
    }
    return first_faulty_step(graph_, row.ladder);
  }

 private:
  [[nodiscard]] Message why_no_end(const std::string& word, bool is_begin) const {
    const std::optional<WordId> id = graph_.find(word);
    if (const std::optional<WordId> fixed = is_begin ? words_.begin : words_.target)
      return id == fixed
                 ? Message()
                 : in_quotes(word) + " is not the word of " + (is_begin ? option("begin") : option("target"));
    if (!data_.list.contains(word)) return why_missing(data_.list, word);
    return words_.ends[*id] ? Message() : words_.why_not_shown(data_, *id, true);
  }

  // The word that is likeliest to be new: one of today's that the row's own ladder lacks, and of those the
  // rarest.
  [[nodiscard]] std::string newcomer(const EarlierPuzzle& row, const ShortestLadders& ladders) const {
    const std::vector<WordId>& words = Access::data(ladders).layers.words;
    std::vector<WordId> others;
    std::copy_if(words.begin() + 1, words.end() - 1, std::back_inserter(others), [&](WordId id) {
      return std::none_of(row.ladder.begin(), row.ladder.end(),
                          [&](const std::string& word) { return graph_.find(word) == id; });
    });
    if (others.empty()) return row.target;
    const std::vector<Familiarity> ranks = familiarities(data_, others);
    return std::string(
        data_.words[others.begin()[std::min_element(ranks.begin(), ranks.end()) - ranks.begin()]]);
  }

  const WordGraph& graph_;
  const GraphData& data_;
  const PuzzleOptions& options_;
  PuzzleSupply& supply_;
  const Vocabulary& words_;
};

Puzzle kept_puzzle(const WordGraph& graph, PuzzleSupply& supply, const Layers& layers,
                   const EarlierPuzzle& row, bool keeps_answer) {
  Ladder names = keeps_answer ? row.ladder : Ladder();
  std::vector<WordId> answer;
  for (std::string& name : names) answer.push_back(graph.find(name = graph.list().normalize(name)).value());
  Puzzle puzzle = supply.take(layers, std::move(answer));
  if (keeps_answer) puzzle.ladder = std::move(names);
  puzzle.ladder.front() = graph.list().normalize(row.begin);
  puzzle.ladder.back() = graph.list().normalize(row.target);
  return puzzle;
}

// It gets an answer only if it has none. No new puzzle repeats it.
Puzzle published_puzzle(const WordGraph& graph, const RowJudge& judge, PuzzleSupply& supply,
                        const EarlierPuzzle& row) {
  std::optional<ShortestLadders> ladders;
  if (row.ladder.empty() && judge.why_no_puzzle(row, ladders).empty())
    return kept_puzzle(graph, supply, Access::data(*ladders).layers, row, false);
  std::vector<WordId> known;
  for (const std::string& word : row.ladder.empty() ? Ladder{row.begin, row.target} : row.ladder) {
    if (const std::optional<WordId> id = graph.find(word)) known.push_back(*id);
  }
  if (known.size() > 1) supply.use(known);
  return {row.ladder, {}};
}

// The word at that end of all rows, if they differ at the other and it may be shown.
std::optional<std::string> shared_end(const WordList& list, const std::vector<EarlierPuzzle>& rows,
                                      const PuzzleOptions& options, bool is_begin) {
  std::set<std::string> own;
  std::set<std::string> others;
  for (const EarlierPuzzle& row : rows) {
    own.insert(list.normalize(is_begin ? row.begin : row.target));
    others.insert(list.normalize(is_begin ? row.target : row.begin));
  }
  const auto is_it = [&](const std::string& word) { return list.normalize(word) == *own.begin(); };
  if (own.size() != 1 || others.size() < 2 || std::ranges::any_of(options.hidden, is_it) ||
      (is_begin ? list.was_removed(*own.begin()) : !list.contains(*own.begin())))
    return std::nullopt;
  return *own.begin();
}

using Day = std::optional<std::chrono::sys_days>;

// For each row. One without a date gets the day after the row above, or else the start.
std::vector<Day> days_of(const std::vector<EarlierPuzzle>& rows, Day start) {
  std::set<Day> taken;
  for (const EarlierPuzzle& row : rows) taken.insert(row.date);
  std::vector<Day> days;
  for (const EarlierPuzzle& row : rows) {
    const Day next = days.empty() || !days.back() ? start : *days.back() + std::chrono::days(1);
    days.push_back(row.date ? row.date : next);
    if (start && !row.date && !taken.insert(next).second) {
      throw Failure("row " + with_commas(days.size()) + " has no date, and another row has " +
                    date_text(*next) + "; give it a date of its own");
    }
  }
  return days;
}

}  // namespace

Message why_no_puzzle(const WordGraph& graph, const PuzzleOptions& options, const std::string& begin,
                      const std::string& target) {
  PuzzleSupply supply(Access::data(graph), options);
  std::optional<ShortestLadders> ladders;
  return RowJudge(graph, options, supply).why_no_puzzle({begin, target}, ladders);
}

Renewal renew(const WordGraph& graph, const std::vector<EarlierPuzzle>& earlier,
              const PuzzleOptions& options) {
  BuildOptions build = Access::data(graph).options;
  if (!build.begin && !options.target) {
    PuzzleOptions fixed = options;
    build.begin = shared_end(graph.list(), earlier, options, true);
    fixed.target = shared_end(graph.list(), earlier, options, false);
    if (build.begin || fixed.target) {
      Renewal renewal = renew(build.begin ? build_graph(graph.list(), build) : graph, earlier, fixed);
      renewal.shared_end = build.begin ? option("begin", *build.begin) : option("target", *fixed.target);
      return renewal;
    }
  }
  Renewal renewal{std::vector<RenewedPuzzle>(std::min(earlier.size(), options.count))};
  auto& [rows, reasons, shared] = renewal;
  reasons.resize(rows.size());
  std::vector<int> steps;
  for (const EarlierPuzzle& row : std::span(earlier).first(rows.size())) {
    const int own =
        (stated_steps(row) ? stated_steps(row) : shortest_ladders(graph, row.begin, row.target).steps())
            .value_or(0);
    steps.push_back(own > 0 ? own : std::max(1, options.steps));
  }
  PuzzleSetter setter(Access::data(graph), options,
                      std::min(options.steps, steps.empty() ? options.steps : std::ranges::min(steps)));
  const RowJudge judge(graph, options, setter.supply());
  const std::vector<Day> days = days_of(earlier, options.start);
  for (std::size_t at = 0; at < earlier.size(); ++at) {
    if (!days[at] || days[at] >= options.start) continue;
    if (at >= rows.size()) {
      throw Failure(option("count") + " is for the whole table, and would leave out the published day " +
                    date_text(*days[at]) + "; the table has " + counted(earlier.size(), "row"));
    }
    rows[at] = {published_puzzle(graph, judge, setter.supply(), earlier[at]), Change::published, {}};
  }
  std::map<int, std::size_t> wanted;  // By steps.
  for (std::size_t at = 0; at < rows.size(); ++at) {
    stop_if_cancelled();
    if (rows[at].change == Change::published) continue;
    std::optional<ShortestLadders> ladders;
    reasons[at] = judge.why_no_puzzle(earlier[at], ladders);
    if (!reasons[at].empty()) {
      rows[at].change = Change::replaced;
      ++wanted[steps[at]];
      continue;
    }
    reasons[at] = judge.why_no_answer(earlier[at]);
    rows[at].change = reasons[at].empty() ? Change::none : Change::answer;
    rows[at].puzzle =
        kept_puzzle(graph, setter.supply(), Access::data(*ladders).layers, earlier[at], reasons[at].empty());
    steps[at] = *ladders->steps();
  }
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at].reason = reasons[at].text();
    if (rows[at].change != Change::replaced) continue;
    std::optional<Puzzle> other = setter.one(steps[at], wanted[steps[at]]--);
    rows[at].change = other ? Change::replaced : Change::dropped;
    if (other) rows[at].puzzle = std::move(*other);
  }
  for (Puzzle& puzzle : setter.several(options.count - rows.size(), steps.empty() ? 0 : steps.back()))
    rows.push_back({std::move(puzzle), Change::added, {}});
  Day latest;
  for (std::size_t at = 0; at < rows.size(); ++at) {
    rows[at].puzzle.date = at < days.size() ? days[at]
                           : latest         ? *latest + std::chrono::days(1)
                                            : options.start;
    latest = std::max(latest, rows[at].puzzle.date);
  }
  return renewal;
}

}  // namespace detail

std::vector<RenewedPuzzle> renew_puzzles(const WordGraph& graph, const std::vector<EarlierPuzzle>& earlier,
                                         const PuzzleOptions& options) {
  return detail::renew(graph, earlier, options).rows;
}

}  // namespace wordgraph
