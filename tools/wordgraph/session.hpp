#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "arguments.hpp"
#include "destination.hpp"
#include "graph/graph_plan.hpp"
#include "support/output.hpp"
#include "tables/front_end.hpp"
#include "tables/sink.hpp"
#include "text.hpp"

namespace wordgraph::detail::cli {

// The command line as a front end: its checked settings, its output, and the graph that they describe.
class Session : public FrontEnd {
 public:
  Session(const Command& command, const std::vector<std::string>& words);

  const Arguments arguments;
  Destination destination;
  Output out;
  const Style style;

  // To standard error, unless -q was given.
  void notice(const Message& message) override;
  [[nodiscard]] std::string spelled(const Message& message) const override { return message.text(); }
  Progress progress(std::string label, std::string afterwards = {}) override;

  [[nodiscard]] Format format() const {
    return arguments.choice("format", format_names).value_or(Format::text);
  }
  void note_wider_list(const WordList& list) override { wider_list_ = list; }

  [[nodiscard]] const std::optional<WordList>& wider_list() const { return wider_list_; }
  // What the command asked for.
  [[nodiscard]] const GraphPlan& given_plan() const { return plan_.value(); }
  [[nodiscard]] const WordGraph& built_graph() const { return graph_.value(); }
  [[nodiscard]] bool has_other_moves() const { return build_.moves != std::vector{Move::substitute}; }

 private:
  const GraphPlan& provide_plan(const GraphNeed& need) override;
  const WordGraph& provide_graph() override;
  WordList read_list();
  void announce_ambiguous_i(const WordList& list);
  void refuse_empty_list() const;

  ReadOptions read_;
  BuildOptions build_;
  std::optional<ThreadLimit> threads_;
  std::optional<GraphPlan> plan_;
  std::optional<WordGraph> graph_;
  std::optional<WordList> wider_list_;
};

}  // namespace wordgraph::detail::cli
