#include "ladders/puzzles/vocabulary.hpp"

#include "words/builtin/english.hpp"
#include "words/filters.hpp"
#include "words/missing_words.hpp"
#include "words/strangeness.hpp"

namespace wordgraph::detail {
namespace {

using Names = std::map<WordId, std::string>;

// With sounds, a spelling stands for all its pronunciations.
std::vector<bool> marks_of(const GraphData& graph, const std::vector<std::string>& words, Names& names) {
  const std::optional<Sounds>& sounds = Access::data(graph.list).sounds;
  std::vector<bool> marks(graph.words.size());
  for (const std::string& typed : words) {
    const std::string word = graph.list.normalize(typed);
    for (const std::string& name : sounds ? variants_of(*sounds, word) : std::vector{word}) {
      const std::optional<WordId> id = graph.words.find(name);
      if (id) marks[*id] = true;
      if (id && sounds) names[*id] = name;
    }
  }
  return marks;
}

std::vector<bool> common_words(const GraphData& graph, const PuzzleOptions& options, Names& names) {
  check_common_words(options.common.has_value(), options);
  const ListData& own = Access::data(graph.list);
  const WordList source = options.common_builtin ? builtin_words() : options.common.value_or(graph.list);
  const ListData& list = Access::data(source);
  if (options.common_top && !list.ranked) require_ranks(own, option("common-top"));
  const bool goes_by_level = list.has_levels && !options.common && !options.common_top;
  const std::vector<bool> top = options.common_top && list.ranked
                                    ? commonest_words(list.words, *options.common_top)
                                    : std::vector<bool>(list.words.size(), true);
  std::vector<bool> common(graph.words.size());
  for (std::uint32_t index = 0; index < top.size(); ++index) {
    const std::uint32_t place = list.words.places[index];
    if (!top[index] || (goes_by_level && level_of(place) > common_level)) continue;
    if (&list == &own) {
      common[graph.words.id_at(index)] = true;
    } else if (const auto id = graph.words.find(graph.list.normalize(list.words[index]))) {
      const auto known = common[*id] && own.sounds ? find_word(list.words, names[*id]) : std::nullopt;
      if (own.sounds && (!known || list.words.commonness(index) > list.words.commonness(*known)))
        names[*id] = list.words[index];
      common[*id] = true;
    }
  }
  if (!options.common_top || list.ranked) return common;
  // A class's list is often alphabetical, so the main list ranks its words.
  std::size_t met = 0;
  for (const std::uint32_t index : by_commonness(own.words)) {
    const WordId id = graph.words.id_at(index);
    common[id] = common[id] && ++met <= *options.common_top;
  }
  return common;
}

}  // namespace

void check_common_words(bool has_list, const PuzzleOptions& options) {
  if (has_list && options.common_builtin)
    throw Failure(option("common") + " and " + option("common-builtin") + " exclude each other; give one");
}

PuzzleOptions as_puzzle_options(const WordChoice& choice, std::uint64_t seed) {
  return {.seed = seed,
          .common = choice.common,
          .common_top = choice.common_top,
          .hidden = choice.hidden,
          .common_builtin = choice.common_builtin,
          .allow_offensive = choice.allow_offensive};
}

WordChoice as_word_choice(const PuzzleOptions& options) {
  return {options.common, options.common_top, options.common_builtin, options.hidden,
          options.allow_offensive};
}

Message Vocabulary::why_not_shown(const GraphData& graph, WordId id, bool as_end) const {
  const std::string word = in_quotes(graph.words[id]);
  if (hidden[id]) return word + " is hidden by " + option("hide");
  if (as_end && has_own_ends) return word + " is not among the " + option("ends");
  if (fitness[id] != Fitness::fit && (as_end || fitness[id] == Fitness::offensive))
    return word + (fitness[id] == Fitness::grim ? " is too grim for an end" : " may offend") +
           ", and needs " + option("allow-offensive");
  return word + " is not among the common words, which " + option("common") + " or " + option("common-top") +
         " chooses";
}

Vocabulary::Vocabulary(const GraphData& graph, const PuzzleOptions& options, Ends fixing)
    : begin(fixing == Ends::free ? std::nullopt : graph.words.begin()),
      fitness(graph.words.size(), Fitness::fit),
      has_own_ends(options.ends.has_value()) {
  rungs = common_words(graph, options, names);
  ends = options.ends ? marks_of(graph, *options.ends, names) : rungs;
  if (options.target) {
    if (!graph.list.contains(*options.target))
      throw Failure("no puzzle can end there: " + why_missing(graph.list, *options.target));
    target = graph.words.find(graph.list.normalize(*options.target));
    names[*target] = graph.list.normalize(*options.target);
  }
  if (begin) names[*begin] = graph.list.normalize(*graph.options.begin);
  Names unshown;
  hidden = marks_of(graph, options.hidden, unshown);
  for (const std::optional<WordId> fixed : {begin, target}) {
    if (!fixed || !hidden[*fixed]) continue;
    throw Failure(in_quotes(graph.words[*fixed]) + " was asked for as an end, so " + option("hide") +
                  " cannot hide it; take it out of that list");
  }
  if (begin && target) {
    ends.assign(ends.size(), false);
    ends[*target] = true;
  }
  Strangeness judge(graph.list);
  for (WordId id = 0; id < hidden.size(); ++id) {
    if (!options.allow_offensive && (rungs[id] || ends[id])) {
      const auto named = names.find(id);
      fitness[id] =
          judge.fitness(named == names.end() ? graph.words[id] : named->second, graph.words.length(id));
    }
    const bool is_named = has_own_ends || (begin && id == target);
    if (hidden[id] || fitness[id] == Fitness::offensive) rungs[id] = false;
    if (hidden[id] || (fitness[id] != Fitness::fit && !is_named)) ends[id] = false;
  }
}

}  // namespace wordgraph::detail
