#pragma once

// The commands that tabulate measures.

#include <string>
#include <vector>

#include <wordgraph/analysis.hpp>

#include "tables/front_end.hpp"
#include "tables/sink.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail {

struct WordsRequest {
  std::vector<std::string> words{};    // With none, every word.
  std::vector<std::string> columns{};  // With none, the command's own.
  MeasureOptions options{};
};

void words_table(FrontEnd& front, const WordsRequest& request, Sink& sink);

struct NormsRequest {
  TargetList stimuli{};  // With none, every word.
  std::vector<std::string> columns{};
  MeasureOptions options{};
};

void norms_table(FrontEnd& front, const NormsRequest& request, Sink& sink);

void network_table(FrontEnd& front, const MeasureOptions& options, Sink& sink);

}  // namespace wordgraph::detail
