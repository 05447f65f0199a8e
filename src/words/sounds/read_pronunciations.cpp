#include "words/sounds/read_pronunciations.hpp"

#include <boost/algorithm/string/replace.hpp>

#include "formats/lines.hpp"
#include "text/notation.hpp"
#include "text/transcriptions.hpp"
#include "words/builtin/english.hpp"
#include "words/entry_scan.hpp"
#include "words/sounds/joined_phonemes.hpp"

namespace wordgraph::detail {
namespace {

bool is_readable(std::string_view text) {
  return text.size() <= max_word_bytes && (traits_of(text) & trait::unusable) == 0;
}

void part_at_colons(FileEntries& file) {
  std::vector<std::string>& sounds = file.entries.sounds;
  if (!is_parted_by_colons(std::vector<std::string_view>(sounds.begin(), sounds.end()))) return;
  file.notices.emplace_back("took its colons for gaps between phonemes, not for marks of length");
  for (std::string& text : sounds) {
    for (const auto& [sign, meaning] : {std::pair("::", "ː "), {":", " "}, {"'", "ˈ"}})
      boost::algorithm::replace_all(text, sign, meaning);
  }
}

Notation notation_of(FileEntries& file, const ReadOptions& options) {
  if (options.notation == Notation::automatic || is_parted(options.notation)) part_at_colons(file);
  const Entries& entries = file.entries;
  std::vector<std::string_view> all;
  Tally remarks;
  Tally tangled;
  for (std::size_t index = 0; index < entries.sounds.size(); ++index) {
    if (!is_readable(entries.sounds[index])) continue;
    const Transcriptions found = transcriptions_in(entries.sounds[index]);
    all.insert(all.end(), found.all.begin(), found.all.end());
    if (found.has_remarks) remarks.note(entries.sounds[index], index);
    if (found.is_tangled) tangled.note(entries.sounds[index], index);
  }
  if (2 * tangled.count > entries.sounds.size()) {
    const bool has_brackets = tangled.example.find(" [") < tangled.example.find(" /");
    throw NoSounds(file.name + ", " + entries.where(tangled.index) + ": " + in_quotes(tangled.example) +
                   " holds more than a pronunciation; " +
                   option("pattern", has_brackets ? R"(^(?<word>\S+).*?\[(?<sounds>.*?)\])"
                                                  : R"(^(?<word>\S+).*?/(?<sounds>.*?)/)") +
                   " takes the first word and what stands between " +
                   (has_brackets ? "brackets" : "slashes"));
  }
  if (remarks.count > 0) {
    file.notices.emplace_back("passed over the text outside the slashes or brackets of " +
                              counted(remarks.count, "entry", "entries") + ", such as " +
                              in_quotes(remarks.example) + " (" + entries.where(remarks.index) + ")");
  }
  if (options.notation != Notation::automatic) return options.notation;
  // It is judged by shares, for which so many are enough. An odd stride meets first and second variants
  // alike.
  const std::size_t stride = all.size() / 30'000 | 1U;
  for (std::size_t at = 0; at * stride < all.size(); ++at) all[at] = all[at * stride];
  all.resize((all.size() + stride - 1) / stride);
  const Judgement judgement = judge_notation(all, options.digraphs);
  if (judgement.notation == Notation::automatic) throw NoSounds(file.name + ": " + judgement.doubt);
  return judgement.notation;
}

void take_inventory(Pronunciations& read) {
  PartCounts phonemes;
  for (const Pronunciation& one : read.all) phonemes.add(one.phonemes, " ");
  read.inventory.clear();
  for (const auto& entry : phonemes.counts) read.inventory.emplace(entry.first);
}

// A ladder needs only the words that sound as long as its begin word, and all would take several times as
// long to read.
LengthSet needed_builtin_lengths(const ListData& list) {
  LengthSet lengths;
  for (const std::string& word :
       list.builtin && !reads_all_lengths(list.options) && list.options.digraphs.empty()
           ? list.options.lengths_of
           : std::vector<std::string>()) {
    const std::size_t start = builtin_sounds.find('\n' + word + ' ');
    if (start == std::string_view::npos || !is_normal_at_a_glance(word)) return lengths.set();
    lengths.set(static_cast<std::size_t>(std::count(
        builtin_sounds.data() + start, builtin_sounds.data() + builtin_sounds.find('\n', start + 1), ' ')));
  }
  return lengths.none() || !list.options.first_variant ? lengths.set() : lengths;
}

Pronunciations builtin_pronunciations(const ListData& list) {
  const LengthSet lengths = needed_builtin_lengths(list);
  Pronunciations read{.rules = phoneme_rules(list.options, Notation::arpabet),
                      .all = {},
                      .inventory = {},
                      .is_builtin = true,
                      .is_partial = !lengths.all()};
  const WordPool& words = whole_builtin_pool();
  if (lengths.all()) read.all.reserve(words.size());
  std::uint32_t index = 0;
  std::string_view last;
  bool is_needed = false;
  for_each_builtin_sound([&](std::string_view word, std::string_view said) {
    if (std::exchange(last, word) != word)
      is_needed = lengths[static_cast<std::size_t>(1 + std::ranges::count(said, ' '))];
    if (!is_needed) return;
    while (index + 1 < words.size() && words[index] < word) ++index;
    if (words[index] == word)
      read.all.push_back(
          {std::string(word), phonemes_of(said, read.rules), said, no_frequency, false, words.places[index]});
  });
  take_inventory(read);
  return read;
}

// From the middle, since dictionaries start with signs and single letters.
const Pronunciation& example_of(const std::vector<Pronunciation>& all) {
  const auto middle = all.begin() + static_cast<std::ptrdiff_t>(all.size() / 2);
  const auto found = std::find_if(middle, all.end(), [](const Pronunciation& one) {
    const auto gaps = std::count(one.phonemes.begin(), one.phonemes.end(), ' ');
    return gaps >= 2 && gaps <= 7;
  });
  return found == all.end() ? *middle : *found;
}

}  // namespace

PhonemeRules phoneme_rules(const ReadOptions& options, Notation notation) {
  PhonemeRules rules{notation, options.stress, {}, options.ignore_tones};
  for (const std::string& digraph : options.digraphs) {
    if (digraph != "none") rules.digraphs.push_back(in_usual_signs(digraph, notation));
  }
  return rules;
}

Pronunciations read_pronunciations(FileEntries& file, const ListData& list) {
  const Entries& entries = file.entries;
  if (file.name == builtin_name && entries.sounds.empty()) return builtin_pronunciations(list);
  Pronunciations read{phoneme_rules(list.options, notation_of(file, list.options)), {}, {}};
  read.all.reserve(entries.sounds.size());
  const auto add = [&](std::string_view typed, std::size_t index, bool is_capitalised) {
    const std::size_t before = read.all.size();
    // A spelling between slashes would pass for other phonemes than its own.
    const bool is_spelled = entries.has_spellings && !Sounds::is_pronunciation(typed);
    const std::string spelling = is_spelled ? normalize_query(list, typed) : "";
    for (const std::string_view transcription : transcriptions_in(entries.sounds[index]).all) {
      std::string phonemes = phonemes_of(transcription, read.rules);
      if (phonemes.empty() || (phonemes.size() > max_letters && list.segmenter.count(phonemes) > max_letters))
        continue;
      const bool has_frequency = read.all.size() == before && !entries.frequencies.empty();
      read.all.push_back({spelling, std::move(phonemes), transcription,
                          has_frequency ? entries.frequencies[index] : no_frequency, is_capitalised});
    }
    return read.all.size() > before;
  };
  Tally unusable;
  Tally capitalised;
  std::size_t index = 0;
  for (Lines lines(entries.text); lines.next(); ++index) {
    const std::string_view typed = without_variant(trimmed(lines.line()));
    const bool is_capitalised = entries.has_spellings && (traits_of(typed) & trait::capital) != 0;
    if (is_capitalised && list.options.letter_case == Case::lower) {
      capitalised.note(typed, index);
    } else if (typed.empty() || !is_readable(typed) || !is_readable(entries.sounds[index]) ||
               !add(typed, index, is_capitalised)) {
      unusable.note(typed, index);
    }
  }
  for (const auto& [tally, kind] : {std::pair(&unusable, " without a readable word and pronunciation"),
                                    {&capitalised, " with capitals"}}) {
    if (tally->count == 0) continue;
    file.notices.emplace_back("skipped " + counted(tally->count, "entry", "entries") + kind + ", such as " +
                              in_quotes(tally->example) + " (" + entries.where(tally->index) + ")");
  }
  take_inventory(read);
  if (list.options.digraphs.empty()) join_phonemes(read);
  if (list.options.digraphs.empty() && !read.rules.digraphs.empty()) {
    take_inventory(read);
    // A pair that dots always part stays two.
    std::erase_if(read.rules.digraphs, [&](const std::string& both) {
      return std::ranges::none_of(read.inventory,
                                  [&](const std::string& one) { return one.find(both) < one.size(); });
    });
    read.were_joined = !read.rules.digraphs.empty();
  }
  for (Pronunciation& one : read.all) {
    if (one.spelling.empty()) one.spelling = '/' + one.phonemes + '/';
  }
  return read;
}

Message reading_notice(const Pronunciations& read, std::size_t left_out) {
  const Pronunciation& example = example_of(read.all);
  const bool is_named = !Sounds::is_pronunciation(example.spelling);
  Message notice = "read by " + option("notation", name_of(notation_names, read.rules.notation)) + ", with " +
                   counted(read.inventory.size(), "phoneme") + ": " +
                   in_quotes(is_named ? example.spelling : example.transcription) + " is " +
                   in_quotes('/' + example.phonemes + '/');
  if (read.were_joined)
    notice += "; joined " + joined(read.rules.digraphs, ",") + ", which " + option("digraphs", "none") +
              " leaves apart";
  if (left_out > 0)
    notice += "; left out " + counted(left_out, "further pronunciation") + ", which " +
              option("all-variants") + " keeps";
  return notice;
}

}  // namespace wordgraph::detail
