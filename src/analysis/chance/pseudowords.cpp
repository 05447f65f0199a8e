// The stimuli of one length share their candidates. Those are drawn from the model and tried in the order of
// how much they look like words. A stimulus among many relatives is seldom matched so, and then real words
// with a letter or two changed get a turn, as far as the model could have drawn them too.
#include <algorithm>
#include <cmath>
#include <deque>
#include <map>
#include <unordered_set>

#include <wordgraph/research.hpp>

#include "analysis/chance/familiar_runs.hpp"
#include "analysis/chance/letter_model.hpp"
#include "analysis/measures.hpp"
#include "analysis/old20.hpp"
#include "support/parallel.hpp"
#include "words/builtin/unfit_words.hpp"
#include "words/filters.hpp"
#include "words/real_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

// What the searches of all lengths share.
struct PseudowordSource {
  PseudowordSource(const WordGraph& whole, const PseudowordOptions& asked, std::size_t longest)
      : graph(whole),
        list(Access::data(Access::data(whole).list)),
        options(asked),
        words(list, list.segmenter.with_final_forms_apart()),
        model(words, options.chance.order, longest),
        runs(words, options.chance.order),
        real(list, options.excluded),
        unfit(list.language) {}

  // Empty if it is a real or an offensive word, or if the list would read other letters in it.
  [[nodiscard]] std::string pseudoword_of(Spelling letters) const {
    std::string text;
    for (const std::uint32_t letter : letters)
      text.append(list.sounds && !text.empty() ? " " : "").append(words.letter_names()[letter]);
    text = list.sounds ? '/' + text + '/' : to_nfc(text);
    const bool is_fit = normalize_query(list, text) == text && !real.has(text) &&
                        (options.allow_offensive || list.sounds || !unfit.may_offend(text)) &&
                        std::ranges::equal(words.spell(spelling_of(list, text)), letters);
    return is_fit ? text : "";
  }

  const WordGraph& graph;
  const ListData& list;
  const PseudowordOptions& options;
  SpelledList words;
  LetterModel model;
  FamiliarRuns runs;
  RealWords real;
  UnfitWords unfit;
};

// The rows that wait for a pseudoword, by their stimulus's n and old20. One that is not to be matched counts
// as 0.
class WaitingRows {
 public:
  explicit WaitingRows(const PseudowordOptions& options) : options_(options) {}

  void add(std::size_t row, std::size_t n, std::optional<double> old20) {
    rows_[{key_of(n), key_of(old20)}].push_back(row);
    ++size_;
  }
  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] bool wants(std::size_t n) const {
    const auto first = rows_.lower_bound({key_of(n) - 1, 0});
    return first != rows_.end() && first->first.first <= key_of(n) + 1;
  }

  // The one that is matched most closely, if any is.
  std::optional<std::size_t> take(std::size_t n, std::optional<double> old20) {
    for (const long old20_gap : {0, -1, 1, -2, 2, -3, 3}) {
      for (const long n_gap : {0, 1, -1}) {
        const auto found = rows_.find({key_of(n) + n_gap, key_of(old20) + old20_gap});
        if (found == rows_.end()) continue;
        const std::size_t row = found->second.front();
        found->second.pop_front();
        if (found->second.empty()) rows_.erase(found);
        --size_;
        return row;
      }
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] long key_of(std::size_t n) const { return options_.match_n ? static_cast<long>(n) : 0; }
  // In twentieths, of which it is a whole number.
  [[nodiscard]] long key_of(std::optional<double> old20) const {
    return options_.match_old20 ? std::lround(20 * old20.value_or(0)) : 0;
  }

  const PseudowordOptions& options_;
  std::map<std::pair<long, long>, std::deque<std::size_t>> rows_;
  std::size_t size_ = 0;
};

class PseudowordSearch {
 public:
  PseudowordSearch(const PseudowordSource& source, std::size_t length, WaitingRows& waiting,
                   std::vector<Pseudoword>& rows, ProgressMeter& meter)
      : source_(source),
        length_(length),
        waiting_(waiting),
        rows_(rows),
        meter_(meter),
        luck_(scramble(source.options.chance.seed) + length),
        old20_(Access::data(source.graph)) {}

