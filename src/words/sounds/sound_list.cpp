#include "words/sounds/sound_list.hpp"

#include <algorithm>
#include <tuple>

#include "support/hashing.hpp"
#include "support/lazy.hpp"
#include "words/builtin/english.hpp"
#include "words/phonics.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::uint32_t no_variant = SlotTable::vacant;

std::string numbered(std::string_view spelling, std::size_t variant) {
  return variant == 1 ? std::string(spelling) : std::string(spelling) + '(' + std::to_string(variant) + ')';
}

// One pronunciation of one spelling.
struct Variant {
  const Pronunciation* source;
  double frequency;
  std::uint32_t number;  // From 1.
  std::uint32_t place;
  std::uint32_t file;
  std::uint32_t next = no_variant;  // Of the same spelling, and later of the same sound.

  [[nodiscard]] bool is_first() const { return number == 1; }
  [[nodiscard]] std::string name() const { return numbered(source->spelling, number); }
};

// Numbers each spelling's distinct pronunciations, and lets its frequency count once.
class Variants {
 public:
  Variants(const ListData& list, const std::vector<Pronunciations>& files) : list_(list) {
    std::size_t size = 0;
    for (const Pronunciations& file : files) size += file.all.size();
    all.reserve(size);
    by_spelling_.reset(size);
    // "nice" comes before "Nice".
    for (const bool capitalised : {false, true}) {
      std::uint32_t order = 0;
      bool follows_builtin = false;
      for (std::uint32_t file = 0; file < files.size(); ++file) {
        follows_builtin = follows_builtin || files[file].is_builtin;
        for (const Pronunciation& one : files[file].all) {
          const std::uint32_t place = files[file].is_builtin ? one.place
                                      : follows_builtin      ? place_after_levels(order)
                                      : list.has_levels      ? place_before_levels(order)
                                                             : order;
          if (one.was_capitalised == capitalised) add(one, place, file);
          ++order;
        }
      }
    }
  }

  std::vector<Variant> all;

 private:
  void add(const Pronunciation& one, std::uint32_t place, std::uint32_t file) {
    std::uint32_t* link = &by_spelling_.slot(hash_text(one.spelling), [&](std::uint32_t other) {
      return all[other].source->spelling == one.spelling;
    });
    std::uint32_t number = 1;
    bool repeats_frequency = false;
    for (; *link != no_variant; link = &all[*link].next, ++number) {
      Variant& other = all[*link];
      repeats_frequency = repeats_frequency || other.source->frequency == one.frequency;
      if (other.source->phonemes != one.phonemes) continue;
      // A row for another part of speech adds up; one that differs only in stress may repeat the count.
      if (!repeats_frequency ||
          (other.source->transcription == one.transcription && !std::isnan(other.frequency)))
        other.frequency = sum_of(other.frequency, one.frequency, list_.scale);
      other.place = std::min(other.place, place);
      return;
    }
    *link = static_cast<std::uint32_t>(all.size());
    // A built-in word's rank is that of its usual pronunciation.
    if (number > 1 && one.place != 0) place = place_after_levels(*link);
    all.push_back({&one, repeats_frequency ? no_frequency : one.frequency, number, place, file});
  }

  const ListData& list_;
  SlotTable by_spelling_;
};

template <class Goes>
void drop(ListData& list, std::vector<Variant>& variants, const Message& reason, Goes goes) {
  WordPool dropped;
  std::erase_if(variants, [&](const Variant& variant) {
    const bool is_dropped = goes(variant);
    if (is_dropped) dropped.add(variant.name(), 0, 0);
    if (is_dropped) list.unnamed_sounds.add(variant.source->phonemes, 0, 0);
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
      return find_word(words, variant.name()) || find_word(words, variant.source->spelling) ||
             find_word(words, '/' + variant.source->phonemes + '/');
    });
  }
}

