#pragma once

#include <memory>

#include "session.hpp"

namespace wordgraph::detail::cli {

// A command's own way to show its result to people. It knows only the rows, with their shape and its asides.
class TextView : public Sink {
 public:
  explicit TextView(Session& owner) : session(owner), out(owner.out), style(owner.style) {}

 protected:
  Session& session;
  Output& out;
  const Style& style;
};

// The command's own, or else a plain table.
std::unique_ptr<Sink> text_view(Session& session);

}  // namespace wordgraph::detail::cli
