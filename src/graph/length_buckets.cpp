#include "graph/length_buckets.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "support/parallel.hpp"
#include "support/progress.hpp"

namespace wordgraph::detail {
namespace {

// Numbers the group's words by their places in `sorted`, whose order they mostly have.
void number_within(const std::vector<WordId>& sorted, LengthGroup& group) {
  const auto place_of = [&](WordId id) {
    return static_cast<WordId>(std::lower_bound(sorted.begin(), sorted.end(), id) - sorted.begin());
  };
  for (WordId at = 0; at < group.size(); ++at)
    group.ids[at] = group.ids[at] == sorted[at] ? at : place_of(group.ids[at]);
  for (auto& twins : group.twins) twins = {place_of(twins.first), place_of(twins.second)};
}

// Of words that sound the same, one stands for its twins in the buckets. This gives each of them its edges.
Buckets with_twins(const Buckets& found, std::initializer_list<const LengthGroup*> groups,
                   EdgeBudget& budget) {
  std::unordered_map<WordId, std::vector<WordId>> twins_of;
  for (const LengthGroup* group : groups) {
    for (const auto& [word, twin] : group->twins)
      twins_of.try_emplace(word, 1, word).first->second.push_back(twin);
  }
  const auto all_like = [&](const WordId& id) {
    const auto twins = twins_of.find(id);
    return twins == twins_of.end() ? std::span(&id, 1) : std::span<const WordId>(twins->second);
  };
  Buckets buckets(budget);
  found.for_each_edge([&](WordId first, WordId second) {
    for (const WordId a : all_like(first)) {
      for (const WordId b : all_like(second)) buckets.add_pair(a, b);
    }
  });
  return buckets;
}

}  // namespace

LengthBuckets find_buckets(const GraphPlan& plan, Numbering numbering, const Progress& progress) {
  LengthBuckets parts;
  std::array<std::size_t, max_letters + 1> counts{};
  for (WordId id = 0; id < plan.words.size(); ++id) ++counts[plan.words.length(id)];
  for (std::size_t length = 1; length <= max_letters; ++length) {
    parts.words[length].reserve(counts[length]);
    if (counts[length] > 0) parts.lengths.push_back(length);
  }
  for (WordId id = 0; id < plan.words.size(); ++id) parts.words[plan.words.length(id)].push_back(id);
  std::sort(parts.lengths.begin(), parts.lengths.end(),
            [&](std::size_t a, std::size_t b) { return counts[a] > counts[b]; });

  // Compact copies count both ends of every edge in 32 bits.
  const bool has_one_length = parts.lengths.size() == 1;
  EdgeBudget budget(std::min<std::size_t>(plan.options.max_edges, std::numeric_limits<std::int32_t>::max()),
                    has_one_length);
  parts.buckets.resize(parts.lengths.size(), Buckets(budget));
  ProgressMeter meter(progress, plan.words.size());
  parallel_tasks(parts.lengths.size(), [&](std::size_t task) {
    const std::size_t length = parts.lengths[task];
    Alphabet alphabet(plan.segmenter());
    LengthGroup group = spell_group(plan.words, parts.words[length], alphabet);
    if (numbering == Numbering::within_length) number_within(parts.words[length], group);
    const LengthGroup shorter = plan.moves.changes_length()
                                    ? spell_group(plan.words, parts.words[length - 1], alphabet)
                                    : LengthGroup{};
    EdgeBudget before_twins(plan.options.max_edges, has_one_length);
    Buckets buckets(plan.words.has_twins() ? before_twins : budget);
    for (const MoveRule* rule : plan.moves.distinct()) rule->find_edges(group, shorter, buckets);
    if (plan.words.has_twins()) buckets = with_twins(buckets, {&group, &shorter}, budget);
    buckets.settle();
    parts.buckets[task] = std::move(buckets);
    meter.add(group.size());
  });
  return parts;
}

}  // namespace wordgraph::detail
