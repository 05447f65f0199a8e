#include "commands/command.hpp"
#include "graph/graph_plan.hpp"

namespace wordgraph::detail {
namespace {

enum class Distribution { steps, degree, component_size, letter };

constexpr std::array<Named<Distribution>, 4> distribution_names = {
    {{"steps", Distribution::steps},
     {"degree", Distribution::degree},
     {"component-size", Distribution::component_size},
     {"letter", Distribution::letter}}};

class HistogramRequest : public Request {
 public:
  // Two for each Distribution, but that letters share "words".
  static inline const Columns columns{
      {"steps", integer, "The length of a shortest ladder."},
      {"pairs", integer, "The unordered pairs of words that far apart."},
      {"degree", integer, "A number of neighbours."},
      {"words", integer, "The words that have so many, or that hold the letter."},
      {"size", integer, "A number of words."},
      {"components", integer, "The components that have so many."},
      {"letter", text, "A letter or phoneme."}};

  HistogramRequest() {
    options = {Option::choice("of", of_, distribution_names, "What to count by."), begin_option(begin_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    if (of_ == Distribution::letter) return add_letters(front.plan({begin_}).list, sink);
    const WordGraph& graph = front.graph({begin_});
    if (of_ == Distribution::degree) return add_counts(degree_histogram(graph), sink);
    if (of_ == Distribution::component_size) return add_counts(component_size_histogram(graph), sink);
    const std::vector<std::uint64_t> pairs = distance_histogram(graph, front.progress("distances"));
    return add_counts(pairs, sink);
  }

 private:
  static Outcome add_letters(const WordList& list, Sink& sink) {
    sink.start_table({columns.back(), columns[3]});
    for (const auto& [letter, words] : letter_histogram(list)) sink.add({letter, words});
    sink.finish();
    return {};
  }

  template <class Count>
  Outcome add_counts(const std::vector<Count>& counts, Sink& sink) const {
    const auto first = 2 * static_cast<std::size_t>(of_);
    sink.start_table({columns[first], columns[first + 1]});
    for (std::size_t value = 0; value < counts.size(); ++value) {
      if (counts[value] > 0) sink.add({value, counts[value]});
    }
    sink.finish();
    return {};
  }

  Distribution of_ = Distribution::steps;
  std::optional<std::string> begin_;
};

}  // namespace

Command histogram_command() {
  return {.name = "histogram",
          .summary = "Count pairs by steps, words by degree or letter, or components by size.",
          .description =
              "Gives the exact number of unordered pairs whose shortest ladder has 1, 2, 3... steps, or the "
              "distribution that --of names.",
          .example = "wordgraph histogram --length 4",
          .make = new_request<HistogramRequest>,
          .columns = HistogramRequest::columns};
}

}  // namespace wordgraph::detail