// Of each sound, the name with the best claim to it comes first.
std::vector<const Variant*> by_claim(std::vector<Variant>& variants, bool places_count) {
  SlotTable by_phonemes;
  by_phonemes.reset(variants.size());
  std::vector<std::uint32_t> firsts;
  for (std::uint32_t at = 0; at < variants.size(); ++at) {
    const std::string& phonemes = variants[at].source->phonemes;
    std::uint32_t& first = by_phonemes.slot(hash_text(phonemes), [&](std::uint32_t other) {
      return variants[other].source->phonemes == phonemes;
    });
    variants[at].next = first == no_variant ? no_variant : std::exchange(variants[first].next, at);
    if (first == no_variant) firsts.push_back(first = at);
  }
  const auto claim = [&](const Variant* variant) {
    // By their levels alone, "borne" would come before "born".
    const std::uint32_t place = variant->source->place;
    const bool is_common =
        place != 0 && variant->is_first() && level_of(place) <= common_level && !is_poor_for_puzzles(place);
    const double frequency =
        is_common && std::isnan(variant->frequency) ? builtin_count(place) : variant->frequency;
    return std::tuple(std::isnan(frequency), std::isnan(frequency) ? 0 : -frequency, !variant->is_first(),
                      places_count ? variant->place : 0, variant->name());
  };
  std::vector<const Variant*> order;
  order.reserve(variants.size());
  for (const std::uint32_t first : firsts) {
    const std::ptrdiff_t start = std::ssize(order);
    for (std::uint32_t at = first; at != no_variant; at = variants[at].next) order.push_back(&variants[at]);
    std::sort(order.begin() + start, order.end(),
              [&](const Variant* a, const Variant* b) { return claim(a) < claim(b); });
  }
  return order;
}

}  // namespace

void name_sounds(ListData& list, std::vector<FileEntries>& files, const std::optional<WordPool>& counts,
                 const std::optional<KeptWords>& only) {
  std::vector<Pronunciations> read;
  Sounds::Inventory inventory;
  read.reserve(files.size());
  for (FileEntries& file : files) read.push_back(read_pronunciations(file, list));
  std::vector<Variant> variants = std::move(Variants(list, read).all);
  const auto is_further = [&](const Variant& variant) {
    return !variant.is_first() && list.options.first_variant;
  };
  for (std::size_t at = 0; at < files.size(); ++at) {
    const auto left_out = std::ranges::count_if(
        variants, [&](const Variant& one) { return one.file == at && is_further(one); });
    if (list.has_levels && read[at].rules.notation != Notation::arpabet)
      throw Failure(files[at].name + " cannot join the built-in list, whose sounds are in ARPAbet");
    if (!read[at].all.empty() && !read[at].is_builtin)
      files[at].notices.push_back(reading_notice(read[at], static_cast<std::size_t>(left_out)));
    add_notices(list.notices, files[at].name, files[at].notices);
    inventory.merge(read[at].inventory);
  }
  if (variants.empty() && !files.empty())
    throw NoSounds(files[0].name + " holds no word with a pronunciation");
  Sounds& sounds = list.sounds.emplace(
      read.empty() ? phoneme_rules(list.options, Notation::symbols) : read[0].rules, std::move(inventory));
  if (!read.empty() && read[0].is_partial) {
    sounds.fall_back_on(
        [whole = std::make_shared<Lazy<WordList>>(), stress = list.options.stress]() -> const Sounds& {
          return Access::data(whole->get([&] { return builtin_words({.sounds = true, .stress = stress}); }))
              .sounds.value();
        });
  }
  if (std::ranges::any_of(variants, is_further))
    drop(list, variants, "is a further pronunciation, which only " + option("all-variants") + " keeps",
         is_further);
  drop_unwanted(list, sounds, variants);
  if (only)
    drop(list, variants, only->reason,
         [&](const Variant& variant) { return !only->has(variant.source->spelling); });
  if (list.decodable)
    drop(list, variants, undecodable_reason(),
         [&](const Variant& variant) { return !is_decodable(list, variant.source->spelling); });
  const bool borrows_order = only && only->data().ranked;
  for (Variant& variant : variants) {
    const auto found = counts && variant.is_first() ? find_word(*counts, variant.name()) : std::nullopt;
    if (counts) variant.frequency = found ? counts->frequency(*found) : no_frequency;
    if (borrows_order)
      variant.place = variant.is_first() ? only->place_of(variant.name(), variant.place)
                                         : only->place_after_all(variant.place);
  }

  WordPool words;
  sounds.reserve(variants.size());
  for (const Variant* variant : by_claim(variants, borrows_order || list.has_levels)) {
    const Sounds::Sound& sound = sounds.add(variant->name(), variant->source->phonemes, variant->frequency);
    const bool merges = list.options.homophones == Homophones::merge;
    words.add(merges ? sound.names[0] : sound.names.back(),
              static_cast<std::size_t>(1 + std::ranges::count(sound.phonemes, ' ')), variant->place,
              variant->frequency);
  }
  list.words = sorted_unique({&words, 1}, list.scale);
  list.unnamed_sounds = sorted_unique({&list.unnamed_sounds, 1});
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
