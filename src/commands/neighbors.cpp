#include "commands/command.hpp"

namespace wordgraph::detail {
namespace {

class NeighborsRequest : public Request {
 public:
  static inline const Columns columns{{"word", text, "A word that was asked about."},
                                      {"neighbor", text, "A listed word one move from it."}};

  NeighborsRequest() { options = {Option::words("words", words_).operand().required()}; }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({.starts = words_.words});
    const std::vector<std::string> asked = words_.read(front, graph.list());
    std::vector<Outcome::Link> links;
    sink.start({.columns = columns, .asides = {{"asked", asked}}}, {});
    for (std::size_t at = 0; at < asked.size(); ++at) {
      front.explain_if_removed(graph.list(), asked[at]);
      for (const std::string& neighbor : neighbors(graph, asked[at])) {
        sink.add({asked[at], neighbor});
        links.push_back({at, links.size()});
      }
    }
    sink.finish();
    return {.links = std::move(links)};
  }

 private:
  Source words_;
};

}  // namespace

Command neighbors_command() {
  return {
      .name = "neighbors",
      .summary = "List the words one move away.",
      .description =
          "Gives a row for each listed word that is one move from a WORD. A WORD need not be in the list.",
      .example = "wordgraph neighbors cold",
      .make = new_request<NeighborsRequest>,
      .columns = NeighborsRequest::columns};
}

}  // namespace wordgraph::detail
