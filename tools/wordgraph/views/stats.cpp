#include <algorithm>
#include <numeric>

#include "text_table.hpp"
#include "views/text_view.hpp"

namespace wordgraph::detail::cli {
namespace {

class StatsText : public TextView {
  using TextView::TextView;

  void on_start(const Row& total) override {
    const auto number = [&](const char* name) { return total[name].integer(); };
    out << style.bold(counted(number("words"), "word") + ", " + counted(number("edges"), "edge") + ", " +
                      counted(number("components"), "component"))
        << "\nlargest component " << counted(number("largest_component"), "word") << ", radius "
        << number("radius") << "; diameter " << number("diameter") << "; max degree "
        << with_commas(number("max_degree")) << "\n\n";
    const Cell::Integers counts = total["eccentricities"].integers();
    eccentricities_.assign(counts.begin(), counts.end());
  }

  void on_row(const Row& row) override {
    lengths_.push_back({row["largest_component"].integer(),
                        {row["length"], row["words"], row["edges"], row["components"],
                         row["largest_component"], row["diameter"], row["radius"]}});
  }

  void on_finish() override {
    if (lengths_.size() > 1) write_lengths();
    write_distribution(lengths_.size() > 1 ? 7 : 18);
  }

  // The lengths with the largest components, since a screen has no room for all.
  void write_lengths() {
    constexpr std::size_t most_rows = 8;
    TextTable table(out, style);
    Columns columns;
    for (const char* name : {"length", "words", "edges", "components", "largest", "diameter", "radius"}) {
      columns.push_back({name, CellType::integer});
    }
    table.start_table(columns);
    for (const Length& length : lengths_) {
      const auto before = std::count_if(lengths_.begin(), lengths_.end(), [&](const Length& other) {
        return other.largest > length.largest || (other.largest == length.largest && &other < &length);
      });
      if (static_cast<std::size_t>(before) < most_rows) table.add(length.cells);
    }
    table.finish();
    if (lengths_.size() > most_rows) {
      out << style.dim("and " + counted(lengths_.size() - most_rows, "more length") +
                       "; --format tsv lists all")
          << '\n';
    }
    out << '\n';
  }

  // Isolated words have a row of their own and no bar, or they would dwarf the rest.
  void write_distribution(std::size_t most_rows) {
    const std::vector<std::size_t>& counts = eccentricities_;
    const auto first = static_cast<std::size_t>(
        std::find_if(counts.begin() + 1, counts.end(), [](std::size_t count) { return count > 0; }) -
        counts.begin());
    const std::size_t span = std::max<std::size_t>(1, (counts.size() - first + most_rows - 1) / most_rows);
    std::vector<std::pair<std::string, std::size_t>> bins;
    std::size_t fullest = 0;
    for (std::size_t low = first; low < counts.size(); low += span) {
      const std::size_t high = std::min(low + span, counts.size()) - 1;
      bins.emplace_back(std::to_string(low) + (high > low ? "-" + std::to_string(high) : ""),
                        std::accumulate(&counts[low], &counts[high] + 1, std::size_t{0}));
      fullest = std::max(fullest, bins.back().second);
    }
    TextTable table(out, style);
    table.start_table({{"eccentricity", CellType::text}, {"words", CellType::integer}, {"", CellType::text}});
    if (counts[0] > 0) table.add({"0 (isolated)", counts[0], {}});
    for (const auto& [name, words] : bins) table.add({name, words, bar(words, fullest, 40)});
    table.finish();
  }

  struct Length {
    std::uint64_t largest;
    std::vector<Cell> cells;
  };
  std::vector<Length> lengths_;
  std::vector<std::size_t> eccentricities_;
};

}  // namespace

std::unique_ptr<Sink> stats_view(Session& session) {
  return std::make_unique<StatsText>(session);
}

}  // namespace wordgraph::detail::cli
