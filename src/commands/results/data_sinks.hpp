#pragma once

#include <memory>

#include "commands/results/sink.hpp"
#include "support/output.hpp"

namespace wordgraph::detail {

std::unique_ptr<Sink> tsv_sink(Output& out);
std::unique_ptr<Sink> csv_sink(Output& out);
std::unique_ptr<Sink> json_sink(Output& out);

}  // namespace wordgraph::detail
