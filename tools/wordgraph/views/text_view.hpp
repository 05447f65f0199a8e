#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "session.hpp"

namespace wordgraph::detail::cli {

// A command's own way to show its result to people.
class TextView : public Sink {
 public:
  explicit TextView(Session& owner) : session(owner), out(owner.out), style(owner.style) {}

 protected:
  Session& session;
  Output& out;
  const Style& style;
};

using MakeView = std::unique_ptr<Sink>(Session& session);
MakeView check_view, components_view, connect_view, hint_view, histogram_view, ladder_view, matrix_view,
    neighbors_view, network_view, puzzle_view, stats_view;

// The command's own, or else a plain table.
std::unique_ptr<Sink> text_view(const Command& command, Session& session);

// What a command says before its reason for finding nothing.
std::string why_not(std::string_view command);

}  // namespace wordgraph::detail::cli
