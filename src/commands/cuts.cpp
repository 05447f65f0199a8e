#include "commands/command.hpp"

namespace wordgraph::detail {
namespace {

class CutsRequest : public Request {
 public:
  static inline const Columns columns{
      {"word", text, "The word to remove, or the first end of the edge."},
      {"other", text, "With --bridges, its other end."},
      {"cut_off", integer, "The words that are then cut off from the largest piece."}};

  CutsRequest() {
    options = {
        Option::flag("bridges", bridges_, "List such edges instead, with the size of the smaller side."),
        begin_option(begin_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({begin_});
    if (bridges_) {
      sink.start_table(columns);
      for (const Bridge& bridge : bridges(graph))
        sink.add({graph.word(bridge.word), graph.word(bridge.other), bridge.cut_off});
    } else {
      sink.start_table({columns.front(), columns.back()});
      for (const CutWord& cut : cut_words(graph)) sink.add({graph.word(cut.word), cut.cut_off});
    }
    sink.finish();
    return {};
  }

 private:
  bool bridges_ = false;
  std::optional<std::string> begin_;
};

}  // namespace

Command cuts_command() {
  return {.name = "cuts",
          .summary = "List the words or steps that hold a component together.",
          .description =
              "Gives the words whose removal splits a component, and how many other words are then cut off "
              "from its largest piece, greatest first.",
          .example = "wordgraph cuts --length 4",
          .make = new_request<CutsRequest>,
          .columns = CutsRequest::columns};
}

}  // namespace wordgraph::detail
