#include <algorithm>

#include "tables/connectivity_tables.hpp"
#include "text_table.hpp"
#include "text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class Bars : public TextView {
  using TextView::TextView;

  void on_row(const Row& row) override {
    bins_.emplace_back(row.cells[0].integer(), row.cells[1].integer());
    fullest_ = std::max(fullest_, bins_.back().second);
  }

  void on_finish() override {
    TextTable table(out, style);
    table.start_table({shape().columns[0], shape().columns[1], {"", CellType::text}});
    for (const auto& [value, count] : bins_) table.add({value, count, bar(count, fullest_, 50)});
    table.finish();
  }

  std::vector<std::pair<std::uint64_t, std::uint64_t>> bins_;
  std::uint64_t fullest_ = 0;
};

ExitStatus run_histogram(Session& session) {
  Bars text(session);
  histogram_table(session, {session.arguments.choice("of", distribution_names).value_or(Distribution::steps)},
                  session.sink(text));
  return answered;
}

}  // namespace

Command histogram_command() {
  return {"histogram",
          "",
          0,
          0,
          "Count pairs by steps, words by degree, or components by size.",
          "Gives the exact number of unordered pairs whose shortest ladder has 1, 2, 3... steps, or the "
          "distribution that --of names.",
          "wordgraph histogram --length 4",
          {{"of", "NAME", "What to count by; steps by default.", names_in(distribution_names)},
           begin_option(),
           format_option()},
          run_histogram};
}

}  // namespace wordgraph::detail::cli
