#include "words/sifter.hpp"

#include "formats/lines.hpp"
#include "support/parallel.hpp"
#include "text/numbers.hpp"
#include "text/typed_words.hpp"
#include "words/entry_scan.hpp"
#include "words/names_rule.hpp"

namespace wordgraph::detail {
namespace {

WordPool fold_all(const std::vector<WordPool>& capitalised, const Language& language, FrequencyScale scale) {
  std::vector<WordPool> pools(capitalised.size());
  parallel_tasks(pools.size(), [&](std::size_t part) {
    const WordPool& pool = capitalised[part];
    for (std::uint32_t index = 0; index < pool.size(); ++index) {
      pools[part].add(language.fold(pool[index]), pool.lengths[index], pool.places[index],
                      pool.frequency(index));
    }
  });
  return sorted_unique(pools, scale);
}

// A few Turkish names in another language's list do not count.
bool mixes_both_kinds_of_i(std::string_view text, std::size_t entries) {
  if (text.find('I') == std::string_view::npos) return false;
  std::size_t count = 0;
  for (const std::string_view letter : {"İ", "ı", "I\u0307"}) {
    for (std::size_t at = 0; (at = text.find(letter, at)) != std::string_view::npos; ++at) ++count;
  }
  return count > 0 && 100 * count >= entries;
}

Message advice_on_signs(const Entries& entries, std::string_view example) {
  Message advice = "; " + option("any-chars") + " keeps such entries";
  if (!entries.takes_pattern || is_phrase(example)) return advice;
  const bool may_have_cells = example.find_first_of("\\|") != std::string_view::npos;
  return advice + (may_have_cells ? ", " + option("separator") + " parts their cells" : Message()) +
         ", and " + option("pattern") + " can take the words out of them";
}

// Digits count as letters, which is seldom meant.
void announce_numbers(const Entries& entries, Notices& notices) {
  const std::vector<std::string_view> sample = sample_lines(entries.text, 2000);
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(sample, is_digits));
  if (numbers >= 2 && sample.size() - numbers <= 1 + sample.size() / 20)
    notices.push_back("holds numbers, which were read as words; if the words stand beside them, " +
                      option("column") + " picks those");
  const auto is_numbered = [](std::string_view entry) {
    const std::size_t digits = entry.find_first_of("0123456789");
    return digits > 0 && digits < entry.size() && is_digits(entry.substr(digits)) && is_plain_word(entry);
  };
  const auto numbered = static_cast<std::size_t>(std::ranges::count_if(sample, is_numbered));
  if (numbered < 2 || 20 * numbered < sample.size()) return;
  notices.push_back(
      "many entries end in a number, such as " + in_quotes(*std::ranges::find_if(sample, is_numbered)) +
      ", and digits count as letters; " + option("pattern") + " can take the words out of them");
}

}  // namespace

FrequencyScale scale_of(const Entries& entries, const ReadOptions& options, Notices& notices) {
  if (entries.frequencies.empty()) return FrequencyScale::automatic;
  if (options.frequency_scale != FrequencyScale::automatic) return options.frequency_scale;
  if (!entries.has_logarithms) return FrequencyScale::linear;
  notices.push_back("took the frequencies for logarithms, by their heading; " +
                    option("frequency-scale", "linear") + " takes them for counts");
  return FrequencyScale::logarithmic;
}

Sifted sift(Entries entries, const ListData& list, const LengthSet& lengths, Notices& notices) {
  Scan scan = scan_entries(entries, list, lengths);
  const auto announce = [&](const char* verb, const Tally& tally, const char* kind, const Message& way_out) {
    if (tally.count == 0) return;
    const Message fact = std::string(verb) + ' ' + counted(tally.count, "entry", "entries") + ' ' + kind +
                         (tally.count == 1 ? ": " : ", such as ") + in_quotes(tally.example) + " (" +
                         entries.where(tally.index) + ")";
    // A dictionary has names and possessives, but no broken bytes.
    const bool is_usual =
        (&tally == &scan.capitals || &tally == &scan.not_words) && 2 * tally.count < scan.entries;
    notices.push_back(is_usual ? routine(fact, way_out) : fact + way_out);
  };
  if (entries.takes_pattern) announce_numbers(entries, notices);
  announce("skipped", scan.not_words, "with spaces or punctuation",
           advice_on_signs(entries, scan.not_words.example));
  announce("skipped", scan.unusable, "with broken bytes or control characters",
           "; " + option("encoding") + " names the file's encoding");
  announce("skipped", scan.too_long, "of more than 1,000 letters", "");

  const bool automatic = list.options.letter_case == Case::automatic && !list.language.capitalises_nouns();
  const bool names = list.options.letter_case == Case::lower || (automatic && holds_names(entries, scan));
  if (names) {
    announce("skipped", scan.capitals, "with capitals as names",
             "; " + option("case", "fold") + " keeps them");
  } else if (automatic && scan.lower_count > 0) {
    announce("lower-cased", scan.capitals, "with capitals",
             "; " + option("case", "lower") + " skips them as names");
  }
  if (!names && scan.capitals.count > 0 && !list.language.is_known() &&
      mixes_both_kinds_of_i(entries.text, scan.entries)) {
    notices.push_back("has both dotted and dotless I, and its I was lower-cased to i; " +
                      option("language", "tr") + " makes it ı");
  }
  std::string().swap(entries.text);  // The sort reuses its memory.

  const FrequencyScale scale = scale_of(entries, list.options, notices);
  Sifted sifted{.words = sorted_unique(scan.lower, scale),
                .names = {},
                .usable = scan.lower_count,
                .entries = scan.entries,
                .scale = scale,
                .is_dictionary = entries.is_dictionary};
  scan.lower.clear();
  if (names) {
    sifted.names = std::move(scan.capitalised);
  } else if (scan.capitals.count > 0) {
    sifted.words = merged(sifted.words, fold_all(scan.capitalised, list.language, scale), scale);
    sifted.usable += scan.capitals.count;
  }
  return sifted;
}

}  // namespace wordgraph::detail
