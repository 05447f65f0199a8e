#include "views/text_view.hpp"

#include "commands/results/data_sinks.hpp"
#include "text_table.hpp"

namespace wordgraph::detail::cli {

using MakeView = std::unique_ptr<Sink>(Session& session);
MakeView check_view, components_view, connect_view, hint_view, histogram_view, ladder_view, matrix_view,
    neighbors_view, network_view, puzzle_view, stats_view;

std::unique_ptr<Sink> text_view(Session& session) {
  const Command& command = session.arguments.command;
  for (const auto& [name, make] :
       std::initializer_list<std::pair<std::string_view, MakeView*>>{{"check", check_view},
                                                                     {"components", components_view},
                                                                     {"connect", connect_view},
                                                                     {"hint", hint_view},
                                                                     {"histogram", histogram_view},
                                                                     {"ladder", ladder_view},
                                                                     {"matrix", matrix_view},
                                                                     {"neighbors", neighbors_view},
                                                                     {"network", network_view},
                                                                     {"puzzle", puzzle_view},
                                                                     {"stats", stats_view}}) {
    if (&command_named(name) == &command) return make(session);
  }
  if (command.result == Command::Result::values) return tsv_sink(session.out);
  return std::make_unique<TextTable>(session.out, session.style);
}

}  // namespace wordgraph::detail::cli
