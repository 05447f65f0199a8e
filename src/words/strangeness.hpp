#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string_view>

#include "words/builtin/unfit_words.hpp"
#include "words/english_lengths.hpp"
#include "words/ranks.hpp"

namespace wordgraph::detail {

constexpr int strangest = 3;

// The greater, the sooner a word is shown to people.
struct Familiarity {
  bool is_inoffensive = true;
  int ease = 0;  // Its strangeness, negated.
  Commonness commonness{};
  Fitness fitness = Fitness::fit;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0.
  std::partial_ordering operator<=>(const Familiarity&) const = default;
};

// By the built-in list alone.
int strangeness_in_english(std::string_view word);
bool looks_inflected(std::string_view word);

// What a word costs an answer, a chain or a hint that passes through it. Any way without a grim word costs
// less than one with it, and any way without an offensive word less than `barred_rung`.
std::int64_t rung_penalty(int strangeness, Fitness fitness, std::string_view name);
constexpr int unfit_penalty = 5000;
constexpr std::int64_t barred_rung = std::int64_t{1} << 32U;

// How a list's words strike a reader. No filter and no word of another length changes that.
class Strangeness {
 public:
  // Both lists must outlive it.
  explicit Strangeness(const WordList& list, const std::optional<WordList>& common = {});

  // If not, all words are 0.
  bool is_known();
  // From 0 for an everyday word to `strangest`.
  int of(std::string_view word, std::size_t length);
  // The one rule for what games and sheets may show.
  Fitness fitness(std::string_view word, std::size_t length);
  // The order of an alphabetical list tells nothing, so there the built-in list's serves, if any does.
  Familiarity familiarity(std::string_view word, std::size_t length, Commonness in_list);

 private:
  int by_rank(std::string_view word);
  Fitness fitness_of_spelling(std::string_view word, std::size_t length);

  const ListData& list_;
  UnfitWords unfit_;
  EnglishLengths english_;
  const ListData* ranking_ = nullptr;  // The list whose order tells common words from rare ones.
  std::map<std::size_t, Ranks> ranks_by_length_;
};

}  // namespace wordgraph::detail
