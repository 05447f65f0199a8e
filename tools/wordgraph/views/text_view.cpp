#include "views/text_view.hpp"

#include <map>

#include "tables/data_sinks.hpp"
#include "text_table.hpp"

namespace wordgraph::detail::cli {

std::unique_ptr<Sink> text_view(const Command& command, Session& session) {
  static const std::map<std::string_view, MakeView*> own = {
      {"check", check_view},         {"components", components_view},
      {"connect", connect_view},     {"hint", hint_view},
      {"histogram", histogram_view}, {"ladder", ladder_view},
      {"matrix", matrix_view},       {"neighbors", neighbors_view},
      {"network", network_view},     {"puzzle", puzzle_view},
      {"stats", stats_view}};
  if (const auto found = own.find(command.name); found != own.end()) return found->second(session);
  if (command.result == Command::Result::values) return tsv_sink(session.out);
  return std::make_unique<TextTable>(session.out, session.style);
}

std::string why_not(std::string_view command) {
  return command == "hint"      ? "no way on"
         : command == "connect" ? "no ladder, even with the extra words"
                                : "no ladder";
}

}  // namespace wordgraph::detail::cli
