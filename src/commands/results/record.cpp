#include "commands/results/record.hpp"

#include <map>

#include "commands/options/typed_text.hpp"
#include "commands/results/destination.hpp"
#include "support/decimal.hpp"
#include "support/json_writer.hpp"
#include "text/encoding.hpp"
#include "words/list_data.hpp"

namespace wordgraph::detail {
namespace {

using Texts = std::vector<std::string>;

void write_value(JsonWriter& json, const Option& one, Texts values) {
  using enum OptionType;
  for (std::string& value : values) value = mended_utf8(value);
  const bool is_number = (one.type == whole || one.type == real || one.type == range) && values.size() == 1;
  if (one.type == list || one.is_repeatable) {
    json.value(values);
  } else if (const auto count = is_number ? parse_whole_number(values[0]) : std::nullopt) {
    json.value(*count);
  } else if (const auto number = is_number ? parse_decimal(values[0]) : std::nullopt) {
    json.value(*number);
  } else if (one.type == flag) {
    json.value(values == Texts{"true"});
  } else {
    const std::string text = joined(values, one.type == size ? "x" : "-");
    json.value(values.empty() ? Cell() : Cell(text));
  }
}

// `settled` holds what the program made of some.
void write_options(JsonWriter& json, const Settings& settings,
                   const std::map<std::string_view, Texts>& settled = {}) {
  for (const Option& one : settings.options) {
    // The list's files stand apart, since a command's own words have that name too.
    if (one.type == OptionType::list_file) continue;
    const auto found = settled.find(one.name);
    write_value(json.new_line().key(one.name), one, found != settled.end() ? found->second : one.in_force());
  }
}

}  // namespace

ListRecord::ListRecord(const ListSettings& settings, const WordList& words) {
  const ListData& data = Access::data(words);
  std::map<std::string_view, Texts> settled{
      {"first-variant", {data.options.first_variant ? "true" : "false"}},
      {"all-variants", {data.options.first_variant ? "false" : "true"}}};
  if (data.language.is_known()) settled["language"] = {data.language.code()};
  if (data.sounds) {
    const PhonemeRules& rules = data.sounds->rules();
    settled["notation"] = {std::string(name_of(notation_names, rules.notation))};
    settled["digraphs"] = rules.digraphs.empty() ? Texts{"none"} : rules.digraphs;
  }
  options = text_written_by([&](Output& out) {
    JsonWriter json(out);
    write_options(json, settings, settled);
  });
  Texts files;
  for (const Input& input : settings.words.inputs)
    files.push_back(input.table ? input.name() : mended_utf8(input.file.string()));
  if (!settings.words.is_given) files.emplace_back("@builtin");
  list = text_written_by([&](Output& out) {
    JsonWriter json(out);
    json.begin_object().key("files").value(files);
    json.key("words").value(words.size()).key("checksum").value(words.checksum());
    json.new_line().key("notices").value(words.notices()).end_object();
  });
}

void check_record_file(const std::optional<std::string>& file, const std::optional<std::string>& output,
                       const std::vector<std::string>& inputs) {
  if (!file) return;
  const auto whole_path = [](const std::string& name) {
    std::error_code absent;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(name), absent);
  };
  if (*file == "-" || (output && whole_path(*file) == whole_path(*output)))
    throw Failure(option("record") + " needs a file of its own, beside the result");
  static_cast<void>(Destination(file, inputs));
}

std::string record_of(std::string_view command, const Settings& request, const ListRecord* list) {
  return text_written_by([&](Output& out) {
    JsonWriter json(out);
    json.begin_object().key("version").value(WORDGRAPH_VERSION).key("command").value(command);
    json.new_line().key("list").raw(list != nullptr ? list->list : "null");
    write_options(json.new_line().key("options").begin_object(), request);
    if (list != nullptr) json.raw(list->options);
    json.end_object().end_object();
    out << '\n';
  });
}

}  // namespace wordgraph::detail
