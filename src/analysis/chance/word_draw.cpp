// Drawing words until one has the right length would stall at rare lengths. So each letter is weighed by the
// chance that the word then ends in time, which is worked out backwards once.
#include "analysis/chance/word_draw.hpp"

#include <algorithm>
#include <cmath>

#include "support/cancel.hpp"
#include "support/slot_table.hpp"

namespace wordgraph::detail {

WordDraw::WordDraw(const LetterModel& model, std::size_t longest, Allowed allowed)
    : model_(model), allowed_(std::move(allowed)) {
  allowed_.resize(longest, std::vector<char>(model.letters(), 1));
  for (std::vector<char>& letters : allowed_) letters.push_back(0);  // No word ends early.
  endings_.push_back(
      model.summed([](const Step& step) { return step.next == LetterModel::ended ? step.chance : 0; }));
  std::vector<double> counts(model.is_smoothed() ? 0 : model.states());
  for (std::size_t state = 0; state < counts.size(); ++state) counts[state] = endings_[0][state] > 0 ? 1 : 0;
  for (std::size_t left = 0; left < longest; ++left) {
    stop_if_cancelled();
    std::vector<double> chances = model.summed([&](const Step& step) { return weight(step, left); });
    if (model.is_smoothed()) {
      word_counts_.push_back(std::pow(model.letters(), left + 1));
    } else {
      counts =
          model.summed([&](const Step& step) { return counts[step.next] * allowed_[left][step.letter]; });
      // Only words that can be drawn count. The cap keeps out infinity, which times 0 is no number.
      for (std::size_t state = 0; state < counts.size(); ++state)
        counts[state] = chances[state] > 0 ? std::min(counts[state], 1e100) : 0;
      word_counts_.push_back(counts[model.start()]);
    }
    // Or the chances of long words would round to 0.
    const double most = std::ranges::max(chances);
    scales_.push_back(most > 0 ? 1 / most : 1);
    for (double& chance : chances) chance *= scales_.back();
    endings_.push_back(std::move(chances));
  }
}

// They grow side by side, so that one word's wait for memory overlaps the work on the others.
DrawnWords WordDraw::draw_some(std::size_t length, std::size_t count, std::vector<char>& passed,
                               Draw& luck) const {
  constexpr std::size_t ahead = 8;
  DrawnWords words{length, std::vector<std::uint32_t>(length * count)};
  std::vector<std::uint32_t> states(count + 2 * ahead, model_.start());
  for (std::size_t left = length; left-- > 0;) {
    const double* const before = endings_[left + 1].data();
    const double* const after = endings_[left].data();
    const char* const allowed = allowed_[left].data();
    const double unscaled = 1 / scales_[left + 1];
    for (std::size_t at = 0; at < count; ++at) {
      __builtin_prefetch(model_.seen_steps(states[at + 2 * ahead]).data());
      __builtin_prefetch(before + states[at + ahead]);
      __builtin_prefetch(after + model_.seen_steps(states[at + ahead])[0].next);
      double rest = luck.share() * before[states[at]] * unscaled;
      Step taken{};
      // Rounding may leave a little over, and then the last possible step is taken.
      model_.for_each_step(states[at], passed, [&](const Step& step) {
        const double own = step.chance * after[step.next] * allowed[step.letter];
        if (own > 0) taken = step;
        return (rest -= own) >= 0;
      });
      words.letters[(at + 1) * length - 1 - left] = taken.letter;
      states[at] = taken.next;
    }
  }
  return words;
}

template <class Visit>
void WordDraw::for_each_word(std::size_t length, std::vector<char>& passed, Visit visit) const {
  std::vector<std::uint32_t> word(length);
  const auto extend = [&](const auto& again, std::uint32_t state, std::size_t left,
                          double log_weight) -> void {
    if (left == 0) return visit(word, log_weight + std::log(endings_[0][state]));
    std::vector<Step> steps;
    model_.for_each_step(state, passed, [&](const Step& step) {
      if (weight(step, left - 1) > 0) steps.push_back(step);
      return true;
    });
    for (const Step& step : steps) {
      word[length - left] = step.letter;
      again(again, step.next, left - 1, log_weight + std::log(step.chance));
    }
  };
  extend(extend, model_.start(), length, 0);
}

DrawnWords WordDraw::draw(std::size_t length, std::size_t count, Draw& luck) const {
  constexpr double most_listed_letters = 2e8;
  const double possible = word_counts_.at(length);
  count = static_cast<std::size_t>(std::min(static_cast<double>(count), possible));
  DrawnWords drawn{length};
  SlotTable table;
  table.reset(count);
  const auto slot_of = [&](Spelling word) -> std::uint32_t& {
    return table.slot(scramble(word_hash(word)),
                      [&](std::uint32_t other) { return std::ranges::equal(drawn[other], word); });
  };
  const bool can_list = possible * static_cast<double>(length) <= most_listed_letters;
  const double most_tries =
      std::min(can_list ? possible : HUGE_VAL, 1000 * static_cast<double>(count + 1000));
  std::vector<char> passed(model_.letters() + 1);
  for (double tries = 0; drawn.size() < count && tries < most_tries;) {
    stop_if_cancelled();
    const DrawnWords some =
        draw_some(length, std::clamp<std::size_t>(count - drawn.size(), 16, 4096), passed, luck);
    tries += static_cast<double>(some.size());
    for (std::size_t at = 0; at < some.size() && drawn.size() < count; ++at) {
      std::uint32_t& slot = slot_of(some[at]);
      if (slot != SlotTable::vacant) continue;
      slot = static_cast<std::uint32_t>(drawn.size());
      drawn.letters.insert(drawn.letters.end(), some[at].begin(), some[at].end());
    }
  }
  if (drawn.size() == count || !can_list) return drawn;

  // The rest are rare, so they race: each has an exponential clock at its own rate, which gives the order
  // that further draws would (Efraimidis and Spirakis, 2006).
  DrawnWords others{length};
  std::vector<std::pair<double, std::size_t>> clocks;
  for_each_word(length, passed, [&](Spelling other, double log_weight) {
    stop_if_cancelled();
    if (slot_of(other) != SlotTable::vacant) return;
    clocks.emplace_back(std::log(-std::log(luck.share())) - log_weight, others.size());
    others.letters.insert(others.letters.end(), other.begin(), other.end());
  });
  const auto winners = std::span(clocks).first(std::min(count - drawn.size(), clocks.size()));
  std::partial_sort(clocks.begin(), clocks.begin() + static_cast<std::ptrdiff_t>(winners.size()),
                    clocks.end());
  for (const auto& clock : winners)
    drawn.letters.insert(drawn.letters.end(), others[clock.second].begin(), others[clock.second].end());
  return drawn;
}

}  // namespace wordgraph::detail
