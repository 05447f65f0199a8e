#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>

namespace wordgraph::detail {

// What a language asks of case, letters and accents. Words are valid UTF-8.
class Language {
 public:
  // None in particular.
  Language() = default;
  // From a tag such as "tr", "pt-BR" or "de_DE"; nothing if ISO 639 lacks its language.
  static std::optional<Language> named(const std::string& tag);

  [[nodiscard]] bool is_known() const { return !code_.empty(); }
  // Such as "de". Empty if it is not known.
  [[nodiscard]] const std::string& code() const { return code_; }
  [[nodiscard]] bool may_be_english() const { return code_.empty() || code_ == "en"; }
  [[nodiscard]] bool has_dotless_i() const { return code_ == "tr" || code_ == "az"; }
  [[nodiscard]] bool capitalises_nouns() const { return code_ == "de"; }
  [[nodiscard]] bool has_final_forms() const {
    return code_ == "he" || code_ == "yi" || code_ == "el" || code_ == "grc";
  }

  // Lower case, with as many letters as before.
  [[nodiscard]] std::string fold(std::string_view word) const;

  // Whether the first word comes before the second.
  [[nodiscard]] std::function<bool(std::string_view, std::string_view)> alphabetical_order() const;

  // From now on, `respelled` drops the accents of Latin, Greek and Cyrillic letters, except where the
  // language sorts the letter as one of its own. Where vowels are written as marks, it drops those too.
  void ignore_accents();
  [[nodiscard]] bool ignores_accents() const { return ignores_accents_; }
  [[nodiscard]] bool drops_vowel_marks() const {
    return ignores_accents() && (code_ == "ar" || code_ == "fa" || code_ == "he" || code_ == "yi");
  }
  [[nodiscard]] bool respells() const { return !plain_letters_.empty(); }
  // With the language's own letters for their look-alikes, and without ignored accents. From NFC to NFC.
  [[nodiscard]] std::string respelled(std::string_view word) const;

 private:
  std::string tag_;
  std::string code_;
  std::unordered_map<char32_t, std::string> plain_letters_;
  bool ignores_accents_ = false;
};

}  // namespace wordgraph::detail
