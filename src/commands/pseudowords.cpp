#include "commands/options/stimuli.hpp"
#include "words/real_words.hpp"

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
  }
  front.notice("found no pseudoword for " +
               counted(static_cast<std::size_t>(std::count_if(first, rows.end(), is_unmatched)), "row") +
               ", first for " + in_quotes(first->stimulus) + "; " + cure);
}

// The list may be a small part of its language, and nothing else is known of that.
void announce_few_real_words(FrontEnd& front, const WordList& list, const std::vector<std::string>& stimuli) {
  std::set<std::size_t> lengths;
  for (const std::string& word : stimuli) lengths.insert(list.length_of(word));
  lengths.erase(0);
  if (lengths.empty() || is_english_at(Access::data(list), std::vector(lengths.begin(), lengths.end())))
    return;
  front.notice("only the list's " + counted(list.size(), "word") +
               " and any others of its file were ruled out, so some of these may be real or rude; " +
               option("not-in") + " takes a full dictionary, such as a hunspell one with " +
               option("expand"));
}

class PseudowordsRequest : public Request {
 public:
  static inline const Columns columns{
      {"stimulus", text, "The word that was asked for."},
      {"pseudoword", text, "A string that is no word; missing, as the rest are, if none matched."},
      {"length", integer, "The letters of both."},
      {"n", integer, "The words one substitution from the pseudoword."},
      {"old20", real, "Its mean Levenshtein distance to the 20 nearest words."},
      {"degree", integer, "Its neighbours by the allowed moves."},
      {"shape", text, "C or V for each of its letters."}};

  PseudowordsRequest() {
    options = {
        Option::words("words", stimuli_).operand(),
        targets_option(stimuli_),
        target_column_option(column_),
        Option::whole("count", pseudowords_.count, "How many for each stimulus.").shown_as("K").at_least(1),
        Option::list("match", match_, {"degree", "shape", "n", "old20", "none"},
                     "What must be like the stimulus's: degree and n within 1, and old20 within 0.15."),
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
    const WordGraph& picked = front.graph({.all_lengths = true});
    const WordGraph& graph = with_all_lengths(picked);
    const Stimuli stimuli(front, picked.list(), stimuli_, column_);
    PseudowordOptions how = pseudowords_;
    how.match_degree = matches("degree");
    how.match_shape = matches("shape");
    how.match_n = matches("n");
    how.match_old20 = matches("old20");
    how.excluded = read_excluded(front, graph.list(), excluded_);
    how.chance.progress = front.progress("pseudowords");
    const std::vector<Pseudoword> found = pseudowords(graph, stimuli.words, how);
    how.chance.progress = {};
    announce_unmatched(front, graph.list(), found, !matches("none"),
                       how.chance.order.value_or(pseudoword_order));
    if (!excluded_.is_given) announce_few_real_words(front, graph.list(), stimuli.words);
    sink.start_table(columns);
    for (const Pseudoword& row : found)
      sink.add({row.stimulus, Cell::unless_empty(row.word), row.length, row.n, row.old20, row.degree,
                Cell::unless_empty(row.shape)});
    sink.finish();
    return {.links = stimuli.links(how.count)};
  }

 private:
  [[nodiscard]] bool matches(std::string_view name) const {
    return std::find(match_.begin(), match_.end(), name) != match_.end();
  }

  Source stimuli_;
  std::string column_;
  std::vector<std::string> match_{"degree", "old20", "shape"};
  Source excluded_;
  PseudowordOptions pseudowords_{.chance = {.order = pseudoword_order}};
};

}  // namespace

Command pseudowords_command() {
  return {
      .name = "pseudowords",
      .summary = "Make pseudowords: non-words that match stimuli.",
      .description =
          "Gives pseudowords for each WORD and each target, in order, of the stimulus's length and with the "
          "list's letter sequences. None comes twice, is in the list's file or is offensive, and for an "
          "English list none is in a large dictionary.",
      .example = "wordgraph pseudowords cold window --count 3",
      .make = new_request<PseudowordsRequest>,
      .columns = PseudowordsRequest::columns};
}

}  // namespace wordgraph::detail
