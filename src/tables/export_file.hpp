#pragma once

// The one command whose result is a file, not rows.

#include <optional>
#include <string>

#include <wordgraph/export.hpp>

#include "support/output.hpp"
#include "tables/front_end.hpp"

namespace wordgraph::detail {

struct ExportRequest {
  ExportOptions options{};
  std::optional<std::string> from{};
};

// Throws NoLadder, having written nothing, if `from` has none to `options.to`.
Outcome export_file(FrontEnd& front, const ExportRequest& request, Output& out);

}  // namespace wordgraph::detail
