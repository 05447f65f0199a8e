// Random lists with the real one's lengths and letter sequences, after Dautriche, Mahowald, Gibson,
// Christophe and Piantadosi (2017).
#include "analysis/chance/baseline.hpp"

#include <array>
#include <cmath>

#include "analysis/chance/word_draw.hpp"
#include "analysis/network.hpp"
#include "graph/graph_data.hpp"
#include "support/parallel.hpp"

namespace wordgraph {
namespace detail {
namespace {

constexpr std::array figure_names{"edges",        "components", "isolated",      "largest_component",
                                  "transitivity", "clustering", "assortativity", "mean_steps",
                                  "real_words"};
using Figures = std::array<std::optional<double>, figure_names.size()>;

Figures figures_of(const WordGraph& graph, const BaselineOptions& options, const Progress& progress) {
  const auto [all, largest] = network_without_communities(
      graph, {.seed = options.chance.seed, .sample = options.sample, .progress = progress});
  const auto real = [](std::size_t count) { return static_cast<double>(count); };
  return {real(all.edges), real(all.components), real(all.isolated), real(largest.words), all.transitivity,
          all.clustering,  all.assortativity,    all.mean_steps,     std::nullopt};
}

// Each letter becomes one code point of its own, so that no two fuse into a digraph or a syllable.
template <class Words>
void add_in_code(WordPool& pool, const Words& words, std::size_t letters) {
  const char32_t first_point = letters <= 64 ? '0' : 0xF0000;
  std::string text;
  for (std::size_t index = 0; index < words.size(); ++index) {
    text.clear();
    for (const std::uint32_t letter : words[index]) append_point(text, first_point + letter);
    pool.add(text, words[index].size(), 0);
  }
}

WordList random_list(const WordDraw& words, const std::vector<std::size_t>& counts, std::size_t letters,
                     const Message& cure, Draw luck) {
  WordPool pool;
  for (std::size_t length = 1; length < counts.size(); ++length) {
    const DrawnWords drawn = words.draw(length, counts[length], luck);
    if (drawn.size() < counts[length]) {
      throw Failure("the list has " + counted(counts[length], "word") + " of length " + with_commas(length) +
                    ", and its model gives only " + with_commas(drawn.size()) + " different ones; " + cure);
    }
    add_in_code(pool, drawn, letters);
  }
  auto list = std::make_shared<ListData>();
  list->verbatim = true;
  list->words = sorted_unique({&pool, 1});
  return Access::wrap<WordList>(list);
}

// Both are sorted.
std::optional<double> share_among(const WordPool& words, const WordPool& real) {
  double shared = 0;
  for (std::uint32_t index = 0, at = 0; index < words.size(); ++index) {
    while (at < real.size() && real[at] < words[index]) ++at;
    if (at < real.size() && real[at] == words[index]) ++shared;
  }
  return words.size() == 0 ? std::nullopt : std::optional(shared / words.size());
}

BaselineFigure compared(std::size_t figure, const Figures& observed, const std::vector<Figures>& runs) {
  BaselineFigure row{figure_names[figure], observed[figure], {}, {}, {}};
  // Welford's sums give exactly 0 for runs that are all alike.
  double count = 0;
  double mean = 0;
  double squares = 0;
  for (const Figures& run : runs) {
    if (!run[figure]) continue;
    const double offset = *run[figure] - mean;
    mean += offset / ++count;
    squares += offset * (*run[figure] - mean);
  }
  if (count > 0) row.mean = mean;
  if (count > 1) row.sd = std::sqrt(squares / (count - 1));
  if (row.observed && row.sd > 0) row.z = (*row.observed - mean) / *row.sd;
  return row;
}

}  // namespace

void check_baseline(const BaselineOptions& options) {
  constexpr std::size_t most_runs = 1'000'000;
  constexpr std::size_t most_smoothing = 1'000'000;
  if (options.runs == 0 || options.runs > most_runs)
    throw Failure(option("runs") + " takes 1 to " + with_commas(most_runs));
  if (!(options.smoothing >= 0 && options.smoothing <= most_smoothing))
    throw Failure(option("smoothing") + " takes 0 to " + with_commas(most_smoothing));
}

}  // namespace detail

std::vector<BaselineFigure> baseline(const WordGraph& graph, const BaselineOptions& options) {
  using namespace detail;
  constexpr std::size_t most_letters = 0x20000;
  check_baseline(options);
  const GraphData& data = Access::data(graph);
  const ListData& list = Access::data(data.list);
  std::vector<std::size_t> counts(1);
  for (const std::size_t length : list.words.lengths) {
    counts.resize(std::max(counts.size(), length + 1));
    ++counts[length];
  }
  std::optional<SpelledList> words(list);
  const std::size_t letters = words->letter_names().size();
  if (letters > most_letters)
    throw Failure("a baseline takes up to " + with_commas(most_letters) + " different letters");
  const LetterModel model(*words, options.chance.order.value_or(baseline_order), options.smoothing,
                          counts.size() - 1);
  WordPool real;
  add_in_code(real, *words, letters);
  words.reset();
  real = sorted_unique({&real, 1});
  const WordDraw draw(model, counts.size() - 1);

  const BuildOptions build{.moves = data.options.moves, .max_edges = data.options.max_edges};
  ProgressMeter meter(options.chance.progress, static_cast<double>(options.runs + 1));
  const auto measure = [&](const WordGraph& measured) {
    double reported = 0;
    const Figures found =
        figures_of(measured, options, [&](double done) { meter.add(done - std::exchange(reported, done)); });
    meter.add(1 - reported);
    return found;
  };
  const Figures observed = measure(data.words.unlisted_begin() ? build_graph(data.list, build) : graph);
  Message cure = "lower " + option("order");
  if (list.sounds && list.options.homophones == Homophones::separate)
    cure = "a random list has no homophones, so give " + option("homophones", "merge") + ", or else " + cure;
  std::vector<Figures> runs(options.runs);
  parallel_tasks(runs.size(), [&](std::size_t run) {
    const WordList drawn =
        random_list(draw, counts, letters, cure, Draw(scramble(options.chance.seed) + run));
    runs[run] = measure(build_graph(drawn, build));
    runs[run].back() = share_among(Access::data(drawn).words, real);
  });
  std::vector<BaselineFigure> rows;
  for (std::size_t figure = 0; figure < figure_names.size(); ++figure)
    rows.push_back(compared(figure, observed, runs));
  return rows;
}

}  // namespace wordgraph
