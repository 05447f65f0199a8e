#include "commands/options/option.hpp"

#include <unistd.h>

#include <climits>
#include <cmath>

#include "commands/options/typed_text.hpp"
#include "export/write_graph.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "support/decimal.hpp"
#include "support/phrases.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

std::optional<double> as_real(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return parse_decimal(without_spaces_around(*text));
  if (const auto* whole = std::get_if<std::uint64_t>(&value)) return static_cast<double>(*whole);
  const auto* real = std::get_if<double>(&value);
  return real != nullptr ? std::optional(*real) : std::nullopt;
}

std::optional<std::uint64_t> as_whole(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value))
    return parse_whole_number(without_spaces_around(*text));
  if (const auto* whole = std::get_if<std::uint64_t>(&value)) return *whole;
  const double real = as_real(value).value_or(-1);
  if (real >= 0 && real < 0x1p64 && real == std::floor(real)) return static_cast<std::uint64_t>(real);
  return std::nullopt;
}

// One text may hold two, on either side of one of `joints`. Empty unless all are whole numbers.
std::vector<std::uint64_t> as_wholes(Values values, std::initializer_list<std::string_view> joints) {
  for (const std::string_view joint : joints) {
    const auto* text = values.size() == 1 ? std::get_if<std::string>(values.data()) : nullptr;
    if (const std::size_t at = text != nullptr ? text->find(joint) : std::string::npos;
        at != std::string::npos)
      values = {text->substr(0, at), text->substr(at + joint.size())};
  }
  std::vector<std::uint64_t> numbers;
  for (const Value& value : values) {
    if (!as_whole(value)) return {};
    numbers.push_back(*as_whole(value));
  }
  return numbers;
}

void append_words(std::vector<std::string>& words, Values& values) {
  for (Value& value : values) words.push_back(std::get<std::string>(std::move(value)));
}

}  // namespace

Option::Option(std::string_view own_name, OptionType own_type, std::string_view own_placeholder,
               std::string_view own_help, const void* field, Store store)
    : name(own_name),
      type(own_type),
      placeholder(own_placeholder),
      help(own_help),
      field_(field),
      store_(std::move(store)) {}

Option Option::flag(std::string_view name, bool& field, std::string_view help) {
  return {name,   OptionType::flag,
          {},     help,
          &field, [&field](const Option& /*self*/, Values& values) { field = std::get<bool>(values.at(0)); }};
}

Option Option::range(std::string_view name, std::string_view help, const void* field,
                     std::function<void(int, int)> store) {
  const auto take = [store = std::move(store)](const Option& self, Values& values) {
    const std::vector<std::uint64_t> ends = as_wholes(values, {"-", "–", "—", "−", "..", " to "});
    if (ends.empty() || ends.size() > 2 || ends[0] < self.least || ends[0] > std::min(ends.back(), self.most))
      self.refuse("a number such as 5, or both ends of a range such as 3-6", values, "-");
    store(static_cast<int>(ends[0]), static_cast<int>(std::min(ends.back(), self.most)));
  };
  Option made(name, OptionType::range, "N[-M]", help, field, take);
  std::tie(made.least, made.most) = std::pair(1U, INT_MAX);
  return made;
}

Option Option::size(std::string_view name, std::optional<PictureSize>& field, std::string_view help) {
  Option made(name, OptionType::size, "WxH", help, &field, [&field](const Option& self, Values& values) {
    const std::vector<std::uint64_t> sides = as_wholes(values, {"x", "X", "×", "*"});
    if (sides.size() != 2 || std::min(sides[0], sides[1]) < self.least ||
        std::max(sides[0], sides[1]) > self.most) {
      self.refuse("a width and a height of " + std::to_string(self.least) + " to " +
                      std::to_string(self.most) + " pixels, such as 1920x1080",
                  values, "x");
    }
    field = {static_cast<int>(sides[0]), static_cast<int>(sides[1])};
  });
  std::tie(made.least, made.most) = std::pair(least_side, greatest_side);
  return made;
}

Option Option::column(std::string_view name, std::string& field, std::string_view help) {
  return text(name, "NAME|N", field, help, OptionType::column);
}

Option Option::choice(std::string_view name, std::string& field, std::vector<std::string> choices,
                      std::string_view help) {
  return text(name, "NAME", field, help, OptionType::choice).with(&Option::choices, std::move(choices));
}

Option Option::list(std::string_view name, std::vector<std::string>& field, std::vector<std::string> choices,
                    std::string_view help) {
  Option made(name, OptionType::list, "LIST", help, &field, [&field](const Option& self, Values& values) {
    if (values.empty() && !self.choices.empty()) self.refuse("at least one name", values);
    field.clear();
    for (const Value& value : values) {
      for (const std::string& part :
           self.holds_phrases ? split(shown(value), ',') : typed_names(shown(value))) {
        std::string one = self.one_text({part});
        if (self.holds_phrases || std::find(field.begin(), field.end(), one) == field.end())
          field.push_back(std::move(one));
      }
    }
  });
  made.default_text = joined(field, ",");
  return std::move(made).with(&Option::choices, std::move(choices));
}

Option Option::words(std::string_view name, std::vector<std::string>& field, std::string_view help) {
  return Option(name, OptionType::words, "WORD", help, &field,
                [&field](const Option& /*self*/, Values& values) { append_words(field, values); })
      .repeatable();
}

