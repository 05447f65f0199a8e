#pragma once

#include "session.hpp"

namespace wordgraph::detail::cli {

enum ExitStatus { answered = 0, none_found = 1, failed = 2 };

// Writes the command's result in the session's format.
ExitStatus run_command(Session& session);

}  // namespace wordgraph::detail::cli
