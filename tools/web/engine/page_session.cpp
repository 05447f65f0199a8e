#include "page_session.hpp"

#include <chrono>

#include "graph/graph_data.hpp"
#include "support/progress.hpp"

namespace wordgraph::detail::web {

const WordList& PageSession::hold_list(const ListSettings& settings, const Json& source) {
  if (held_ && held_->source == source) return held_->list;
  held_.reset();
  const ProgressScope shown(progress("reading"));
  return held_.emplace(HeldList{source, settings.read(settings.read_options()), settings.build_options()})
      .list;
}

Progress PageSession::progress(std::string label, std::string afterwards) {
  using Clock = std::chrono::steady_clock;
  return [label = std::move(label), afterwards = std::move(afterwards),
          due = Clock::now()](double done) mutable {
    if (done >= 1 && !afterwards.empty()) return send_event("progress", {{"label", afterwards}});
    if (Clock::now() < due) return;
    due = Clock::now() + std::chrono::milliseconds(100);
    send_event("progress", {{"label", label}, {"done", done}});
  };
}

const GraphPlan& PageSession::provide_plan(const GraphNeed& need) {
  BuildOptions build = held_.value().build;
  build.begin = need.begin;
  return plan_.emplace(held_.value().list, build);
}

const WordGraph& PageSession::provide_graph() {
  const ProgressScope shown(progress("building the graph"));
  const GraphPlan& wanted = plan_.value();
  if (wanted.words.unlisted_begin()) return graph_.emplace(build_graph(wanted.list, wanted.options));
  HeldList& held = held_.value();
  if (!held.graph) held.graph = build_graph(held.list, held.build);
  return wanted.options.begin ? graph_.emplace(with_begin_word(*held.graph, *wanted.options.begin))
                              : *held.graph;
}

}  // namespace wordgraph::detail::web
