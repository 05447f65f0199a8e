#include "commands/command.hpp"

namespace wordgraph::detail {
namespace {

class ComponentsRequest : public Request {
 public:
  static inline const Columns columns{
      {"component", integer, "Its number, from 1 for the largest."},
      {"length", integer, "That of its words; missing if a move changes length."},
      {"size", integer, "Its words."},
      {"edges", integer, "Its pairs of words that are one move apart."},
      {"radius", integer, "The fewest steps in which one of its words reaches all."},
      {"diameter", integer, "The most steps between two of its words."},
      {"first_word", text, "Alphabetically."}};

  ComponentsRequest() {
    options = {Option::whole("min-size", min_size_, "Only components of at least N words."),
               begin_option(begin_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({begin_});
    const std::vector<Component> found = components(graph, min_size_, front.progress("eccentricities"));
    sink.start_table(columns);
    for (const Component& c : found)
      sink.add({c.number, c.length, c.size, c.edges, c.radius, c.diameter, graph.word(c.first_word)});
    sink.finish();
    return {};
  }

 private:
  std::size_t min_size_ = 1;
  std::optional<std::string> begin_;
};

}  // namespace

Command components_command() {
  return {.name = "components",
          .summary = "List the groups of words that ladders join.",
          .description = "Gives a row for each connected component, largest first.",
          .example = "wordgraph components --length 5 --min-size 10",
          .make = new_request<ComponentsRequest>,
          .columns = ComponentsRequest::columns};
}

}  // namespace wordgraph::detail
