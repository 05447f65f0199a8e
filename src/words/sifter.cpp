#include "words/sifter.hpp"

#include <algorithm>
#include <unordered_set>

#include "support/parallel.hpp"
#include "words/entry_scan.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t fewest_twins = 100;

std::size_t twins_needed(std::size_t capitalised) {
  return std::max(fewest_twins, (capitalised + 99) / 100);
}

// Whether `needed` of the capitalised entries also stand in `lower`. Repeats of one count once.
bool has_twins(const std::vector<WordPool>& capitalised, const WordPool& lower, std::size_t needed) {
  std::unordered_set<std::string_view> twins;
  for (const WordPool& pool : capitalised) {
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
      if (find_word(lower, folded(pool[index]))) twins.insert(pool[index]);
      if (twins.size() >= needed) return true;
    }
  }
  return false;
}

// The rule looks at all lengths, but those that were kept nearly always settle it.
bool holds_names(const Entries& entries, const ListData& list, const LengthSet& lengths, const Scan& scan,
                 const WordPool& lower) {
  if (scan.capitals.count < fewest_twins || scan.lower_count == 0) return false;
  if (has_twins(scan.capitalised, lower, twins_needed(scan.capitals.count))) return true;
  const auto settles = [](const Scan& whole, const WordPool& words) {
    const std::vector<WordPool> distinct{sorted_unique(whole.capitalised)};
    return has_twins(distinct, words, twins_needed(distinct[0].size()));
  };
  if (lengths.count() >= max_letters) return settles(scan, lower);
  const Scan whole = scan_entries(entries, list, LengthSet().set());
  return settles(whole, sorted_unique(whole.lower));
}

WordPool fold_all(const std::vector<WordPool>& capitalised) {
  std::vector<WordPool> pools(capitalised.size());
  parallel_tasks(pools.size(), [&](std::size_t part) {
    const WordPool& pool = capitalised[part];
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
      pools[part].add(folded(pool[index]), pool.lengths[index], pool.places[index], pool.frequency(index));
    }
  });
  return sorted_unique(pools);
}

}  // namespace

Sifted sift(const Entries& entries, const ListData& list, const LengthSet& lengths, Notices& notices) {
  Scan scan = scan_entries(entries, list, lengths);
  const auto announce = [&](const char* verb, const Tally& tally, const char* kind, const Message& way_out) {
    if (tally.count == 0) return;
    notices.push_back(std::string(verb) + ' ' + counted(tally.count, "entry", "entries") + ' ' + kind +
                      (tally.count == 1 ? ": " : ", such as ") + in_quotes(tally.example) + " (" +
                      entries.where(tally.index) + ")" + way_out);
  };
  announce("skipped", scan.not_words, "with spaces or punctuation",
           "; " + option("any-chars") + " keeps such entries");
  announce("skipped", scan.unusable, "with broken bytes or control characters",
           "; " + option("encoding") + " names the file's encoding");
  announce("skipped", scan.too_long, "of more than 1,000 letters", "");

  Sifted sifted{
      .words = sorted_unique(scan.lower), .names = {}, .usable = scan.lower_count, .entries = scan.entries};
  scan.lower.clear();
  if (scan.capitals.count == 0) return sifted;
  const bool automatic = list.options.letter_case == Case::automatic;
  if (list.options.letter_case == Case::lower ||
      (automatic && holds_names(entries, list, lengths, scan, sifted.words))) {
    announce("skipped", scan.capitals, "with capitals as names",
             "; " + option("case", "fold") + " keeps them");
    sifted.names = std::move(scan.capitalised);
  } else {
    if (automatic && scan.lower_count > 0) {
      announce("lower-cased", scan.capitals, "with capitals",
               "; " + option("case", "lower") + " skips them as names");
    }
    sifted.words = merged(sifted.words, fold_all(scan.capitalised));
    sifted.usable += scan.capitals.count;
  }
  return sifted;
}

}  // namespace wordgraph::detail
