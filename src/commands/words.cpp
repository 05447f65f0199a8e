#include <algorithm>

#include "commands/command.hpp"
#include "commands/results/measure_rows.hpp"

namespace wordgraph::detail {
namespace {

class WordsRequest : public Request {
 public:
  WordsRequest() {
    options = {Option::words("words", words_).operand(),
               Option::list("columns", names_, names_in(measures()), "The columns."), begin_option(begin_)};
    add_measure_options(options, measure_);
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    if (!words_.is_given && names_ == std::vector<std::string>{"word"})
      return list_words(front.plan({begin_}), sink);
    const WordGraph& graph = front.graph({.begin = begin_, .all_lengths = span_lengths(names_)});
    const std::vector<std::string> asked = words_.read(front, graph.list());
    for (const std::string& word : asked) required_word(graph, word);
    std::vector<std::string> rows = asked;
    std::sort(rows.begin(), rows.end());
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    tabulate_measures(front, words_.is_given ? Subjects(graph, rows) : Subjects(graph, graph.ids()), names_,
                      is_given(names_), measure_, sink);
    std::vector<Outcome::Link> links(asked.size());
    for (std::size_t at = 0; at < asked.size(); ++at)
      links[at] = {
          at, static_cast<std::size_t>(std::lower_bound(rows.begin(), rows.end(), asked[at]) - rows.begin())};
    return {.links = std::move(links)};
  }

 private:
  // The way to save a list, which must work even where its graph would have too many edges.
  static Outcome list_words(const GraphPlan& plan, Sink& sink) {
    sink.start_table({{"word", text}});
    for (WordId id = 0; id < plan.words.size(); ++id) sink.add({plan.words[id]});
    sink.finish();
    return {};
  }

  Source words_;
  std::vector<std::string> names_{"word", "length", "degree", "component", "component_size", "eccentricity"};
  MeasureOptions measure_;
  std::optional<std::string> begin_;
};

}  // namespace

Command words_command() {
  return {.name = "words",
          .summary = "Tabulate measures for each word.",
          .description =
              "Gives a row for each WORD, or for every word, alphabetically. Only the columns that are asked "
              "for are computed, and only on the components of those words.",
          .example = "wordgraph words cold warm --columns word,degree,closeness,betweenness",
          .make = new_request<WordsRequest>,
          .columns = measure_columns()};
}

}  // namespace wordgraph::detail
