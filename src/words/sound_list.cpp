#include "words/sound_list.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "formats/lines.hpp"
#include "words/entry_scan.hpp"

namespace wordgraph::detail {
namespace {

// One pronunciation of one spelling.
struct Variant {
  std::string name;
  std::string phonemes;
  std::string_view transcription;
  bool is_first;
  double frequency;
  std::uint32_t place;
};

double sum_of(double first, double second) {
  return std::isnan(first) ? second : std::isnan(second) ? first : first + second;
}

std::string numbered(std::string_view spelling, std::size_t variant) {
  return std::string(spelling) + (variant == 1 ? "" : '(' + std::to_string(variant) + ')');
}

// "/ˈɹɛd/, /ˈɹid/" has two.
std::vector<std::string_view> transcriptions_in(std::string_view cell) {
  std::vector<std::string_view> all;
  for (std::size_t start = 0, end = 0; start < cell.size(); start = end + 1) {
    end = std::min(
        {cell.find_first_of(",;", start), cell.find("/ /", start), cell.find("] [", start), cell.size()});
    if (const std::string_view one = trimmed(cell.substr(start, end - start)); !one.empty())
      all.push_back(one);
  }
  return all;
}

bool is_spaced(const Entries& entries) {
  std::size_t spaced = 0;
  std::size_t unspaced = 0;
  for (const std::string& cell : entries.sounds) {
    for (const std::string_view one : transcriptions_in(cell))
      ++(one.find(' ') == std::string_view::npos ? unspaced : spaced);
  }
  return spaced >= unspaced;
}

class VariantReader {
 public:
  VariantReader(const ListData& list, const PhonemeRules& rules) : list_(list), rules_(rules) {}

  std::vector<Variant> variants;

  void read(FileEntries& file) {
    const Entries& entries = file.entries;
    const bool spaced = is_spaced(entries);
    Tally unusable;
    Tally capitalised;
    std::size_t index = 0;
    for (Lines lines(entries.text); lines.next(); ++index) {
      const std::string_view typed = without_variant(trimmed(lines.line()));
      const std::uint8_t traits = traits_of(typed) | traits_of(entries.sounds[index]);
      if (list_.options.letter_case == Case::lower && (traits_of(typed) & trait::capital) != 0) {
        capitalised.note(typed, index);
      } else if (typed.empty() || (traits & trait::unusable) != 0 ||
                 typed.size() + entries.sounds[index].size() > max_word_bytes ||
                 !add(normalize_query(list_, typed), entries.sounds[index], spaced,
                      entries.frequencies.empty() ? no_frequency : entries.frequencies[index])) {
        unusable.note(typed, index);
      }
    }
    for (const auto& [tally, kind] : {std::pair(&unusable, " without a readable word and pronunciation"),
                                      {&capitalised, " with capitals"}}) {
      if (tally->count == 0) continue;
      file.notices.emplace_back("skipped " + counted(tally->count, "entry", "entries") + kind + ", such as " +
                                in_quotes(tally->example) + " (" + entries.where(tally->index) + ")");
    }
  }

 private:
  bool add(const std::string& spelling, std::string_view cell, bool spaced, double frequency) {
    bool usable = false;
    for (const std::string_view transcription : transcriptions_in(cell)) {
      std::string phonemes = phonemes_of(transcription, spaced, rules_);
      if (phonemes.empty() || list_.segmenter.count(phonemes) > max_letters) continue;
      usable = true;
      std::vector<std::uint32_t>& known = by_spelling_[spelling];
      const auto same = std::find_if(known.begin(), known.end(), [&](std::uint32_t index) {
        return variants[index].phonemes == phonemes;
      });
      if (same != known.end()) {
        // A row for another part of speech adds up; one that differs only in stress repeats the count.
        if (variants[*same].transcription == transcription)
          variants[*same].frequency = sum_of(variants[*same].frequency, frequency);
      } else if (known.empty() || !list_.options.first_variant) {
        known.push_back(static_cast<std::uint32_t>(variants.size()));
        variants.push_back({numbered(spelling, known.size()), std::move(phonemes), transcription,
                            known.size() == 1, frequency, known.back()});
      }
    }
    return usable;
  }

