#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::detail {

// Cuts a word, valid UTF-8 in NFC, into its letters. Nothing else knows what a letter is.
class Segmenter {
 public:
  struct Rules {
    bool jamo = false;         // Each part of a Hangul syllable is a letter.
    bool final_forms = false;  // A Hebrew or Greek letter's final form is its ordinary one.
    bool spaced = false;       // Letters stand between spaces, as phonemes do.
    std::vector<std::string> digraphs{};
    bool operator==(const Rules&) const = default;
  };

  // Letters as a reader sees them: grapheme clusters.
  Segmenter() = default;
  explicit Segmenter(Rules rules);
  // With letters as words print them: whole syllables, and final forms as they are.
  [[nodiscard]] Segmenter as_printed() const {
    return Segmenter({.spaced = rules_.spaced, .digraphs = rules_.digraphs});
  }

  // With the same number of letters, of which final forms are their own.
  [[nodiscard]] Segmenter with_final_forms_apart() const {
    return Segmenter({.jamo = rules_.jamo, .spaced = rules_.spaced, .digraphs = rules_.digraphs});
  }

  void split(std::string_view word, std::vector<std::string>& letters) const;
  [[nodiscard]] std::size_t count(std::string_view word) const;
  // Whether it has punctuation only within digraphs, as Catalan's l·l is one. It may be in any case and form.
  [[nodiscard]] bool is_word(std::string_view text) const;

  // Words with the same letters have the same key.
  [[nodiscard]] std::string key_of(std::string_view text) const;
  [[nodiscard]] bool has_variant_letters() const { return rules_.final_forms; }

  // Whether letters are grapheme clusters, so that a code point without special traits is one letter
  // and hot loops need not ask.
  [[nodiscard]] bool is_plain() const { return plain_; }
  [[nodiscard]] bool has_digraphs() const { return !rules_.digraphs.empty(); }

  bool operator==(const Segmenter&) const = default;

 private:
  template <class Visit>
  void for_each_letter(std::string_view word, Visit visit) const;

  template <class Visit>
  void for_each_cluster(std::string_view word, Visit visit) const;

  Rules rules_;
  bool plain_ = true;
};

}  // namespace wordgraph::detail
