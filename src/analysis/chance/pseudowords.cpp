// The stimuli of one length and shape share their candidates. Those are drawn from the model and tried in the
// order of how much they look like words. A stimulus among many relatives is seldom matched so. Then real
// words with a few letters changed get a turn, and last the stimuli themselves, as far as the model could
// have drawn the result too.
#include <algorithm>
#include <map>
#include <unordered_set>

#include <wordgraph/research.hpp>

#include "analysis/chance/familiar_runs.hpp"
#include "analysis/chance/waiting_rows.hpp"
#include "analysis/chance/word_draw.hpp"
#include "analysis/measures.hpp"
#include "analysis/old20.hpp"
#include "graph/outside_words.hpp"
#include "support/parallel.hpp"
#include "words/filters.hpp"
#include "words/real_words.hpp"

namespace wordgraph {
namespace detail {
namespace {

// What all searches share.
struct PseudowordSource {
  PseudowordSource(const WordGraph& of_all_lengths, const PseudowordOptions& asked,
                   std::span<const std::size_t> lengths)
      : whole(of_all_lengths),
        graph(Access::data(whole)),
        list(Access::data(graph.list)),
        options(asked),
        words(list, list.segmenter.with_final_forms_apart()),
        model(words, options.chance.order.value_or(pseudoword_order), 0, std::ranges::max(lengths)),
        runs(words, options.chance.order.value_or(pseudoword_order)),
        real(list, options.excluded, lengths) {
    Shapes shapes(list);
    for (const std::string& letter : words.letter_names()) {
      first_kinds += shapes.kind_of(letter, true);
      later_kinds += shapes.kind_of(letter, false);
    }
    for (std::uint32_t index = 0; index < words.size(); ++index)
      by_length[words[index].size()].push_back(index);
  }

  [[nodiscard]] std::string text_of(Spelling letters) const {
    std::string text;
    for (const std::uint32_t letter : letters)
      text.append(list.sounds && !text.empty() ? " " : "").append(words.letter_names()[letter]);
    return list.sounds ? '/' + text + '/' : to_nfc(text);
  }

  // No real or offensive word, and the list would read just these letters in it.
  [[nodiscard]] bool is_fit(const std::string& text, Spelling letters) const {
    return normalize_query(list, text) == text && !real.has(text) &&
           (options.allow_offensive || !real.may_offend(text)) &&
           std::ranges::equal(words.spell(spelling_of(list, text)), letters);
  }

  const WordGraph& whole;
  const GraphData& graph;
  const ListData& list;
  const PseudowordOptions& options;
  SpelledList words;
  LetterModel model;
  FamiliarRuns runs;
  RealWords real;
  std::string first_kinds;  // Of each letter, as Shapes tells them.
  std::string later_kinds;
  std::vector<std::vector<std::uint32_t>> by_length{max_letters + 1};
};

constexpr char any_kind = '*';

class PseudowordSearch {
 public:
  // `kinds` has that of each letter.
  PseudowordSearch(const PseudowordSource& source, const std::string& kinds, WaitingRows& waiting,
                   std::vector<Pseudoword>& rows, ProgressMeter& meter)
      : source_(source),
        length_(kinds.size()),
        waiting_(waiting),
        rows_(rows),
        meter_(meter),
        luck_(scramble(source.options.chance.seed) +
              word_hash(std::vector<std::uint32_t>(kinds.begin(), kinds.end()))),
        old20_(source.graph),
        allowed_(length_) {
    for (std::size_t at = 0; at < length_; ++at) {
      for (const char kind : at == 0 ? source.first_kinds : source.later_kinds)
        allowed_[length_ - 1 - at].push_back(kinds[at] == any_kind || kinds[at] == kind ? 1 : 0);
    }
  }

  void run() {
    const WordDraw draw(source_.model, length_, allowed_);
    std::vector<Spelling> same_shape;
    for (const std::size_t effort : {1U, 8U}) {
      try_all(effort, [&](std::size_t count) { return draw.draw(length_, count, luck_); });
      if (waiting_.size() > 0 && same_shape.empty()) same_shape = words_of_its_shape();
      try_all(effort, [&](std::size_t count) { return changed(same_shape, same_shape, 1, count); });
      try_all(effort, [&](std::size_t count) { return changed_stimuli(same_shape, draw, count); });
    }
    meter_.add(static_cast<double>(waiting_.size()));
  }

