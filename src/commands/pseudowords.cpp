#include "commands/command.hpp"
#include "words/filters.hpp"

namespace wordgraph::detail {
namespace {

// A pronouncing dictionary gives its own sounds, which the list may lack.
std::vector<std::string> read_excluded(FrontEnd& front, const WordList& list, const Source& source) {
  if (!source.is_given) return {};
  const WordList other = source.read_list(front, list, Filtered::no);
  const ListData& data = Access::data(other);
  if (Access::data(list).sounds && !data.sounds && other.size() > 0)
    throw Failure(option("not-in") +
                  " needs a pronouncing dictionary here, since the pseudowords are sounds");
  std::vector<std::string> words;
  for (std::size_t index = 0; index < other.size(); ++index)
    words.emplace_back(data.sounds ? '/' + other.sounds_of(other[index]) + '/' : std::string(other[index]));
  for (const WordPool& names : data.names) {
    for (std::uint32_t index = 0; index < names.size(); ++index) words.emplace_back(names[index]);
  }
  return words;
}

void announce_unmatched(FrontEnd& front, const WordList& list, const std::vector<Pseudoword>& rows,
                        bool matches, std::size_t order) {
  const auto is_unmatched = [](const Pseudoword& row) { return row.word.empty(); };
  const auto first = std::find_if(rows.begin(), rows.end(), is_unmatched);
  if (first == rows.end()) return;
  const std::size_t length = list.length_of(first->stimulus);
  Message cure = "a lower " + option("order") + " gives more strings";
  if (matches && order < longest_length(Access::data(list)))
    cure = "try another " + option("seed") + ", or " + option("match") + " fewer measures";
  if (length == 0 || length > max_letters) {
    cure = Access::data(list).sounds ? "a word that the dictionary lacks needs its phonemes between slashes"
                                     : "a word has 1 to 1,000 letters";
  } else if (!wanted_lengths(Access::data(list))[length]) {
    cure = option("length") + " leaves out the real words of its length";
  }
  front.notice("found no pseudoword for " +
               counted(static_cast<std::size_t>(std::count_if(first, rows.end(), is_unmatched)), "row") +
               ", first for " + in_quotes(first->stimulus) + "; " + cure);
}

class PseudowordsRequest : public Request {
 public:
  static inline const Columns columns{
      {"stimulus", text, "The word that was asked for."},
      {"pseudoword", text, "A string that is no word; missing, as the rest are, if none matched."},
      {"length", integer, "The letters of both."},
      {"n", integer, "The words one substitution from the pseudoword."},
      {"old20", real, "Its mean Levenshtein distance to the 20 nearest words."}};

  PseudowordsRequest() {
    options = {
        Option::words("words", stimuli_).operand(),
        targets_option(stimuli_),
        target_column_option(column_),
        Option::whole("count", pseudowords_.count, "How many for each stimulus.").shown_as("K").at_least(1),
        Option::list("match", match_, {"n", "old20", "none"},
                     "What must be like the stimulus's: n within 1, and old20 within 0.15."),
        Option::file("not-in", OptionType::word_file, excluded_,
                     "More real words, which no pseudoword may be.")
            .repeatable()};
    options.push_back(allow_offensive_option(pseudowords_.allow_offensive));
    add_chance_options(options, pseudowords_.chance);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const override {
    if (!stimuli_.is_given)
      throw Failure("pseudowords needs stimuli; name some words, or give " + option("targets"));
    if (matches("none") && match_.size() > 1) throw Failure(option("match", "none") + " stands alone");
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph();
    const std::vector<std::string> stimuli =
        stimuli_.read(front, graph.list(), {.asked = column_, .keeps_empty_rows = true});
    PseudowordOptions how = pseudowords_;
    how.match_n = matches("n");
    how.match_old20 = matches("old20");
    how.excluded = read_excluded(front, graph.list(), excluded_);
    how.chance.progress = front.progress("pseudowords");
    const std::vector<Pseudoword> found = pseudowords(graph, stimuli, how);
    how.chance.progress = {};
    announce_unmatched(front, graph.list(), found, !matches("none"), how.chance.order);
    std::vector<Outcome::Link> links;
    sink.start_table(columns);
    for (const Pseudoword& row : found) {
      sink.add({row.stimulus, row.word.empty() ? Cell() : Cell(row.word), row.length, row.n, row.old20});
      links.push_back({links.size() / how.count, links.size()});
    }
    sink.finish();
    return {.links = std::move(links)};
  }

 private:
  [[nodiscard]] bool matches(std::string_view name) const {
    return std::find(match_.begin(), match_.end(), name) != match_.end();
  }

  Source stimuli_;
  std::string column_;
  std::vector<std::string> match_{"n", "old20"};
  Source excluded_;
  PseudowordOptions pseudowords_;
};

}  // namespace

Command pseudowords_command() {
  return {
      .name = "pseudowords",
      .summary = "Make non-words that match stimuli.",
      .description =
          "Gives pseudowords for each WORD and each target, in order, of the stimulus's length and with the "
          "list's letter sequences. None comes twice, is in the list's file or is spelled as an offensive "
          "word.",
      .example = "wordgraph pseudowords cold window --count 3",
      .make = new_request<PseudowordsRequest>,
      .columns = PseudowordsRequest::columns};
}

}  // namespace wordgraph::detail
