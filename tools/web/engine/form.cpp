#include "form.hpp"

#include <algorithm>
#include <fstream>

#include "commands/options/typed_text.hpp"
#include "export/export_names.hpp"
#include "formats/hunspell/affix_file.hpp"
#include "formats/lines.hpp"
#include "text/typed_words.hpp"
#include "text/unicode.hpp"
#include "words/list_data.hpp"
#include "words/questions.hpp"

namespace wordgraph::detail::web {
namespace {

// A dictionary finds its affixes by itself.
std::vector<std::string> without_affixes(const std::vector<std::string>& files) {
  std::vector<std::string> kept = files;
  for (const std::string& file : files) {
    if (const auto affixes = affix_path(file)) std::erase(kept, affixes->string());
  }
  for (std::filesystem::path file : kept) {
    if (file.extension() != ".aff") continue;
    const std::string affixes = file.string();
    throw Failure(affixes + " holds the affixes of a dictionary; add that, under the name " +
                  file.replace_extension(".dic").string());
  }
  return kept;
}

bool keeps_punctuation(const WordList* list) {
  return list != nullptr && Access::data(*list).options.any_chars;
}

bool may_have_phrases(const WordList& list) {
  for (std::size_t index = 0; index < list.size(); ++index) {
    if (list[index].find(' ') != std::string_view::npos) return true;
  }
  return Access::data(list).sounds.has_value();
}

std::vector<std::string> words_in(const std::string& text, const WordList* list) {
  const bool is_literal = keeps_punctuation(list);
  const char gap = is_literal && may_have_phrases(*list) ? '\t' : ' ';
  std::vector<std::string> words;
  for (Lines lines(text); lines.next_filled();) {
    if (is_literal) {
      std::string line(lines.line());
      std::ranges::replace(line, '\t', gap);
      for (std::string& cell : split(line, gap)) words.push_back(std::move(cell));
    } else {
      for (const std::string_view word : typed_words(lines.line())) words.emplace_back(word);
    }
  }
  std::erase(words, "");
  return words;
}

}  // namespace

Option* file_twin(Settings& settings, const Option& words) {
  if (words.type != OptionType::words) return nullptr;
  const auto found = std::ranges::find_if(settings.options, [&](const Option& other) {
    return other.source() != nullptr && words.fills(other.source());
  });
  return found == settings.options.end() ? nullptr : &*found;
}

FormatSettings::FormatSettings(const Command& command) {
  std::vector<std::string> formats;
  if (command.result != Command::Result::file) formats.emplace_back("table");
  for (const std::string& name : command.file_formats) {
    if (!is_picture(value_named(graph_formats, name).value())) formats.push_back(name);
  }
  format = formats[0];
  if (formats.size() > 1) options = {Option::choice("format", format, formats, "The form of the result.")};
}

Form::~Form() {
  std::error_code ignored;
  if (!pasted_file_.empty()) std::filesystem::remove(pasted_file_, ignored);
}

void Form::fill(Settings& settings, const Json& fields, const WordList* list) {
  for (Option& one : settings.options) {
    const auto field = fields.find(one.name);
    if (field == fields.end()) continue;
    if (one.type == OptionType::flag) {
      one.set({true});
      options_.push_back(option(one.name).text());
      continue;
    }
    if (field->is_array()) {
      give(one, without_affixes(field->get<std::vector<std::string>>()));
      continue;
    }
    const auto text = field->get<std::string>();
    if (one.type == OptionType::words && !one.holds_commas) {
      give_words(settings, one, text, list);
    } else {
      give(one, {one.is_operand && !keeps_punctuation(list) ? std::string(typed_cell(text)) : text});
    }
  }
}

void Form::give_words(Settings& settings, Option& words, const std::string& text, const WordList* list) {
  const bool has_rows = trimmed(text).find('\n') != std::string_view::npos;
  if (Option* const twin = file_twin(settings, words); has_rows && twin != nullptr) {
    give(*twin, {save_as_file(text)});
    send_event("pasted", {{"name", pasted_file_}, {"text", text}});
  } else if (has_rows && list != nullptr && text.find('\t') != std::string::npos) {
    Notices notices;
    give(words, targets_in(*list, {save_as_file(text)}, notices));
    for (const Message& notice : notices) send_event("notice", as_json(notice));
  } else {
    give(words, words_in(text, list));
  }
}

const std::string& Form::save_as_file(const std::string& text) {
  pasted_file_ = "pasted-words.txt";
  while (std::filesystem::exists(pasted_file_)) pasted_file_.insert(0, "new-");
  std::ofstream(pasted_file_, std::ios::binary) << "\uFEFF" << text;  // The mark overrules --encoding.
  return pasted_file_;
}

void Form::give(Option& given, const std::vector<std::string>& values) {
  if (values.size() > 1 && !given.is_repeatable) throw Failure(option(given.name) + " takes one file");
  for (const std::string& value : values) {
    given.set({value});
    if (given.is_operand) {
      operands_.push_back(value);
    } else {
      options_.push_back(option(given.name, value).text());
    }
  }
}

std::string Form::command_line(const Command& command, const std::string& format) const {
  std::vector<std::string> words{"wordgraph", std::string(command.name)};
  // An operand that looks like an option has to follow them all.
  const bool come_last =
      std::ranges::any_of(operands_, [](const std::string& word) { return word.starts_with('-'); });
  const auto add_operands = [&] { std::ranges::transform(operands_, std::back_inserter(words), shell_word); };
  if (!come_last) add_operands();
  words.insert(words.end(), options_.begin(), options_.end());
  const std::string ending = format == "table" ? "csv" : format;
  words.push_back(option("format", ending).text());
  if (ending == "html") words.push_back(option("output", words[1] + ".html").text());
  if (come_last) {
    words.emplace_back("--");
    add_operands();
  }
  return joined(words, " ");
}

}  // namespace wordgraph::detail::web
