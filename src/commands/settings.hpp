#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/named.hpp"
#include "tables/target_list.hpp"

namespace wordgraph::detail {

struct OptionSpec {
  std::string_view name;
  std::string_view value;  // Its placeholder, such as FILE, which also tells its type; empty for a switch.
  std::string_view help;
  std::vector<std::string> choices{};
  bool repeatable = false;
  char letter = 0;
};

// What one call was given. Each getter checks its value, and throws an Error that names the option.
class Settings {
 public:
  // Throws Error for a value that is none of the option's choices, so that it need not wait for the work.
  void set(const OptionSpec& spec, std::string value);
  // In place of the option's file, for a front end that holds them: words, or the words of pairs in turn.
  void set_words(std::string_view name, std::vector<std::string> words);

  std::vector<std::string> operands;

  [[nodiscard]] bool has(std::string_view name) const {
    return values_.contains(name) || words_.contains(name);
  }
  [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
  [[nodiscard]] std::optional<std::uint64_t> number(std::string_view name, std::uint64_t least = 0,
                                                    std::uint64_t most = UINT64_MAX) const;
  // For a count of steps.
  [[nodiscard]] std::optional<int> small_number(std::string_view name) const;
  // "5" or "3-6", from 1.
  [[nodiscard]] std::optional<std::pair<int, int>> range(std::string_view name) const;
  [[nodiscard]] std::optional<double> real(std::string_view name) const;
  // The distinct choices in a value that is a list joined by commas.
  [[nodiscard]] std::vector<std::string> choices(std::string_view name) const;
  [[nodiscard]] TargetList words(std::string_view name) const;
  // The operands from `first` on, and then the words of the option `targets`.
  [[nodiscard]] TargetList targets(std::ptrdiff_t first = 0) const;

  // `entries` are those that the option's choices were named from.
  template <class Entries>
  [[nodiscard]] auto choice(std::string_view name, const Entries& entries) const {
    return value_named(entries, text(name).value_or(""));
  }

 private:
  using Lists = std::map<std::string, std::vector<std::string>, std::less<>>;
  Lists values_;
  Lists words_;
};

}  // namespace wordgraph::detail
