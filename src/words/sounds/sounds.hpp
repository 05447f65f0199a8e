#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "support/slot_table.hpp"
#include "text/phonemes.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {

// What a pronouncing dictionary knows beyond the names of its words.
class Sounds {
 public:
  struct Sound {
    std::string phonemes;            // Joined by spaces.
    std::vector<std::string> names;  // The first names the merged word.
  };

  using Inventory = std::unordered_set<std::string>;

  // The inventory is the dictionary's, before any filter.
  Sounds(PhonemeRules rules, Inventory inventory);

  // Where only some lengths were read, `whole` gives the dictionary that knows the other names.
  void fall_back_on(std::function<const Sounds&()> whole) { whole_ = std::move(whole); }
  [[nodiscard]] bool is_partial() const { return whole_ != nullptr; }

  // For so many names in all.
  void reserve(std::size_t names);
  // The result lasts until the next call.
  const Sound& add(const std::string& name, const std::string& phonemes, double frequency);

  static bool is_pronunciation(std::string_view query) {
    return query.size() > 1 && query.starts_with('/') && query.ends_with('/');
  }
  // "/kæt/" as "/k æ t/".
  [[nodiscard]] std::string normalized(std::string_view pronunciation) const;
  // Of a name or a normalised pronunciation; null if the dictionary lacks it.
  [[nodiscard]] const Sound* find(std::string_view query) const;
  [[nodiscard]] const Sound* find_phonemes(std::string_view phonemes) const;
  // Without its homophones'; NaN if it has none.
  [[nodiscard]] double frequency_of(std::string_view name) const;
  // The first phoneme of a normalised pronunciation that no word has; empty for a name.
  [[nodiscard]] std::string unknown_phoneme(std::string_view query) const;
  [[nodiscard]] const std::vector<Sound>& all() const { return all_; }
  [[nodiscard]] const PhonemeRules& rules() const { return rules_; }
  [[nodiscard]] const Inventory& inventory() const { return inventory_; }

 private:
  struct Name {
    std::uint32_t sound;
    std::uint32_t place;  // Among its names.
    double frequency;
  };

  [[nodiscard]] const Name* find_name(std::string_view name) const;
  [[nodiscard]] const std::string& text_of(const Name& name) const {
    return all_[name.sound].names[name.place];
  }
  // The longest symbols from the left; empty if they do not make up the text.
  [[nodiscard]] std::string as_symbols(std::string_view text) const;

  PhonemeRules rules_;
  Inventory inventory_;
  std::vector<std::pair<std::string, std::string>>
      ties_;                                    // "t ʃ" and "t͡ʃ", each before any that it starts with.
  LetterCase arpabet_case_ = LetterCase::none;  // That of all its phonemes, if they agree.
  std::vector<Sound> all_;
  std::function<const Sounds&()> whole_;
  std::vector<Name> names_;
  std::size_t room_ = 0;  // Of both tables.
  SlotTable by_name_;
  SlotTable by_phonemes_;
};

// `name` and, if it is a spelling with several pronunciations, "name(2)" and so on.
std::vector<std::string> variants_of(const Sounds& sounds, const std::string& name);

// "read(2)" without its number.
std::string_view without_variant(std::string_view name);

}  // namespace wordgraph::detail
