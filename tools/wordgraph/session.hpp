#pragma once

#include <optional>
#include <string>

#include "arguments.hpp"
#include "commands/results/destination.hpp"
#include "graph/graph_plan.hpp"
#include "support/output.hpp"
#include "text.hpp"

namespace wordgraph::detail::cli {

// The command line as a front end: its output, and the graph that its arguments describe.
class Session : public FrontEnd {
 public:
  explicit Session(const Arguments& given);

  const Arguments& arguments;
  Destination destination;
  Output out;
  const Style style;

  // To standard error, unless -q was given.
  void notice(const Message& message) override;
  [[nodiscard]] std::string spelled(const Message& message) const override { return message.text(); }
  Progress progress(std::string label, std::string afterwards = {}) override;
  const WordGraph& graph_around(const std::vector<std::string>& words) override;
  // If it was asked for.
  void write_record() const;

 private:
  const GraphPlan& provide_plan(const GraphNeed& need) override;
  const WordGraph& provide_graph() override;
  WordList load(const ReadOptions& how);

  std::optional<ThreadLimit> threads_;
  std::optional<GraphPlan> plan_;
  std::optional<WordGraph> graph_;
};

}  // namespace wordgraph::detail::cli
