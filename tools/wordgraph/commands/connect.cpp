#include "ladder_text.hpp"
#include "tables/puzzle_tables.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

constexpr const char* no_ladder = "no ladder, even with the extra words";

class ConnectionText : public TextView {
 public:
  using TextView::TextView;

  std::optional<WordList> both_lists;

 private:
  void on_start(const Row& facts) override {
    const WordList list = session.given_plan().list;
    const std::vector<std::string>& ends = session.arguments.operands();
    out << style.bold(list.normalize(ends[0]) + " → " + list.normalize(ends[1])) << ": ";
    if (facts["steps"].is_missing()) {
      out << no_ladder << '\n';
      return;
    }
    const Cell::Words added = facts["added"].words();
    out << counted(facts["steps"].integer(), "step") << ", "
        << (added.empty() ? "no word" : counted(added.size(), "word")) << " added\n";
    write_ladder(session, facts["ladder"].words(), added, both_lists);
  }
};

ExitStatus run_connect(Session& session) {
  const std::optional<std::string> file = session.arguments.text("extra");
  if (!file) throw Failure("connect needs --extra FILE, the list that words may be taken from");
  const std::vector<std::string>& ends = session.arguments.operands();
  ConnectionText text(session);
  const ConnectRequest request{ends[0], ends[1], *file,
                               [&](const WordList& both) { text.both_lists = both; }};
  return session.conclude(connect_table(session, request, session.sink(text)), no_ladder);
}

}  // namespace

Command connect_command() {
  return {"connect",
          "BEGIN TARGET",
          2,
          2,
          "Find the fewest words to admit so that a ladder exists.",
          "Takes as few words as possible from a second list, and gives the shortest ladder with that many. "
          "Exits with 1 if even all of them do not help.",
          "wordgraph connect cold warm --top 1000 --extra /usr/share/dict/words",
          {{"extra", "FILE", "The list that words may be taken from. Required."}, format_option()},
          run_connect};
}

}  // namespace wordgraph::detail::cli