  const ListData& list_;
  const PhonemeRules& rules_;
  std::unordered_map<std::string, std::vector<std::uint32_t>> by_spelling_;
};

void drop_unwanted(ListData& list, std::vector<Variant>& variants) {
  for (const Removed& unwanted : list.unwanted) {
    WordPool dropped;
    std::erase_if(variants, [&](const Variant& variant) {
      const bool goes = find_word(unwanted.words, variant.name) ||
                        find_word(unwanted.words, without_variant(variant.name)) ||
                        find_word(unwanted.words, '/' + variant.phonemes + '/');
      if (goes) dropped.add(variant.name, 0, 0);
      return goes;
    });
    list.removed.push_back({unwanted.reason, sorted_unique({&dropped, 1})});
  }
}

}  // namespace

void name_sounds(ListData& list, std::vector<FileEntries>& files, const WordPool* counts) {
  PhonemeRules rules{list.options.stress, {}};
  for (const std::string& diphthong : list.options.digraphs) rules.diphthongs.push_back(to_nfc(diphthong));
  VariantReader reader(list, rules);
  for (FileEntries& file : files) {
    reader.read(file);
    add_notices(list.notices, file.name, file.notices);
  }
  std::vector<Variant>& variants = reader.variants;
  if (variants.empty() && !files.empty())
    throw NoSounds(files[0].name + " holds no word with a pronunciation");
  list.sounds.emplace(rules, files.empty() || is_spaced(files[0].entries));
  drop_unwanted(list, variants);
  for (Variant& variant : variants) {
    const auto found = counts == nullptr ? std::nullopt : find_word(*counts, without_variant(variant.name));
    if (counts != nullptr) variant.frequency = found ? counts->frequency(*found) : no_frequency;
  }

  // The name with the best claim to a sound comes first.
  std::vector<const Variant*> order(variants.size());
  std::transform(variants.begin(), variants.end(), order.begin(),
                 [](const Variant& variant) { return &variant; });
  const auto claim = [](const Variant* variant) {
    return std::tuple(std::isnan(variant->frequency),
                      std::isnan(variant->frequency) ? 0 : -variant->frequency, !variant->is_first,
                      std::string_view(variant->name));
  };
  std::sort(order.begin(), order.end(),
            [&](const Variant* a, const Variant* b) { return claim(a) < claim(b); });
  WordPool words;
  for (const Variant* variant : order) {
    const Sounds::Sound& sound = list.sounds->add(variant->name, variant->phonemes);
    const bool merges = list.options.homophones == Homophones::merge;
    words.add(merges ? sound.names[0] : variant->name, list.segmenter.count(sound.phonemes), variant->place,
              variant->frequency);
  }
  list.words = sorted_unique({&words, 1});
}

void add_sounds(ListData& list, const ListData& other) {
  Sounds& sounds = list.sounds.value();
  WordPool added;
  for (const Sounds::Sound& sound : other.sounds.value().all()) {
    for (const std::string& own_name : sound.names) {
      const std::optional<std::uint32_t> index = find_listed(other, own_name);
      if (!index) continue;
      std::string name;
      const Sounds::Sound* holder = nullptr;
      for (std::size_t variant = 1; variant == 1 || (holder != nullptr && holder->phonemes != sound.phonemes);
           ++variant) {
        holder = sounds.find(name = numbered(without_variant(own_name), variant));
      }
      const Sounds::Sound& kept = holder != nullptr ? *holder : sounds.add(name, sound.phonemes);
      if (find_listed(list, name)) continue;
      added.add(list.options.homophones == Homophones::merge ? kept.names[0] : name,
                other.words.lengths[*index], other.words.places[*index]);
    }
  }
  list.words = merged(list.words, sorted_unique({&added, 1}));
}

}  // namespace wordgraph::detail
