#pragma once

// An option is declared once, beside the field that it fills. Parsing, checks, help, completions and Python's
// keywords all follow from that.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <wordgraph/export.hpp>

#include "commands/options/source.hpp"
#include "support/named.hpp"

namespace wordgraph::detail {

enum class OptionType {
  flag,
  whole,
  real,
  range,  // One whole number, or the least and the greatest.
  size,   // A width and a height.
  text,
  column,  // A heading or a number.
  choice,
  list,  // Names, which a text joins by commas.
  words,
  output_file,
  list_file,  // From here on, each fills a Source.
  count_file,
  pair_file,
  case_file,
  word_file,
};

// What a front end gives an option. A text is read as the command line's would be, and names a file where
// one is taken. The last three stand in for a file.
using Value = std::variant<bool, std::uint64_t, double, std::string, std::vector<std::string>, CountedWords,
                           std::shared_ptr<HeldTable>>;
using Values = std::vector<Value>;

class Option {
 public:
  enum class Output { any, text, page };

  std::string_view name;
  OptionType type;
  std::string_view placeholder;  // For help alone.
  std::string_view help;
  std::string default_text{};  // What the field held at first, if that is a value that could be given.
  std::vector<std::string> choices{};
  std::uint64_t least = 0;  // Of each number; a real one has a least only if `most` is not 0.
  std::uint64_t most = 0;
  char letter = 0;
  bool is_repeatable = false;
  bool is_required = false;
  bool is_operand = false;
  bool holds_phrases = false;  // Of a list, whose parts then keep their spaces and repeats.
  bool holds_commas = false;   // So a form must not split what is typed at them.
  bool may_be_empty = false;
  bool is_literal = false;  // So the spaces around its text count.
  Output only_for = Output::any;

  static Option flag(std::string_view name, bool& field, std::string_view help);
  static Option range(std::string_view name, std::string_view help, const void* field,
                      std::function<void(int, int)> store);
  static Option size(std::string_view name, std::optional<PictureSize>& field, std::string_view help);
  static Option column(std::string_view name, std::string& field, std::string_view help);
  static Option choice(std::string_view name, std::string& field, std::vector<std::string> choices,
                       std::string_view help);
  // Without choices, any names.
  static Option list(std::string_view name, std::vector<std::string>& field, std::vector<std::string> choices,
                     std::string_view help);
  static Option words(std::string_view name, std::vector<std::string>& field, std::string_view help = {});
  static Option words(std::string_view name, Source& field);
  static Option file(std::string_view name, OptionType type, Source& field, std::string_view help = {});

  // The field of each of these may be a std::optional.
  template <class Field>
  static Option whole(std::string_view name, Field& field, std::string_view help) {
    using Number = typename decltype(std::optional(field))::value_type;
    constexpr std::uint64_t greatest = std::numeric_limits<Number>::max();
    Option made(name, OptionType::whole, "N", help, &field, [&field](const Option& self, Values& values) {
      field = static_cast<Number>(std::min<std::uint64_t>(self.whole_number(values), +greatest));
    });
    made.most = std::is_signed_v<Number> ? greatest : UINT64_MAX;
    if (const std::optional<Number> held = field) made.default_text = std::to_string(*held);
    return made;
  }

  template <class Field>
  static Option real(std::string_view name, Field& field, std::string_view help) {
    Option made(name, OptionType::real, "X", help, &field,
                [&field](const Option& self, Values& values) { field = self.real_number(values); });
    if (const std::optional<double> held = field) made.default_text = shown(*held);
    return made;
  }

  template <class Field>
  static Option text(std::string_view name, std::string_view placeholder, Field& field,
                     std::string_view help = {}, OptionType type = OptionType::text) {
    Option made(name, type, placeholder, help, &field,
                [&field](const Option& self, Values& values) { field = self.one_text(values); });
    made.default_text = std::optional<std::string>(field).value_or("");
    return made;
  }

  template <class Field, class Entry, std::size_t count>
  static Option choice(std::string_view name, Field& field, const std::array<Entry, count>& entries,
                       std::string_view help) {
    Option made(name, OptionType::choice, "NAME", help, &field,
                [&field, &entries](const Option& self, Values& values) {
                  field = value_named(entries, self.one_text(values)).value();
                });
    made.choices = names_in(entries);
    made.default_text = name_of(entries, field);
    return made;
  }

  Option at_least(std::uint64_t number) &&;
  Option shown_as(std::string_view text) && { return std::move(*this).with(&Option::placeholder, text); }
  Option abbreviated(char initial) && { return std::move(*this).with(&Option::letter, initial); }
  Option repeatable() && { return std::move(*this).with(&Option::is_repeatable, true); }
  Option required() && { return std::move(*this).with(&Option::is_required, true); }
  Option operand() && { return std::move(*this).with(&Option::is_operand, true); }
  Option of_phrases() && { return std::move(*this).with(&Option::holds_phrases, true); }
  Option with_commas() && { return std::move(*this).with(&Option::holds_commas, true); }
  Option or_empty() && { return std::move(*this).with(&Option::may_be_empty, true); }
  Option literal() && { return std::move(*this).with(&Option::is_literal, true); }
  Option only_in(Output output) && { return std::move(*this).with(&Option::only_for, output); }

  // Checks the values and fills the field, or throws an Error that names the option.
  void set(Values values);
  [[nodiscard]] bool is_given() const { return is_given_; }
  // What was given, or else the default, as texts. Of very many, only the first and their number.
  [[nodiscard]] std::vector<std::string> in_force() const;
  [[nodiscard]] bool fills(const void* field) const { return field == field_; }
  // Null unless it takes files to read.
  [[nodiscard]] const Source* source() const;

 private:
  using Store = std::function<void(const Option& self, Values& values)>;

  Option(std::string_view own_name, OptionType own_type, std::string_view own_placeholder,
         std::string_view own_help, const void* field, Store store);

  template <class Member>
  Option with(Member Option::*member, Member value) && {
    this->*member = std::move(value);
    return std::move(*this);
  }

  static std::string shown(const Value& value);
  [[noreturn]] void refuse(const Message& expected, const Values& values,
                           std::string_view joint = ", ") const;
  [[nodiscard]] std::uint64_t whole_number(const Values& values) const;
  [[nodiscard]] double real_number(const Values& values) const;
  [[nodiscard]] std::string one_text(const Values& values) const;

  const void* field_;
  Store store_;
  bool is_given_ = false;
  std::vector<std::string> first_values_;
  std::size_t value_count_ = 0;
};

// Some fields, with the options that fill them.
class Settings {
 public:
  Settings() = default;
  Settings(const Settings&) = delete;
  Settings& operator=(const Settings&) = delete;
  virtual ~Settings() = default;

  std::vector<Option> options;  // Operands first, in their order.

  template <class Field>
  [[nodiscard]] bool is_given(const Field& field) const {
    return std::any_of(options.begin(), options.end(),
                       [&](const Option& one) { return one.fills(&field) && one.is_given(); });
  }

  // The files that were named to be read, with the affixes that go with a dictionary.
  [[nodiscard]] std::vector<std::string> input_files() const;
  // Throws Error for a required option that is missing, or a file that is.
  void check_presence(std::string_view command) const;
};

}  // namespace wordgraph::detail
