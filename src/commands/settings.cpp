#include "commands/settings.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>

#include "commands/typed_text.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {

void Settings::set(const OptionSpec& spec, std::string value) {
  const std::vector<std::string>& known = spec.choices;
  for (const std::string& part : spec.value == "LIST" ? split(value, ',') : std::vector{value}) {
    if (known.empty() || std::find(known.begin(), known.end(), part) != known.end()) continue;
    throw Failure(option(spec.name) + " takes " + joined(known, ", ") + ", not '" + part + "'" +
                  suggestion(part, known));
  }
  values_[std::string(spec.name)].push_back(std::move(value));
}

void Settings::set_words(std::string_view name, std::vector<std::string> words) {
  words_[std::string(name)] = std::move(words);
}

std::vector<std::string> Settings::all(std::string_view name) const {
  return values_.contains(name) ? values_.find(name)->second : std::vector<std::string>{};
}

std::optional<std::string> Settings::text(std::string_view name) const {
  return values_.contains(name) ? std::optional(all(name).back()) : std::nullopt;
}

std::optional<std::uint64_t> Settings::number(std::string_view name, std::uint64_t least,
                                              std::uint64_t most) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const std::optional<std::uint64_t> parsed = parse_whole_number(*value);
  if (parsed && *parsed >= least && *parsed <= most) return parsed;
  throw Failure(option(name) + " takes a whole number from " + std::to_string(least) +
                (most == UINT64_MAX ? " up" : " to " + std::to_string(most)) + ", not '" + *value + "'");
}

std::optional<int> Settings::small_number(std::string_view name) const {
  return number(name, 0, INT_MAX);
}

std::optional<std::pair<int, int>> Settings::range(std::string_view name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  const std::size_t dash = value->find('-');
  const auto least = parse_whole_number(value->substr(0, dash));
  const auto most = dash == std::string::npos ? least : parse_whole_number(value->substr(dash + 1));
  if (least && most && *least > 0 && *least <= INT_MAX && *least <= *most)
    return std::pair<int, int>(*least, std::min<std::uint64_t>(*most, INT_MAX));
  throw Failure(option(name) + " takes a number such as 5 or a range such as 3-6, not '" + *value + "'");
}

std::optional<double> Settings::real(std::string_view name) const {
  const std::optional<std::string> value = text(name);
  if (!value) return std::nullopt;
  double parsed = 0;
  const auto [end, error] = std::from_chars(value->data(), value->data() + value->size(), parsed);
  if (error == std::errc() && end == value->data() + value->size() && std::isfinite(parsed)) return parsed;
  throw Failure(option(name) + " takes a number such as 100 or 2.5, not '" + *value + "'");
}

std::vector<std::string> Settings::choices(std::string_view name) const {
  std::vector<std::string> chosen;
  for (const std::string& value : all(name)) {
    for (const std::string& part : split(value, ',')) {
      if (std::find(chosen.begin(), chosen.end(), part) == chosen.end()) chosen.push_back(part);
    }
  }
  return chosen;
}

TargetList Settings::words(std::string_view name) const {
  const std::vector<std::string> files = all(name);
  return {.words = words_.contains(name) ? words_.find(name)->second : std::vector<std::string>(),
          .files = {files.begin(), files.end()},
          .is_named = has(name)};
}

TargetList Settings::targets(std::ptrdiff_t first) const {
  TargetList list = words("targets");
  list.words.insert(list.words.begin(), operands.begin() + first, operands.end());
  list.column = text("target-column").value_or("");
  return list;
}

}  // namespace wordgraph::detail
