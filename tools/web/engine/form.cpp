#include "form.hpp"

#include <algorithm>
#include <fstream>

#include "commands/options/list_settings.hpp"
#include "commands/options/typed_text.hpp"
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

// Blank lines are no rows of a file, but in a pasted column they are empty cells.
std::string with_empty_cells(std::string_view text) {
  std::string marked;
  bool is_in_quotes = false;
  for (Lines lines(text.substr(0, text.find_last_not_of(" \t\n") + 1)); lines.next();) {
    marked.append(trimmed(lines.line()).empty() && !is_in_quotes ? R"("")" : "").append(lines.line()) += '\n';
    is_in_quotes ^= std::ranges::count(lines.line(), '"') % 2 == 1;
  }
  return marked;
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
    if (name != "png" && name != "pdf") formats.push_back(name);
  }
  format = formats[0];
  if (formats.size() > 1) options = {Option::choice("format", format, formats, "The form of the result.")};
}

Form::~Form() {
  std::error_code ignored;
  for (const std::string& file : pasted_files_) std::filesystem::remove(file, ignored);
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
      give_files(settings, one, without_affixes(field->get<std::vector<std::string>>()), list);
      continue;
    }
    const auto text = field->get<std::string>();
    const bool is_of_words = one.type == OptionType::words && !one.holds_commas;
    const bool has_rows = trimmed(text).find('\n') != std::string_view::npos &&
                          (file_twin(settings, one) != nullptr || text.find('\t') != std::string::npos);
    if (is_of_words ? has_rows : one.source() != nullptr) {
      give_files(settings, one, {save_as_file(settings, one, text)}, list);
    } else if (is_of_words) {
      give(one, words_in(text, list));
    } else {
      give(one, {one.is_operand && !keeps_punctuation(list) ? std::string(typed_cell(text)) : text});
    }
  }
}

void Form::give_files(Settings& settings, Option& given, const std::vector<std::string>& files,
                      const WordList* list) {
  if (given.type != OptionType::words) return give(given, files);
  if (Option* const twin = file_twin(settings, given)) return give(*twin, files);
  for (const std::string& file : files) {
    Notices notices;
    std::vector<std::string> words = targets_in(*list, {file}, notices);
    std::erase(words, "");
    give(given, words);
    for (const Message& notice : notices) send_event("notice", as_json(notice));
  }
}

std::string Form::save_as_file(Settings& settings, const Option& given, const std::string& text) {
  // Under this ending, a cell with a space is not taken for two words.
  const auto is_one_word = [](std::string_view line) { return typed_words(line).size() == 1; };
  const char* const ending =
      given.type == OptionType::words && most_of(sample_lines(text), is_one_word) ? ".tsv" : ".txt";
  const bool is_of_list = dynamic_cast<ListSettings*>(&settings) != nullptr;
  std::string name =
      "pasted-" + std::string(is_of_list && given.name == "words" ? "list" : given.name) + ending;
  while (std::filesystem::exists(name)) name.insert(0, "new-");
  const bool has_cells = given.is_operand && given.type != OptionType::case_file;
  const std::string saved =
      byte_order_mark + (has_cells ? with_empty_cells(text) : text);  // The mark overrules --encoding.
  std::ofstream(name, std::ios::binary) << saved;
  send_event("pasted", {{"name", name}, {"text", saved}, {"option", given.name}, {"isOfList", is_of_list}});
  return pasted_files_.emplace_back(name);
}

void Form::give(Option& given, const std::vector<std::string>& values) {
  if (values.size() > 1 && !given.is_repeatable) throw Failure(option(given.name) + " takes one file");
  for (const std::string& value : values) {
    given.set({value});
    if (given.is_operand) {
      operands_.push_back(value);
    } else {
      options_.push_back(option(given.name).text() + ' ' + shell_word(value));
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
  if (ending == "csv") words.emplace_back("--bom");
  if (ending == "html" || ending == "svg") words.push_back(option("output", words[1] + '.' + ending).text());
  if (come_last) {
    words.emplace_back("--");
    add_operands();
  }
  return joined(words, " ");
}

}  // namespace wordgraph::detail::web
