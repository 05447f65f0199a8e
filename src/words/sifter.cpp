#include "words/sifter.hpp"

#include "support/parallel.hpp"
#include "words/entry_scan.hpp"
#include "words/names_rule.hpp"

namespace wordgraph::detail {
namespace {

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

Sifted sift(Entries entries, const ListData& list, const LengthSet& lengths, Notices& notices) {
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

  const bool automatic = list.options.letter_case == Case::automatic;
  const bool names = list.options.letter_case == Case::lower || (automatic && holds_names(entries, scan));
  if (names) {
    announce("skipped", scan.capitals, "with capitals as names",
             "; " + option("case", "fold") + " keeps them");
  } else if (automatic && scan.lower_count > 0) {
    announce("lower-cased", scan.capitals, "with capitals",
             "; " + option("case", "lower") + " skips them as names");
  }
  std::string().swap(entries.text);  // The sort reuses its memory.

  Sifted sifted{
      .words = sorted_unique(scan.lower), .names = {}, .usable = scan.lower_count, .entries = scan.entries};
  scan.lower.clear();
  if (names) {
    sifted.names = std::move(scan.capitalised);
  } else if (scan.capitals.count > 0) {
    sifted.words = merged(sifted.words, fold_all(scan.capitalised));
    sifted.usable += scan.capitals.count;
  }
  return sifted;
}

}  // namespace wordgraph::detail