Option Option::words(std::string_view name, Source& field) {
  return Option(name, OptionType::words, "WORD", {}, &field,
                [&field](const Option& /*self*/, Values& values) {
                  append_words(field.words, values);
                  field.is_given = true;
                })
      .repeatable();
}

Option Option::file(std::string_view name, OptionType type, Source& field, std::string_view help) {
  return {name, type, "FILE", help, &field, [&field](const Option& /*self*/, Values& values) {
            field.is_given = true;
            for (Value& value : values) {
              if (auto* path = std::get_if<std::string>(&value)) {
                field.inputs.push_back({*path});
              } else if (auto* words = std::get_if<std::vector<std::string>>(&value)) {
                std::move(words->begin(), words->end(), std::back_inserter(field.words));
              } else if (auto* counted = std::get_if<CountedWords>(&value)) {
                static_cast<CountedWords&>(field) = std::move(*counted);
              } else {
                field.inputs.push_back({.table = std::get<std::shared_ptr<HeldTable>>(value)});
              }
            }
          }};
}

Option Option::at_least(std::uint64_t number) && {
  least = number;
  if (type == OptionType::real) most = UINT64_MAX;
  if (type == OptionType::whole && parse_whole_number(default_text) < least) default_text.clear();
  return std::move(*this);
}

void Option::set(Values values) {
  constexpr std::size_t most_noted = 100;
  const auto note = [&](const auto& text) {
    if (value_count_++ < most_noted) first_values_.emplace_back(text);
  };
  for (const Value& value : values) {
    if (const auto* words = std::get_if<std::vector<std::string>>(&value)) {
      std::ranges::for_each(*words, note);
    } else if (const auto* counted = std::get_if<CountedWords>(&value)) {
      std::ranges::for_each(counted->words, note);
    } else if (const auto* table = std::get_if<std::shared_ptr<HeldTable>>(&value)) {
      note((*table)->name);
    } else if (type != OptionType::flag) {
      note(shown(value));
    }
  }
  store_(*this, values);
  is_given_ = true;
}

std::vector<std::string> Option::in_force() const {
  if (type == OptionType::flag) return {*static_cast<const bool*>(field_) ? "true" : "false"};
  if (type == OptionType::list) return *static_cast<const std::vector<std::string>*>(field_);
  std::vector<std::string> values = first_values_;
  if (!is_given_ && !default_text.empty()) values.push_back(default_text);
  if (value_count_ > values.size()) values.push_back("… " + detail::with_commas(value_count_) + " in all");
  return values;
}

const Source* Option::source() const {
  return type >= OptionType::list_file ? static_cast<const Source*>(field_) : nullptr;
}

std::string Option::shown(const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return *text;
  if (const auto* whole = std::get_if<std::uint64_t>(&value)) return std::to_string(*whole);
  return real_number_text(std::get<double>(value));
}

void Option::refuse(const Message& expected, const Values& values, std::string_view joint) const {
  std::vector<std::string> texts(values.size());
  std::transform(values.begin(), values.end(), texts.begin(), shown);
  const std::string typed = joined(texts, joint);
  throw Failure(option(name) + " takes " + expected + ", not " + in_quotes(typed) +
                (typed.empty() ? "" : suggestion(typed, choices)));
}

std::uint64_t Option::whole_number(const Values& values) const {
  const std::optional<std::uint64_t> number = values.size() == 1 ? as_whole(values[0]) : std::nullopt;
  if (number && *number >= least && *number <= most) return *number;
  refuse("a whole number from " + std::to_string(least) +
             (most == UINT64_MAX ? " up" : " to " + std::to_string(most)),
         values);
}

double Option::real_number(const Values& values) const {
  const double number = values.size() == 1 ? as_real(values[0]).value_or(NAN) : NAN;
  if (std::isfinite(number) && (most == 0 || number >= static_cast<double>(least))) return number;
  refuse(most == 0 ? "a number such as 100 or 2.5"
                   : "a number from " + std::to_string(least) + " up, such as 2.5",
         values);
}

std::string Option::one_text(const Values& values) const {
  if (values.size() != 1) refuse("one value", values);
  std::string typed = shown(values[0]);
  if (!is_literal && type != OptionType::output_file) typed = without_spaces_around(typed);
  if (choices.empty()) return typed;
  const auto found = std::find(choices.begin(), choices.end(), folded(printable(typed)));
  if (found == choices.end()) refuse(joined(choices, ", "), values);
  return *found;
}

std::vector<std::string> Settings::input_files() const {
  std::vector<std::string> files;
  for (const Option& one : options) {
    for (const Input& input :
         one.source() != nullptr ? std::span(one.source()->inputs) : std::span<const Input>()) {
      if (input.table) continue;
      files.push_back(input.file);
      if (const auto affixes = affix_path(input.file)) files.push_back(*affixes);
    }
  }
  return files;
}

void Settings::check_presence(std::string_view command) const {
  for (const Option& one : options) {
    if (one.is_required && !one.is_given())
      throw Failure(command + Message(" needs ") + option(one.name) + ": " +
                    folded(one.help.substr(0, one.help.size() - 1)));
    if (one.source() == nullptr) continue;
    for (const Input& input : one.source()->inputs) {
      if (!input.table && input.file != "-" && !input.is_builtin() && access(input.file.c_str(), F_OK) != 0)
        fail_to("read " + input.name());
    }
  }
}

}  // namespace wordgraph::detail
