#include "commands/command.hpp"
#include "commands/results/measure_rows.hpp"

namespace wordgraph::detail {
namespace {

void announce_unmeasured(FrontEnd& front, const Subjects& subjects) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < subjects.size(); ++row) {
    if (subjects.id(row) == no_vertex) front.explain_if_removed(subjects.data.list, subjects.name(row));
    if (!subjects.length(row)) rows.push_back(row);
  }
  if (rows.empty()) return;
  const bool sounds = Access::data(subjects.data.list).sounds.has_value();
  front.notice(counted(rows.size(), "row") + " could not be measured, first row " + with_commas(rows[0] + 1) +
               ", " + in_quotes(subjects.name(rows[0])) +
               (sounds ? "; a word that the dictionary lacks needs its phonemes between slashes"
                       : "; a word has 1 to 1,000 letters, and no broken bytes"));
}

// "family" and "family(2)" are one word to a listener, yet neighbours.
void announce_own_neighbors(FrontEnd& front, const Subjects& subjects) {
  const std::optional<Sounds>& sounds = Access::data(subjects.data.list).sounds;
  std::size_t count = 0;
  std::string example;
  std::vector<WordId> around;
  for (std::size_t row = 0; sounds && row < subjects.size(); ++row) {
    const std::vector<std::string> variants =
        variants_of(*sounds, std::string(without_variant(subjects.name(row))));
    around.clear();
    if (variants.size() < 2 || !subjects.neighbors(row, subjects.data, around)) continue;
    const auto other = std::find_if(variants.begin(), variants.end(), [&](const std::string& name) {
      return std::find(around.begin(), around.end(), subjects.data.words.find(name)) != around.end();
    });
    if (other != variants.end() && count++ == 0)
      example = in_quotes(subjects.name(row)) + " has " + in_quotes(*other);
  }
  if (count == 0) return;
  front.notice("in " + counted(count, "row") +
               ", another pronunciation of the word counts as its neighbour: " + example + "; " +
               option("first-variant") + " keeps one for each spelling");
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
    const WordGraph& graph = front.graph();
    const Subjects subjects =
        words_.is_given
            ? Subjects(graph, words_.read(front, graph.list(), {.asked = column_, .keeps_empty_rows = true}))
            : Subjects(graph, graph.ids());
    announce_unmeasured(front, subjects);
    announce_own_neighbors(front, subjects);
    tabulate_measures(front, subjects, names_, is_given(names_), measure_, sink);
    return {};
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
