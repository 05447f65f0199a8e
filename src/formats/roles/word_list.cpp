#include "formats/roles/readers.hpp"
#include "formats/roles/word_place.hpp"

namespace wordgraph::detail {
namespace {

Roles roles_for(const WordRequest& request) {
  using enum Role::Holds;
  static const std::string target_headings = "|target|targets" + std::string(word_headings);
  const auto is_data = [&](const FileRow& row, std::size_t named) {
    return request.sounds ? named < 2 && holds_pronunciation(row)
                          : request.is_of_questions && row.is_typed &&
                                (named == 1 || (named == 0 && request.is_sound(row.line)));
  };
  return {.all = {{word, request.is_of_questions ? target_headings : word_headings, request.words},
                  {other, "|count|freq|frequency|counts|frequencies|freqcount|zipf|", request.frequencies},
                  {request.sounds ? text : other, "|phon|ipa|pronunciation|transcription|sounds|phonemes|",
                   request.sounds.value_or(ColumnChoice())},
                  {other, "|id|rank|#|no.|nr|index|"}},
          .is_data = is_data,
          .is_word_list = true,
          .keeps_empty_rows = request.keeps_empty_rows,
          .keeps_quoted_empty_rows = request.is_of_questions};
}

class WordReader {
 public:
  WordReader(Rows& rows, const WordRequest& request)
      : rows_(rows), reading_(rows.reading), request_(request) {}

  Entries read() {
    if (rows_.sample.empty()) return {};
    entries_.unit = rows_.sample[0].unit;
    if (request_.sounds) {
      SoundCells sounds(rows_);
      if (sounds.column < rows_.columns.size()) read_column(sounds.words.value_or(sounds.column), &sounds);
      if (sounds.probabilities.count > 0)
        reading_.notice("passed over the probabilities on " + sounds.probabilities.told("line"));
      entries_.has_spellings = sounds.words.has_value();
    } else if (const WordPlace place(rows_, request_.is_of_questions); place.column) {
      read_column(*place.column, nullptr);
    } else {
      place.is_each_cell ? read_cells() : read_lines();
    }
    return std::move(entries_);
  }

 private:
  // A target loses what was typed around it. Nobody typed the cells of a front end's table.
  void add(std::string_view cell, const FileRow& row) {
    const bool is_typed = request_.is_of_questions && !reading_.any_chars && !reading_.input.table;
    entries_.add(is_typed && !request_.is_sound(cell) ? typed_cell(cell) : cell, row.origin);
  }

  // Between spaces, a title or a phrase falls into cells too, and none of them is the word.
  [[nodiscard]] bool is_split_phrase(const FileRow& row) const {
    if (!row.is_typed || !rows_.is_regular || row.width == 1 || !rows_.has_numbers()) return false;
    for (std::size_t column = 0; column < rows_.usual_width; ++column) {
      if (rows_.has_numbers(column) && !is_number(row[column]) && !is_missing_value(row[column])) return true;
    }
    return row.width > rows_.usual_width;
  }

  void read_column(std::size_t words, SoundCells* sounds) {
    const auto may_count = [&](std::size_t at) {
      return at != words && (sounds == nullptr || sounds->may_be_counts(at));
    };
    FrequencyCells counts(rows_, may_count, request_.gives_frequencies);
    Examples wordless;
    rows_.for_each([&](const FileRow& row) {
      const bool is_whole = sounds == nullptr && is_split_phrase(row);
      const std::string_view word = is_whole ? row.line : row[words];
      if (word.empty() && (row.width > 0 || reading_.input.table)) wordless.note(row);
      if (word.empty() && !request_.is_of_questions) return;
      add(word, row);
      if (sounds != nullptr) entries_.sounds.push_back(sounds->of(row));
      counts.add(row, is_whole);
    });
    if (wordless.count > 0 && (!request_.is_of_questions || reading_.input.table))
      reading_.notice((request_.is_of_questions ? "kept " : "skipped ") +
                      wordless.told("row", " without a word") + reading_.why_empty());
    counts.give_to(entries_);
  }

  void read_cells() {
    const bool skips_numbers = rows_.sample.size() > 1 || !rows_.header.empty();
    rows_.for_each([&](const FileRow& row) {
      for (std::size_t at = 0; at < row.width; ++at) {
        if (!row[at].empty() && !(skips_numbers && is_number(row[at]))) add(row[at], row);
      }
    });
  }

  void read_lines() {
    const bool has_bullets = rows_.columns[0].is_index && rows_.usual_width > 1 &&
                             !(request_.is_of_questions && reading_.any_chars);
    if (auto text = request_.is_of_questions || has_bullets ? std::nullopt : rows_.text->take_lines()) {
      entries_ = {.text = std::move(*text), .plain = true};
      return;
    }
    const bool is_column = !rows_.header.empty() || (reading_.is_named_as_table() && rows_.usual_width == 1);
    const bool splits = request_.is_of_questions && !reading_.any_chars && !is_column;
    Examples without_bullet;
    Examples several;
    rows_.for_each([&](const FileRow& row) {
      const std::optional<std::string_view> item = has_bullets ? after_bullet(row.line) : std::nullopt;
      if (has_bullets && !item && !request_.is_of_questions) return without_bullet.note(row);
      const std::string_view entry = item.value_or(row.width > 1 ? trimmed(row.line) : row[0]);
      if (is_plain_word(entry) || request_.is_sound(entry)) return entries_.add(entry, row.origin);
      const auto words = splits ? typed_words(entry) : std::vector<std::string_view>();
      if (words.size() < 2) return add(entry, row);
      for (const std::string_view word : words) add(word, row);
      several.note(row);
    });
    if (without_bullet.count > 0)
      reading_.notice("skipped " + without_bullet.told("line", " without a bullet or number"));
    if (several.count > 0)
      reading_.notice("took several targets from " + several.told("line") + "; with " + option("any-chars") +
                      " a phrase is one");
  }

  Rows& rows_;
  const Reading& reading_;
  const WordRequest& request_;
  Entries entries_;
};

Entries read_rows(const Reading& reading, WordRequest request) {
  if (request.is_of_questions) request.frequencies.asked = "none";
  std::optional<std::string> text;
  std::shared_ptr<Table> matches;
  if (!reading.input.table) text = reading.open().read_rest();
  if (text && !request.pattern.empty()) {
    matches =
        std::make_shared<Table>(pattern_table(*text, request.pattern, request.sounds.has_value(), reading));
    request.words.asked.clear();
    if (request.sounds) request.sounds->asked.clear();
  } else if (auto stems = text && !request.sounds
                              ? read_lone_dictionary(*text, reading, request.is_of_questions)
                              : std::nullopt) {
    return std::move(*stems);
  }
  Rows rows(reading, roles_for(request), std::move(text), std::move(matches));
  return WordReader(rows, request).read();
}

}  // namespace

FileEntries read_entries(const Input& input, const FileRules& rules, const WordRequest& request) {
  FileEntries read{.name = input.name()};
  Reading reading{rules, input, read.notices};
  const std::optional<AffixFile> affixes = affixes_beside(reading, request.expansion.has_value());
  if (affixes) reading.decoding.encoding = affixes->encoding;
  const bool is_dictionary = affixes && request.pattern.empty();
  read.entries =
      is_dictionary ? read_dictionary(reading, *affixes, request.expansion) : read_rows(reading, request);
  read.entries.takes_pattern =
      !is_dictionary && !input.table && !rules.decoding.is_companion && request.pattern.empty();
  read.expanded = is_dictionary && request.expansion;
  return read;
}

}  // namespace wordgraph::detail
