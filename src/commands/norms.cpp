#include "commands/options/stimuli.hpp"
#include "commands/results/measure_rows.hpp"

namespace wordgraph::detail {
namespace {

void announce_unmeasured(FrontEnd& front, const Subjects& subjects) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    if (subjects.id(row) == no_vertex) front.explain_if_removed(subjects.data.list, subjects.name(row));
    if (!subjects.length(row) && !subjects.name(row).empty()) rows.push_back(row);
  }
  if (rows.empty()) return;
  const bool sounds = Access::data(subjects.data.list).sounds.has_value();
  front.notice(counted(rows.size(), "row") + " could not be measured, first row " + with_commas(rows[0] + 1) +
               ", " + in_quotes(subjects.name(rows[0])) +
               (sounds ? "; a word that the dictionary lacks needs its phonemes between slashes"
                       : "; a word has 1 to 1,000 letters, and no broken bytes"));
}

class NormsRequest : public Request {
 public:
  NormsRequest() {
    options = {Option::words("words", words_).operand(), targets_option(words_),
               target_column_option(column_),
               Option::list("columns", names_, names_in(measures()), "The columns.")};
    add_measure_options(options, measure_);
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& picked = front.graph({.all_lengths = span_lengths(names_), .all_neighbors = true});
    const WordGraph& graph = with_all_lengths(picked);
    const Stimuli stimuli(front, picked.list(), words_, column_);
    const Subjects subjects =
        words_.is_given ? Subjects(graph, stimuli.words) : Subjects(picked, picked.ids()).within(graph);
    announce_unmeasured(front, subjects);
    tabulate_measures(front, subjects, names_, is_given(names_), measure_, sink);
    return {.links = words_.is_given ? std::optional(stimuli.links(1)) : std::nullopt};
  }

 private:
  Source words_;
  std::string column_;
  std::vector<std::string> names_{"word",      "listed", "length", "frequency",          "degree",
                                  "n",         "spread", "old20",  "neighbor_frequency", "higher_neighbors",
                                  "clustering"};
  MeasureOptions measure_;
};

}  // namespace

Command norms_command() {
  return {.name = "norms",
          .summary = "Measure stimuli, pseudowords too, in their order.",
          .description =
              "Gives a row for each WORD and each target, in that order and with repeats, or else for every "
              "word. One that is not listed is measured by itself against the list.",
          .example = "wordgraph norms cold blick --columns word,listed,n,old20",
          .make = new_request<NormsRequest>,
          .columns = measure_columns()};
}

}  // namespace wordgraph::detail
