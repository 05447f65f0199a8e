#pragma once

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

}  // namespace wordgraph::detail::cli
