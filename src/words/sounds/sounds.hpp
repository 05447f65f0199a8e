#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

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

  // The result lasts until the next call.
  const Sound& add(const std::string& name, const std::string& phonemes, double frequency);

  static bool is_pronunciation(std::string_view query) {
    return query.size() > 1 && query.starts_with('/') && query.ends_with('/');
  }
  // "/kæt/" as "/k æ t/".
  [[nodiscard]] std::string normalized(std::string_view pronunciation) const;
  // Of a name or a normalised pronunciation; null if the dictionary lacks it.
  [[nodiscard]] const Sound* find(std::string_view query) const;
  [[nodiscard]] const Sound* find_phonemes(const std::string& phonemes) const;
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
    double frequency;
  };

  // The longest symbols from the left; empty if they do not make up the text.
  [[nodiscard]] std::string as_symbols(std::string_view text) const;

  PhonemeRules rules_;
  Inventory inventory_;
  LetterCase arpabet_case_ = LetterCase::none;  // That of all its phonemes, if they agree.
  std::vector<Sound> all_;
  std::unordered_map<std::string, Name> by_name_;
  std::unordered_map<std::string, std::uint32_t> by_phonemes_;
};

// `name` and, if it is a spelling with several pronunciations, "name(2)" and so on.
std::vector<std::string> variants_of(const Sounds& sounds, const std::string& name);

// "read(2)" without its number.
std::string_view without_variant(std::string_view name);

}  // namespace wordgraph::detail
