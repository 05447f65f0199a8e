#include "views/ladder_text.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class ConnectionText : public TextView {
  using TextView::TextView;

  void on_start(const Row& facts) override {
    const WordList list = session.given_plan().list;
    const std::vector<std::string>& ends = session.arguments.operands;
    out << style.bold(list.normalize(ends[0]) + " → " + list.normalize(ends[1])) << ": ";
    if (facts["steps"].is_missing()) {
      out << why_not("connect") << '\n';
      return;
    }
    const Cell::Words added = facts["added"].words();
    out << counted(facts["steps"].integer(), "step") << ", "
        << (added.empty() ? "no word" : counted(added.size(), "word")) << " added\n";
    write_ladder(session, facts["ladder"].words(), added);
  }
};

}  // namespace

std::unique_ptr<Sink> connect_view(Session& session) {
  return std::make_unique<ConnectionText>(session);
}

}  // namespace wordgraph::detail::cli
