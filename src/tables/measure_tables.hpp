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
  TargetList words{};                  // With none, every word.
  std::vector<std::string> columns{};  // With none, the command's own.
  MeasureOptions options{};
};

Outcome words_table(FrontEnd& front, const WordsRequest& request, Sink& sink);

Outcome norms_table(FrontEnd& front, const WordsRequest& request, Sink& sink);

Outcome network_table(FrontEnd& front, const MeasureOptions& options, Sink& sink);

}  // namespace wordgraph::detail
