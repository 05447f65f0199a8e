// The model of Dautriche, Mahowald, Gibson, Christophe and Piantadosi (2017).
#include "analysis/chance/letter_model.hpp"

#include <numeric>
#include <tuple>

#include "support/cancel.hpp"
#include "support/hashing.hpp"
#include "support/message.hpp"
#include "support/slot_table.hpp"

namespace wordgraph::detail {
namespace {

// How often each letter follows each context of up to `memory` letters. A word's start counts as a letter.
class RunCounts {
 public:
  struct Context {
    std::uint32_t shorter;  // Without its first letter.
    std::uint32_t size;
  };
  struct Run {
    std::uint32_t context;
    std::uint32_t letter;
    std::uint32_t next;
    std::uint32_t shorter;  // Always an earlier run.
    std::uint32_t count;
  };

  static constexpr std::uint32_t empty = LetterModel::ended + 1;

  RunCounts(const SpelledList& words, std::size_t memory, std::size_t longest)
      : start(memory == 0 ? empty : empty + 1),
        memory_(memory),
        end_(static_cast<std::uint32_t>(words.letter_names().size())) {
    constexpr std::uint64_t most_bytes = 2'000'000'000;
    constexpr std::uint64_t bytes_of_a_run = 80;
    table_.reset(room_);
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      stop_if_cancelled();
      std::uint32_t context = start;
      for (const std::uint32_t letter : words[index]) context = count(context, letter);
      count(context, end_);
      if (std::uint64_t{contexts.size()} * (longest + 4) * sizeof(double) + runs.size() * bytes_of_a_run >
          most_bytes)
        throw Failure("a model of this list would take more than 2 GB; lower " + option("order") +
                      ", or leave out long words with " + option("length"));
    }
    for (std::size_t at = runs.size(); at-- > 0;) {
      if (runs[at].context != empty) runs[runs[at].shorter].count += runs[at].count;
    }
  }

  std::uint32_t start;
  std::vector<Context> contexts{{empty, 0}, {empty, 0}, {empty, 1}};
  std::vector<Run> runs;

 private:
  std::uint32_t count(std::uint32_t context, std::uint32_t letter) {
    Run& run = runs[run_of(context, letter)];
    ++run.count;
    return run.next;
  }

  std::uint32_t& slot_of(std::uint32_t context, std::uint32_t letter) {
    return table_.slot(scramble(std::uint64_t{context} << 32U | letter), [&](std::uint32_t other) {
      return runs[other].context == context && runs[other].letter == letter;
    });
  }

  std::uint32_t run_of(std::uint32_t context, std::uint32_t letter) {
    if (const std::uint32_t known = slot_of(context, letter); known != SlotTable::vacant) return known;
    const std::uint32_t shorter = context == empty ? 0 : run_of(contexts[context].shorter, letter);
    std::uint32_t next = letter == end_ ? LetterModel::ended : context == empty ? empty : runs[shorter].next;
    if (letter != end_ && contexts[context].size < memory_) {
      contexts.push_back({next, contexts[context].size + 1});
      next = static_cast<std::uint32_t>(contexts.size() - 1);
    }
    if (runs.size() == room_) {
      table_.reset(room_ *= 2);
      for (std::uint32_t at = 0; at < runs.size(); ++at) slot_of(runs[at].context, runs[at].letter) = at;
    }
    runs.push_back({context, letter, next, shorter, 0});
    return slot_of(context, letter) = static_cast<std::uint32_t>(runs.size() - 1);
  }

  std::size_t memory_;
  std::uint32_t end_;
  SlotTable table_;
  std::size_t room_ = 1024;
};

}  // namespace

LetterModel::LetterModel(const SpelledList& words, std::size_t order, double smoothing, std::size_t longest)
    : letters_(static_cast<std::uint32_t>(words.letter_names().size())) {
  RunCounts counts(words, std::max<std::size_t>(order, 1) - 1, longest);
  std::vector<RunCounts::Run>& runs = counts.runs;
  start_ = counts.start;
  first_steps_.resize(counts.contexts.size() + 1);
  std::vector<double> totals(states());
  for (RunCounts::Run& run : runs) {
    if (order == 0) run.count = 1;
    totals[run.context] += run.count;
    ++first_steps_[run.context + 1];
  }
  std::partial_sum(first_steps_.begin(), first_steps_.end(), first_steps_.begin());

  const double kinds = letters_ + 1;
  const auto added = [&](std::uint32_t state) { return state == RunCounts::empty ? 0 : smoothing; };
  // Of so many letters together, which were seen so often after a context.
  const auto chance = [&](std::uint32_t state, double seen, double letters) {
    return (seen + added(state) * letters) / (totals[state] + added(state) * kinds);
  };
  std::vector<std::uint32_t> sorted(runs.size());
  std::iota(sorted.begin(), sorted.end(), 0);
  std::ranges::sort(sorted, [&](std::uint32_t a, std::uint32_t b) {
    return std::tie(runs[a].context, runs[b].count, runs[a].letter) <
           std::tie(runs[b].context, runs[a].count, runs[b].letter);
  });
  steps_.reserve(runs.size());
  std::vector<std::uint32_t> places(runs.size());
  for (const std::uint32_t at : sorted) {
    places[at] = static_cast<std::uint32_t>(steps_.size());
    steps_.push_back({runs[at].letter, runs[at].next, chance(runs[at].context, runs[at].count, 1)});
  }
  if (smoothing == 0 || order < 2 || runs.empty()) return;

  backoffs_.resize(states());
  for (const std::uint32_t at : sorted) shorter_steps_.push_back(places[runs[at].shorter]);
  for (std::uint32_t state = RunCounts::empty + 1; state < states(); ++state) {
    const std::uint32_t shorter = counts.contexts[state].shorter;
    double seen_there = totals[shorter];
    for (std::uint32_t at = first_steps_[state]; at < first_steps_[state + 1]; ++at)
      seen_there -= runs[runs[sorted[at]].shorter].count;
    const double unseen = kinds - static_cast<double>(seen_steps(state).size());
    backoffs_[state] = {shorter,
                        unseen == 0 ? 0 : chance(state, 0, unseen) / chance(shorter, seen_there, unseen)};
  }
}

bool LetterModel::gives(Spelling word) const {
  std::uint32_t state = start_;
  const auto takes = [&](std::uint32_t letter) {
    const std::span<const Step> steps = seen_steps(state);
    const auto step = std::ranges::find(steps, letter, &Step::letter);
    if (step != steps.end()) state = step->next;
    return step != steps.end();
  };
  return std::ranges::all_of(word, takes) && takes(letters_);
}

}  // namespace wordgraph::detail
