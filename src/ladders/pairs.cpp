// Looks up a batch of pairs and deals them out to their components.
#include <algorithm>
#include <unordered_map>

#include <wordgraph/ladders.hpp>

#include "graph/outside_words.hpp"
#include "ladders/pair_search.hpp"

namespace wordgraph {
namespace detail {
namespace {

constexpr WordId unlisted = SlotTable::vacant;

// Finds words by bisection, or through a hash table when there are enough queries to pay for one.
class WordFinder {
 public:
  WordFinder(const GraphData& graph, std::size_t queries)
      : graph_(graph), words_(graph.words()), hashed_(queries > words_.size() / 16) {
    if (!hashed_) return;
    table_.reset(words_.size());
    for (WordId id = 0; id < words_.size(); ++id) {
      table_.slot(std::hash<std::string_view>()(words_[id]), [](WordId /*other*/) { return false; }) = id;
    }
  }

  WordId find(std::string_view word) {
    const WordId id = find_as_spelled(word);
    return id != unlisted ? id : find_as_spelled(graph_.list.normalize(word));
  }

 private:
  WordId find_as_spelled(std::string_view word) {
    if (!hashed_) return find_word(words_, word).value_or(unlisted);
    return table_.slot(std::hash<std::string_view>()(word), [&](WordId id) { return words_[id] == word; });
  }

  const GraphData& graph_;
  const WordPool& words_;
  bool hashed_;
  SlotTable table_;
};

class PairBatch {
 public:
  PairBatch(const GraphData& graph, std::span<const WordPair> pairs)
      : graph_(graph), components_(graph.components()), answers_(pairs.size()), is_outside_(pairs.size()) {
    WordFinder finder(graph, pairs.size());
    rows_.reserve(pairs.size());
    for (std::uint32_t row = 0; row < pairs.size(); ++row) {
      look_up(row, pairs[row], finder.find(pairs[row].begin), finder.find(pairs[row].target));
    }
  }

  std::vector<PairDistance> answer(const Progress& progress) {
    ask_inside();
    ask_outside();
    std::vector<std::uint32_t> asked;
    std::size_t total = 0;
    for (auto& [component, questions] : questions_) {
      asked.push_back(component);
      total += questions.size();
    }
    std::sort(asked.begin(), asked.end());
    ProgressMeter meter(progress, static_cast<double>(total));
    for_each_component(graph_, asked,
                       [&](const ComponentJob& job) { answer_pairs(job, questions_.at(job.index), meter); });
    for (const auto& [component, questions] : questions_) {
      for (const PairQuestion& question : questions) {
        answers_[question.row] = {Status::ok, question.steps + (is_outside_[question.row] ? 1 : 0)};
      }
    }
    return std::move(answers_);
  }

 private:
  struct Row {
    std::uint32_t row;
    WordId begin;  // For an outside word, its place in outside_.
    WordId target;
  };

  void look_up(std::uint32_t row, const WordPair& pair, WordId begin, WordId target) {
    const auto length = [&](WordId id, std::string_view word) -> std::size_t {
      return id != unlisted ? graph_.words().lengths[id] : graph_.list.length_of(word);
    };
    if (same_length_only_ && length(begin, pair.begin) != length(target, pair.target)) {
      answers_[row].status = Status::different_length;
    } else if (target == unlisted) {
      answers_[row].status = Status::not_in_list;
    } else if (begin == unlisted) {
      const auto [entry, is_new] =
          outside_places_.try_emplace(pair.begin, static_cast<WordId>(outside_.size()));
      if (is_new) outside_.push_back(graph_.list.normalize(pair.begin));
      outside_rows_.push_back({row, entry->second, target});
      is_outside_[row] = true;
    } else if (components_.index_of[begin] == components_.index_of[target]) {
      rows_.push_back({row, begin, target});
    }
  }

  // A question starts with 0 steps, which is right for a component of one word.
  void ask(std::uint32_t row, WordId source, std::span<const std::uint32_t> goals) {
    questions_[components_.index_of[source]].push_back(
        {components_.rank_of[source], static_cast<std::uint32_t>(goals.size()), goals.data(), row, 0});
  }

  // The end that more rows share is the source, so one word to many takes one lane.
  void ask_inside() {
    std::vector<std::uint32_t> uses(graph_.words().size());
    for (const Row& row : rows_) {
      ++uses[row.begin];
      ++uses[row.target];
    }
    for (Row row : rows_) {
      if (uses[row.begin] < uses[row.target]) std::swap(row.begin, row.target);
      ask(row.row, row.begin, {&components_.rank_of[row.target], 1});
    }
  }

  // An outside word never enters the graph: the search runs from the target to its neighbours.
  void ask_outside() {
    outside_goals_ = listed_neighbors(graph_, outside_);
    const auto component = [&](WordId id) { return components_.index_of[id]; };
    std::vector<std::vector<std::uint32_t>> components_of(outside_.size());
    for (std::size_t word = 0; word < outside_.size(); ++word) {
      std::vector<std::uint32_t>& goals = outside_goals_[word];
      std::sort(goals.begin(), goals.end(), [&](WordId a, WordId b) { return component(a) < component(b); });
      for (std::uint32_t& goal : goals) {
        components_of[word].push_back(component(goal));
        goal = components_.rank_of[goal];
      }
    }
    for (const Row& row : outside_rows_) {
      const std::vector<std::uint32_t>& components = components_of[row.begin];
      const auto [first, last] =
          std::equal_range(components.begin(), components.end(), component(row.target));
      const std::uint32_t* const goals = outside_goals_[row.begin].data() + (first - components.begin());
      if (first != last) ask(row.row, row.target, {goals, static_cast<std::size_t>(last - first)});
    }
  }

  const GraphData& graph_;
  const Components& components_;
  bool same_length_only_ = !graph_.moves.changes_length();
  std::vector<PairDistance> answers_;
  std::vector<bool> is_outside_;
  std::vector<Row> rows_;
  std::vector<Row> outside_rows_;
  std::vector<std::string> outside_;
  std::unordered_map<std::string_view, WordId> outside_places_;
  std::vector<std::vector<std::uint32_t>> outside_goals_;
  std::unordered_map<std::uint32_t, std::vector<PairQuestion>> questions_;
};

}  // namespace
}  // namespace detail

std::vector<PairDistance> pair_distances(const WordGraph& graph, std::span<const WordPair> pairs,
                                         const Progress& progress) {
  const WordGraph listed = detail::without_guest(graph);
  return detail::PairBatch(detail::Access::data(listed), pairs).answer(progress);
}

}  // namespace wordgraph