 private:
  [[nodiscard]] bool has_shape(Spelling word) const {
    for (std::size_t at = 0; at < length_; ++at) {
      if (word[at] >= source_.model.letters() || allowed_[length_ - 1 - at][word[at]] == 0) return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<Spelling> words_of_its_shape() const {
    std::vector<Spelling> found;
    for (const std::uint32_t index : source_.by_length[length_]) {
      if (has_shape(source_.words[index])) found.push_back(source_.words[index]);
    }
    return found;
  }

  // Each is a base with up to `most_changes` runs of a giver's letters in their places.
  DrawnWords changed(std::span<const Spelling> bases, std::span<const Spelling> givers,
                     std::uint32_t most_changes, std::size_t count) {
    const auto any_of = [&](std::span<const Spelling> words) {
      return words[luck_.below(static_cast<std::uint32_t>(words.size()))];
    };
    DrawnWords found{length_};
    std::vector<std::uint32_t> word(length_);
    for (std::size_t tries = 0;
         !bases.empty() && !givers.empty() && found.size() < count && tries < 10 * count; ++tries) {
      const Spelling base = any_of(bases);
      std::ranges::copy(base, word.begin());
      for (std::uint32_t changes = 1 + luck_.below(most_changes); changes > 0; --changes) {
        const std::size_t at = luck_.below(static_cast<std::uint32_t>(length_));
        std::ranges::copy(any_of(givers).subspan(at, std::min<std::size_t>(1 + luck_.below(3), length_ - at)),
                          word.begin() + static_cast<std::ptrdiff_t>(at));
      }
      if (!std::ranges::equal(word, base) && has_shape(word) && source_.model.gives(word))
        found.letters.insert(found.letters.end(), word.begin(), word.end());
    }
    return found;
  }

  DrawnWords changed_stimuli(std::vector<Spelling> givers, const WordDraw& draw, std::size_t count) {
    std::vector<std::vector<std::uint32_t>> stimuli;
    for (const std::size_t row : waiting_.firsts())
      stimuli.push_back(source_.words.spell(spelling_of(source_.list, rows_[row].stimulus)));
    const DrawnWords drawn = draw.draw(length_, 100, luck_);
    for (std::size_t at = 0; at < drawn.size(); ++at) givers.push_back(drawn[at]);
    return changed(std::vector<Spelling>(stimuli.begin(), stimuli.end()), givers, 2, count);
  }

  // Until some were measured in vain for each row that waits.
  template <class Make>
  void try_all(std::size_t effort, Make make) {
    const std::size_t wanted = waiting_.size();
    if (wanted == 0) return;
    const std::size_t most = std::min<std::size_t>(400'000, 8'000'000 / length_);
    const DrawnWords candidates = make(std::max(std::min(effort * (200 + 150 * wanted), most), 4 * wanted));
    std::size_t patience = effort * (10 + 10 * wanted);
    std::vector<std::pair<int, std::size_t>> order;
    order.reserve(candidates.size());
    for (std::size_t at = 0; at < candidates.size(); ++at)
      order.emplace_back(source_.runs.oddity(candidates[at]), at);
    std::sort(order.begin(), order.end());
    for (auto next = order.begin(); next != order.end() && waiting_.size() > 0 && patience > 0; ++next) {
      stop_if_cancelled();
      if (is_measured_in_vain(candidates[next->second])) --patience;
    }
  }

  // If it matches a row, that takes it.
  bool is_measured_in_vain(Spelling letters) {
    const std::string word = source_.text_of(letters);
    if (!tried_.insert(source_.list.segmenter.key_of(word)).second) return false;
    const auto n = [&] {
      return static_cast<std::size_t>(
          measure_n(Subjects(source_.whole, std::span(&word, 1)), {})(0).integer());
    };
    Density density{listed_neighbors(source_.graph, word).size(), source_.options.match_n ? n() : 0, {}};
    if (!waiting_.may_want(density) || !source_.is_fit(word, letters)) return false;
    density.old20 = old20_.of(spelling_of(source_.list, word));
    const std::optional<std::size_t> row = waiting_.take(density);
    if (!row) return true;
    rows_[*row] = {std::move(rows_[*row].stimulus), word, length_, n(), density.old20, density.degree};
    meter_.add(1);
    return false;
  }

  const PseudowordSource& source_;
  std::size_t length_;
  WaitingRows& waiting_;
  std::vector<Pseudoword>& rows_;
  ProgressMeter& meter_;
  Draw luck_;
  Old20 old20_;
  WordDraw::Allowed allowed_;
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
  if (const GraphData& data = Access::data(graph); data.words.unlisted_begin())
    return pseudowords(build_graph(data.list, {{}, data.options.moves, data.options.max_edges}), stimuli,
                       options);
  require_all_lengths(Access::data(graph.list()), "pseudowords are measured against the words");
  const Subjects subjects(with_all_lengths(graph), stimuli);
  const MeasureValues degree = measure_degree(subjects, {});
  const MeasureValues n = measure_n(subjects, {});
  const double first_share = 0.05 / static_cast<double>(options.count);
  const MeasureValues old20 =
      options.match_old20
          ? measure_old20(subjects, {.progress = part_of(options.chance.progress, 0, first_share)})
          : [](std::size_t /*row*/) { return Cell(); };
  Shapes shapes(Access::data(subjects.data.list));
  std::vector<Pseudoword> rows;
  std::map<std::string, WaitingRows> waiting;
  for (std::size_t asked = 0; asked < subjects.size(); ++asked) {
    const std::size_t first = rows.size();
    rows.resize(first + options.count, {std::string(subjects.name(asked)), {}, {}, {}, {}});
    const std::optional<std::size_t> length = subjects.length(asked);
    if (!length) continue;
    const Cell own = old20(asked);
    Density density{
        static_cast<std::size_t>(degree(asked).integer()), static_cast<std::size_t>(n(asked).integer()), {}};
    if (!own.is_missing()) density.old20 = *own.as<double>();
    const std::string kinds =
        options.match_shape ? shapes.kinds_of(subjects.spelling(asked)) : std::string(*length, any_kind);
    WaitingRows& alike = waiting.try_emplace(kinds, options).first->second;
    for (std::size_t row = first; row < rows.size(); ++row) alike.add(row, density);
  }
  if (waiting.empty()) return rows;
  std::vector<std::pair<const std::string, WaitingRows>*> tasks;
  std::vector<std::size_t> lengths;
  for (auto& entry : waiting) {
    tasks.push_back(&entry);
    if (std::ranges::count(lengths, entry.first.size()) == 0) lengths.push_back(entry.first.size());
  }
  const PseudowordSource source(subjects.graph, options, lengths);
  const Progress searching = part_of(options.chance.progress, first_share, 1);
  ProgressMeter meter(searching, static_cast<double>(rows.size()));
  parallel_tasks(tasks.size(), [&](std::size_t task) {
    PseudowordSearch(source, tasks[task]->first, tasks[task]->second, rows, meter).run();
  });
  for (Pseudoword& row : rows) row.shape = shapes.shape_of(spelling_of(source.list, row.word));
  return rows;
}

}  // namespace wordgraph
