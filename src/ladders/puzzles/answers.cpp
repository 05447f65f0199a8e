#include "ladders/puzzles/answers.hpp"

#include <algorithm>

namespace wordgraph::detail {

UsedRuns::Run UsedRuns::last_of(std::span<const WordId> path) {
  Run run{};
  std::ranges::copy(path.last(run.size()), run.begin());
  std::sort(run.begin(), run.end());
  return run;
}

void UsedRuns::add(std::span<const WordId> answer) {
  for (std::size_t end = Run().size(); end <= answer.size(); ++end) runs_.insert(last_of(answer.first(end)));
}

bool UsedRuns::ends_in_one(std::span<const WordId> path) const {
  return path.size() >= Run().size() && runs_.contains(last_of(path));
}

RankedLadders::RankedLadders(const Layers& layers, const std::function<std::int64_t(std::size_t)>& cost_of)
    : layers_(layers), own_(layers.words.size()), onward_(layers.words.size()) {
  for (std::size_t place = layers.words.size() - 1; place-- > 0;) {
    own_[place] = place == 0 ? 0 : cost_of(place);
    onward_[place] = own_[place] + onward_[best_after(place)];
  }
}

std::uint32_t RankedLadders::best_after(std::size_t place) const {
  return *std::ranges::min_element(layers_.next[place], {},
                                   [&](std::uint32_t next) { return onward_[next]; });
}

std::vector<WordId> RankedLadders::best() const {
  std::vector<WordId> path{layers_.words[0]};
  for (std::size_t place = 0; !layers_.next[place].empty();)
    path.push_back(layers_.words[place = best_after(place)]);
  return path;
}

WordId RankedLadders::first_barred() const {
  std::size_t place = 0;
  while (own_[place] < barred_rung && !layers_.next[place].empty()) place = best_after(place);
  return layers_.words[place];
}

// Depth first, with a little more slack each time.
std::vector<WordId> RankedLadders::best_without(const UsedRuns& runs) const {
  struct Rung {
    std::uint32_t place;
    std::int64_t spent;
    std::size_t tried;
  };
  for (const std::int64_t slack : {0, 2, 4}) {
    std::vector<Rung> rungs{{0, 0, 0}};
    std::vector<WordId> path{layers_.words[0]};
    for (std::size_t steps_left = 1000 + 8 * layers_.words.size(); !rungs.empty() && steps_left > 0;
         --steps_left) {
      Rung& rung = rungs.back();
      const std::vector<std::uint32_t>& next = layers_.next[rung.place];
      if (next.empty()) return path;
      if (rung.tried == next.size()) {
        rungs.pop_back();
        path.pop_back();
        continue;
      }
      const std::uint32_t place = next[rung.tried++];
      if (rung.spent + onward_[place] > onward_[0] + slack) continue;
      path.push_back(layers_.words[place]);
      if (runs.ends_in_one(path)) {
        path.pop_back();
      } else {
        rungs.push_back({place, rung.spent + own_[place], 0});
      }
    }
  }
  return {};
}

}  // namespace wordgraph::detail
