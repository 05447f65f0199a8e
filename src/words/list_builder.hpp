#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "formats/roles/readers.hpp"
#include "words/list_data.hpp"
#include "words/sifter.hpp"
#include "words/sounds/sound_list.hpp"

namespace wordgraph::detail {

// Gathers words from files, strings or the built-in text, and filters them.
class ListBuilder {
 public:
  ListBuilder(const ReadOptions& options, Language language);

  // These two come first.
  void exclude(const Input& input) { excluded_.push_back(input); }
  void take_counts_from(const Input& input) { count_table_ = input; }

  void add_list(const Input& input, bool is_one_of_several);
  void add_companion(const Input& input);
  void add_entries(const std::vector<std::string>& entries, std::span<const double> frequencies);
  void set_counts(const std::vector<std::string>& words, const std::vector<double>& frequencies);
  void add_builtin();
  void keep_only(KeptWords only);
  void inherit_unwanted(const ListData& other) { list_->unwanted = other.unwanted; }

  // Options that only a certain kind of list can follow must not pass in silence.
  void check_use_of_options(const std::vector<Input>& inputs, bool expands_others) const;
  WordList finish();

 private:
  [[nodiscard]] WordRequest companion_request() const;
  void add_input(const Input& input, const FileRules& file, const WordRequest& request);
  [[nodiscard]] WordPool spelled_by_language(WordPool words) const;
  // For a file of plain words beside the list.
  [[nodiscard]] ListData spelling_rules(Case letter_case) const;
  Sifted sift_input(const Input& input, const FileRules& file, const WordRequest& request,
                    const ListData& rules);
  void add_pronounced(const std::vector<std::string>& lines, std::span<const double> frequencies);
  [[nodiscard]] ListData counting_rules() const;
  void read_counts(const Input& input);
  void take_counts(Sifted counts);
  void adopt_scale(FrequencyScale scale, const std::string& name);
  void take_frequencies(const WordPool& counts);
  void announce_uncounted();
  void add(Sifted sifted, const std::string& name);
  void add_words(WordPool words);
  void take_taught();

  std::shared_ptr<ListData> list_ = std::make_shared<ListData>();
  std::vector<FileEntries> pronounced_;
  std::vector<Input> excluded_;
  std::optional<Input> count_table_;
  std::optional<WordPool> counts_;
  std::optional<KeptWords> only_;
  LengthSet lengths_;
  std::uint32_t entries_ = 0;
  std::size_t dictionary_entries_ = 0;
  bool expanded_ = false;
  bool has_frequencies_ = false;
};

}  // namespace wordgraph::detail
