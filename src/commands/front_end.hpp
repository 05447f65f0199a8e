#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

#include "support/message.hpp"

namespace wordgraph::detail {

struct GraphPlan;

// How much of the list a command needs. A front end may give more, such as a graph that it holds.
struct GraphNeed {
  // When `begin` has to be the graph's begin word.
  enum class When { always, if_it_has_none, if_it_is_built_now };

  std::optional<std::string> begin{};
  When when = When::always;
  std::vector<std::string> starts{};  // If any, only what ladders from these words can reach.
  bool all_lengths = false;           // Those that are not kept must be read too.
  bool all_neighbors = false;         // So too if a move leads to them.

  // For ladders from any of these words, of which only the first may be unlisted.
  static GraphNeed for_ladders(const std::vector<std::string>& words) {
    return {words.empty() ? std::nullopt : std::optional(words[0]), When::if_it_is_built_now, words};
  }
};

// What a command asks of the program that calls it.
class FrontEnd {
 public:
  FrontEnd() = default;
  FrontEnd(const FrontEnd&) = delete;
  FrontEnd& operator=(const FrontEnd&) = delete;
  virtual ~FrontEnd() = default;

  virtual void notice(const Message& message) = 0;
  // For a message that is part of a result.
  [[nodiscard]] virtual std::string spelled(const Message& message) const = 0;
  // The job counts as running while a copy of the result lives. `afterwards` names work that follows it
  // and reports no progress.
  virtual Progress progress(std::string label, std::string afterwards = {}) = 0;

  // Both live as long as the front end. A command asks once, for the plan if it builds graphs of its own.
  const GraphPlan& plan(const GraphNeed& need = {});
  const WordGraph& graph(const GraphNeed& need = {});
  // After `plan`: a graph that has every ladder to these words.
  virtual const WordGraph& graph_around(const std::vector<std::string>& /*words*/) { return provide_graph(); }
  void notices(const Notices& messages);
  // Says which filter removed a word that was asked for, for the first few such words.
  void explain_if_removed(const WordList& list, std::string_view word);
  // Where no row has a status, a mistyped target would pass for one that is far away.
  void announce_unlisted(const WordList& list, const std::vector<std::string>& targets);
  // A typed capital I is another letter in Turkish. Says so if the list has the word in that reading.
  void announce_ambiguous_i(const WordList& list, const std::vector<std::string>& typed);

 private:
  // Warns of the first pronunciation with a phoneme that the dictionary lacks: it is usually mistyped.
  void check_phonemes(const WordList& list, std::string_view word);

  virtual const GraphPlan& provide_plan(const GraphNeed& need) = 0;
  // Of that plan.
  virtual const WordGraph& provide_graph() = 0;

  int explanations_left_ = 5;
  int inquiries_left_ = 100;
  bool has_warned_of_phonemes_ = false;
};

}  // namespace wordgraph::detail
