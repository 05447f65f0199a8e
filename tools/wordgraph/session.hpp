#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>
#include <wordgraph/work.hpp>

#include "arguments.hpp"
#include "output.hpp"
#include "progress_bar.hpp"
#include "text.hpp"

namespace wordgraph::cli {

enum class Format { text, tsv, csv, json };

// What a command works with: its checked settings, its output, and the graph that they describe.
class Session {
 public:
  Session(const Command& command, const std::vector<std::string>& words);

  const Arguments arguments;
  Output out;
  const Style style;

  [[nodiscard]] Format format() const { return arguments.choice<Format>("format").value_or(Format::text); }
  [[nodiscard]] bool has_other_moves() const { return build_.moves != std::vector{Move::substitute}; }

  // The whole list plus `begin`, or else plus --begin.
  const WordGraph& whole_graph(const std::optional<std::string>& begin = {});
  // Only the lengths that ladders from `words` can reach, plus `begin`.
  const WordGraph& graph_for(const std::vector<std::string>& words, const std::optional<std::string>& begin);

  // These go to standard error, unless -q was given.
  void notice(std::string_view text);
  void notices(const std::vector<std::string>& texts);
  // Says which filter removed a word that was asked for, for the first few such words.
  void explain_if_removed(std::string_view word);
  // Warns if `option` asks for common words of a list that does not tell which are.
  void need_commonness(std::string_view option);
  [[nodiscard]] ProgressBar progress(std::string label, std::string afterwards = {}) const;

 private:
  WordList read_list();
  const WordGraph& build(const WordList& list);

  ReadOptions read_;
  BuildOptions build_;
  std::optional<ThreadLimit> threads_;
  std::optional<WordGraph> graph_;
  int explanations_left_ = 5;
  int inquiries_left_ = 100;
};

}  // namespace wordgraph::cli
