#include "commands/command.hpp"
#include "commands/options/typed_text.hpp"
#include "commands/puzzle/setters_lists.hpp"
#include "words/allowed_letters.hpp"

namespace wordgraph::detail {
namespace {

// A mistyped letter would otherwise pass for a contrast that the language lacks.
void announce_unknown_letters(FrontEnd& front, const WordList& list, const EdgeOptions& options) {
  const auto known = letter_histogram(list);
  for (const auto& [first, second] : options.contrasts) {
    for (const std::string& typed : {first, second}) {
      const std::vector<std::string> letters =
          letters_typed_as(Access::data(list), typed, option("contrast"));
      const auto is_meant = [&](const auto& entry) {
        return std::find(letters.begin(), letters.end(), entry.first) != letters.end();
      };
      if (std::any_of(known.begin(), known.end(), is_meant)) continue;
      return front.notice("no word has the " + std::string(letter_name(Access::data(list))) + ' ' +
                          in_quotes(typed) + known_phonemes(Access::data(list)));
    }
  }
}

class EdgesRequest : public Request {
 public:
  static inline const Columns columns{
      {"word", text, "One end of the edge."},
      {"other", text, "Its other end."},
      {"move", text, "The move that joins them."},
      {"position", integer, "The first at which they differ, from 1; missing for an anagram."},
      {"letter", text, "What the word has there: two letters for a swap, and none if the other adds one."},
      {"other_letter", text, "The same of the other."}};

  EdgesRequest() {
    options = {
        Option::words("contrast", contrasts_,
                      "Only the substitutions between two letters joined by a comma, with the first in word.")
            .shown_as("A,B")
            .with_commas(),
        Option::column("position", position_, "Only the edges at this position; last is the longer word's.")
            .shown_as("first|last|N"),
        begin_option(begin_)};
    lists_.add_word_options(options);
  }

  void check(const ReadOptions& /*read*/, const BuildOptions& build) const override {
    lists_.check();
    if (!chosen().contrasts.empty() &&
        std::find(build.moves.begin(), build.moves.end(), Move::substitute) == build.moves.end())
      throw Failure(option("contrast") + " keeps substitutions, so it needs substitute among the " +
                    option("moves"));
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    const WordGraph& graph = front.graph({begin_});
    EdgeOptions how = chosen();
    if (!how.contrasts.empty()) announce_unknown_letters(front, graph.list(), how);
    std::vector<std::string> names;  // None if all words are shown as they are listed.
    if (lists_.chooses_words()) names = lesson_names(graph, as_word_choice(lists_.read(front, graph.list())));
    const auto name_of = [&](WordId id) {
      return names.empty() ? graph.word(id) : std::string_view(names[id]);
    };
    sink.start_table(columns);
    how.progress = front.progress("edges");
    for_each_edge(graph, how, [&](const EdgeChange& edge) {
      if (name_of(edge.word).empty() || name_of(edge.other).empty()) return;
      sink.add({name_of(edge.word), name_of(edge.other), to_string(edge.move), edge.position,
                Cell::unless_empty(edge.letter), Cell::unless_empty(edge.other_letter)});
    });
    how.progress = {};
    sink.finish();
    return {};
  }

 private:
  [[nodiscard]] EdgeOptions chosen() const {
    const std::string position = folded(printable(position_));
    EdgeOptions how{.at_last = position == "last"};
    for (const std::string& two : contrasts_) {
      std::size_t comma = two.find(',', 1);
      if (comma == std::string::npos) comma = two.find_first_of(two.starts_with('/') ? " " : " /", 1);
      if (comma == std::string::npos || comma + 1 == two.size() ||
          two.find(',', comma + 2) != std::string::npos)
        throw Failure(option("contrast") + " takes two letters joined by a comma, such as 'p,b', not " +
                      in_quotes(two));
      how.contrasts.emplace_back(two.substr(0, comma), two.substr(comma + 1));
    }
    if (!is_given(position_) || how.at_last) return how;
    const std::uint64_t number = position == "first" ? 1 : parse_whole_number(position).value_or(0);
    how.position = static_cast<std::size_t>(std::min<std::uint64_t>(number, SIZE_MAX));
    if (number == 0)
      throw Failure(option("position") + " takes first, last or a number from 1, not " +
                    in_quotes(position_));
    return how;
  }

  std::vector<std::string> contrasts_;
  std::string position_;
  std::optional<std::string> begin_;
  SettersLists lists_;
};

}  // namespace

Command edges_command() {
  return {.name = "edges",
          .summary = "List minimal pairs and other edges, with what each changes.",
          .description =
              "Gives each edge once, alphabetically, with its move, its position and the letters that differ "
              "there. With common words, both are familiar, and neither is offensive or grim.",
          .example = "wordgraph edges --sounds --contrast k,t --position first --common-builtin",
          .make = new_request<EdgesRequest>,
          .columns = EdgesRequest::columns};
}

}  // namespace wordgraph::detail