  void run() {
    const std::size_t wanted = waiting_.size();
    const std::size_t most = std::min<std::size_t>(400'000, 8'000'000 / length_);
    const std::size_t count = std::max(std::min(3000 + 150 * wanted, most), 4 * wanted);
    try_all(source_.model.draw(length_, count, luck_), 300 + 12 * wanted);
    if (waiting_.size() > 0) try_all(changed_real_words(count), 1000 + 30 * wanted);
    meter_.add(static_cast<double>(waiting_.size()));
  }

 private:
  DrawnWords changed_real_words(std::size_t count) {
    std::vector<std::uint32_t> bases;
    for (std::uint32_t index = 0; index < source_.words.size(); ++index) {
      if (source_.words[index].size() == length_) bases.push_back(index);
    }
    DrawnWords changed{length_};
    const auto any_base = [&] {
      return source_.words[bases[luck_.below(static_cast<std::uint32_t>(bases.size()))]];
    };
    std::vector<std::uint32_t> word(length_);
    for (std::size_t tries = 0; !bases.empty() && changed.size() < count && tries < 20 * count; ++tries) {
      std::ranges::copy(any_base(), word.begin());
      const std::size_t at = luck_.below(static_cast<std::uint32_t>(length_));
      const Spelling giver = any_base().subspan(at, std::min<std::size_t>(1 + luck_.below(3), length_ - at));
      if (std::ranges::equal(giver, std::span(word).subspan(at, giver.size()))) continue;
      std::ranges::copy(giver, word.begin() + static_cast<std::ptrdiff_t>(at));
      if (source_.model.gives(word)) changed.letters.insert(changed.letters.end(), word.begin(), word.end());
    }
    return changed;
  }

  // Until so many have been measured in vain.
  void try_all(const DrawnWords& candidates, std::size_t patience) {
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(candidates.size());
    for (std::size_t at = 0; at < candidates.size(); ++at)
      order.emplace_back(source_.runs.oddity(candidates[at]), at);
    std::sort(order.begin(), order.end());
    for (auto next = order.begin(); next != order.end() && waiting_.size() > 0 && patience > 0; ++next) {
      stop_if_cancelled();
      const std::string word = source_.pseudoword_of(candidates[next->second]);
      if (word.empty() || !tried_.insert(source_.list.segmenter.key_of(word)).second) continue;
      const Subjects subject(source_.graph, std::span(&word, 1));
      const auto n = static_cast<std::size_t>(measure_n(subject, {})(0).integer());
      if (!waiting_.wants(n)) continue;
      const std::optional<double> old20 = old20_.of(spelling_of(source_.list, word));
      if (const std::optional<std::size_t> row = waiting_.take(n, old20)) {
        rows_[*row] = {std::move(rows_[*row].stimulus), word, length_, n, old20};
        meter_.add(1);
      } else {
        --patience;
      }
    }
  }

  const PseudowordSource& source_;
  std::size_t length_;
  WaitingRows& waiting_;
  std::vector<Pseudoword>& rows_;
  ProgressMeter& meter_;
  Draw luck_;
  Old20 old20_;
  std::unordered_set<std::string> tried_;
};

}  // namespace
}  // namespace detail

std::vector<Pseudoword> pseudowords(const WordGraph& graph, std::span<const std::string> stimuli,
                                    const PseudowordOptions& options) {
  using namespace detail;
  constexpr std::size_t most_rows = 5'000'000;
  if (options.count == 0) throw Failure(option("count") + " must be at least 1");
  if (stimuli.size() > most_rows / options.count)
    throw Failure("one call makes up to " + counted(most_rows, "pseudoword") + "; lower " + option("count"));
  const GraphData& data = Access::data(graph);
  if (data.words.unlisted_begin())
    return pseudowords(build_graph(data.list, {.max_edges = data.options.max_edges}), stimuli, options);
  const Subjects subjects(graph, stimuli);
  const MeasureValues n = measure_n(subjects, {});
  const MeasureValues old20 =
      options.match_old20 ? measure_old20(subjects, {.progress = part_of(options.chance.progress, 0, 0.05)})
                          : [](std::size_t /*row*/) { return Cell(); };
  // The real words of a length that was not read are unknown.
  const LengthSet known_lengths = wanted_lengths(Access::data(data.list));
  std::vector<Pseudoword> rows;
  std::map<std::size_t, WaitingRows> waiting;
  for (std::size_t asked = 0; asked < subjects.size(); ++asked) {
    const std::size_t length = subjects.length(asked).value_or(0);
    const Cell own = old20(asked);
    for (std::size_t copy = 0; copy < options.count; ++copy) {
      if (length > 0 && known_lengths[length]) {
        waiting.try_emplace(length, options)
            .first->second.add(rows.size(), static_cast<std::size_t>(n(asked).integer()),
                               own.is_missing() ? std::nullopt : std::optional(*own.as<double>()));
      }
      rows.push_back({std::string(subjects.name(asked)), {}, {}, {}, {}});
    }
  }
  if (waiting.empty()) return rows;
  const PseudowordSource source(graph, options, waiting.rbegin()->first);
  const Progress searching = part_of(options.chance.progress, 0.05, 1);
  ProgressMeter meter(searching, static_cast<double>(rows.size()));
  parallel_tasks(waiting.size(), [&](std::size_t task) {
    auto& [length, own] = *std::next(waiting.begin(), static_cast<std::ptrdiff_t>(task));
    PseudowordSearch(source, length, own, rows, meter).run();
  });
  return rows;
}

}  // namespace wordgraph
