#include "words/sounds/sound_list.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

namespace wordgraph::detail {
namespace {

// One pronunciation of one spelling.
struct Variant {
  std::string name;
  const Pronunciation* source;
  bool is_first;
  double frequency;
  std::uint32_t place;
  std::size_t file;
};

std::string numbered(std::string_view spelling, std::size_t variant) {
  return std::string(spelling) + (variant == 1 ? "" : '(' + std::to_string(variant) + ')');
}

// Numbers each spelling's distinct pronunciations, and lets its frequency count once.
class Variants {
 public:
  Variants(const ListData& list, const std::vector<Pronunciations>& files) : list_(list) {
    // "nice" comes before "Nice".
    for (const bool capitalised : {false, true}) {
      std::uint32_t place = 0;
      for (std::size_t file = 0; file < files.size(); ++file) {
        for (const Pronunciation& one : files[file].all) {
          if (one.was_capitalised == capitalised) add(one, place, file);
          ++place;
        }
      }
    }
  }

  std::vector<Variant> all;

 private:
  void add(const Pronunciation& one, std::uint32_t place, std::size_t file) {
    std::vector<std::size_t>& known = by_spelling_[one.spelling];
    bool repeats_frequency = false;
    for (const std::size_t index : known) {
      Variant& other = all[index];
      repeats_frequency = repeats_frequency || other.source->frequency == one.frequency;
      if (other.source->phonemes != one.phonemes) continue;
      // A row for another part of speech adds up; one that differs only in stress may repeat the count.
      if (!repeats_frequency ||
          (other.source->transcription == one.transcription && !std::isnan(other.frequency)))
        other.frequency = sum_of(other.frequency, one.frequency, list_.scale);
      other.place = std::min(other.place, place);
      return;
    }
    known.push_back(all.size());
    all.push_back({numbered(one.spelling, known.size()), &one, known.size() == 1,
                   repeats_frequency ? no_frequency : one.frequency, place, file});
  }

  const ListData& list_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> by_spelling_;
};

template <class Goes>
void drop(ListData& list, std::vector<Variant>& variants, const Message& reason, Goes goes) {
  WordPool dropped;
  std::erase_if(variants, [&](const Variant& variant) {
    const bool is_dropped = goes(variant);
    if (is_dropped) dropped.add(variant.name, 0, 0);
    return is_dropped;
  });
  list.removed.push_back({reason, sorted_unique({&dropped, 1})});
}

void drop_unwanted(ListData& list, const Sounds& sounds, std::vector<Variant>& variants) {
  for (const Removed& unwanted : list.unwanted) {
    const WordPool words = respelled(unwanted.words, FrequencyScale::linear, [&](std::string_view word) {
      return Sounds::is_pronunciation(word) && word.size() <= max_word_bytes ? sounds.normalized(word)
                                                                             : std::string(word);
    });
    drop(list, variants, unwanted.reason, [&](const Variant& variant) {
      return find_word(words, variant.name) || find_word(words, variant.source->spelling) ||
             find_word(words, '/' + variant.source->phonemes + '/');
    });
  }
}

// The name with the best claim to a sound comes first.
std::vector<const Variant*> by_claim(const std::vector<Variant>& variants, bool places_count) {
  std::vector<const Variant*> order(variants.size());
  std::transform(variants.begin(), variants.end(), order.begin(),
                 [](const Variant& variant) { return &variant; });
  const auto claim = [&](const Variant* variant) {
    return std::tuple(std::isnan(variant->frequency),
                      std::isnan(variant->frequency) ? 0 : -variant->frequency, !variant->is_first,
                      places_count ? variant->place : 0, std::string_view(variant->name));
  };
  std::sort(order.begin(), order.end(),
            [&](const Variant* a, const Variant* b) { return claim(a) < claim(b); });
  return order;
}

void note_unnamed_sounds(ListData& list, const std::vector<Pronunciations>& files) {
  WordPool unnamed;
  for (const Pronunciations& file : files) {
    for (const Pronunciation& one : file.all) {
      if (list.sounds->find_phonemes(one.phonemes) == nullptr) unnamed.add(one.phonemes, 0, 0);
    }
  }
  list.unnamed_sounds = sorted_unique({&unnamed, 1});
}

}  // namespace

void name_sounds(ListData& list, std::vector<FileEntries>& files, const std::optional<WordPool>& counts,
                 const std::optional<KeptWords>& only) {
  std::vector<Pronunciations> read;
  Sounds::Inventory inventory;
  for (FileEntries& file : files) read.push_back(read_pronunciations(file, list));
  std::vector<Variant> variants = Variants(list, read).all;
  const auto is_further = [&](const Variant& variant) {
    return !variant.is_first && list.options.first_variant;
  };
  for (std::size_t at = 0; at < files.size(); ++at) {
    const auto left_out = std::ranges::count_if(
        variants, [&](const Variant& one) { return one.file == at && is_further(one); });
    if (!read[at].all.empty())
      files[at].notices.push_back(reading_notice(read[at], static_cast<std::size_t>(left_out)));
    add_notices(list.notices, files[at].name, files[at].notices);
    inventory.merge(read[at].inventory);
  }
  if (variants.empty() && !files.empty())
    throw NoSounds(files[0].name + " holds no word with a pronunciation");
  Sounds& sounds = list.sounds.emplace(
      read.empty() ? phoneme_rules(list.options, Notation::symbols) : read[0].rules, std::move(inventory));
  if (std::ranges::any_of(variants, is_further))
    drop(list, variants, "is a further pronunciation, which only " + option("all-variants") + " keeps",
         is_further);
  drop_unwanted(list, sounds, variants);
  if (only)
    drop(list, variants, only->reason,
         [&](const Variant& variant) { return !only->has(variant.source->spelling); });
  const bool borrows_order = only && only->data().ranked;
  for (Variant& variant : variants) {
    const auto found = counts && variant.is_first ? find_word(*counts, variant.name) : std::nullopt;
    if (counts) variant.frequency = found ? counts->frequency(*found) : no_frequency;
    if (borrows_order)
      variant.place = variant.is_first ? only->place_of(variant.name, variant.place)
                                       : only->place_after_all(variant.place);
  }

  WordPool words;
  for (const Variant* variant : by_claim(variants, borrows_order)) {
    const Sounds::Sound& sound = sounds.add(variant->name, variant->source->phonemes, variant->frequency);
    const bool merges = list.options.homophones == Homophones::merge;
    words.add(merges ? sound.names[0] : variant->name, list.segmenter.count(sound.phonemes), variant->place,
              variant->frequency);
  }
  list.words = sorted_unique({&words, 1}, list.scale);
  if (!list.removed.empty()) note_unnamed_sounds(list, read);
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
      const Sounds::Sound& kept =
          holder != nullptr ? *holder : sounds.add(name, sound.phonemes, no_frequency);
      if (find_listed(list, name)) continue;
      added.add(list.options.homophones == Homophones::merge ? kept.names[0] : name,
                other.words.lengths[*index], other.words.places[*index]);
    }
  }
  list.words = merged(list.words, sorted_unique({&added, 1}), list.scale);
}

}  // namespace wordgraph::detail
