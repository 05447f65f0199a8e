#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class ConnectionText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    out << style.bold(joined(shape().aside("ends").words(), " → ")) << ": ";
    if (facts["steps"].is_missing()) {
      out << session.arguments.command.if_none << '\n';
      return;
    }
    const Cell::Words added = facts["added"].words();
    out << counted(facts["steps"].integer(), "step") << ", "
        << (added.empty() ? "no word" : counted(added.size(), "word")) << " added\n";
    write_ladder(out, style, *shape().rungs, facts["ladder"].words(), added);
  }
};

}  // namespace

std::unique_ptr<Sink> connect_view(Session& session) {
  return std::make_unique<ConnectionText>(session);
}

}  // namespace wordgraph::detail::cli
