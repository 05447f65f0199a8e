#include "formats/hunspell/affix_file.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <tuple>

#include "formats/lines.hpp"
#include "support/named.hpp"
#include "support/phrases.hpp"
#include "text/numbers.hpp"

namespace wordgraph::detail {
namespace {

// The first five of a line; those that it lacks are empty.
using Fields = std::array<std::string_view, 5>;

Fields fields_of(std::string_view line) {
  const auto is_gap = [](char c) { return c == ' ' || c == '\t'; };
  Fields fields;
  auto end = line.begin();
  for (std::string_view& field : fields) {
    const auto start = std::find_if_not(end, line.end(), is_gap);
    end = std::find_if(start, line.end(), is_gap);
    field = {start, end};
  }
  return fields;
}

bool is_affix_header(const Fields& fields) {
  return is_digits(fields[3]) && fields[3] != "0";
}

// Directives and their values are ASCII, so they can be found before the encoding is known.
std::string declared(std::string_view text, std::string_view directive) {
  for (Lines lines(text); lines.next();) {
    if (!lines.line().starts_with(directive)) continue;
    if (const Fields fields = fields_of(lines.line()); fields[0] == directive) return std::string(fields[1]);
  }
  return {};
}

std::string undecoded_text(const std::filesystem::path& file) {
  Notices ignored;
  return read_hunspell_text(file, "UTF-8", ignored);
}

class AffixReader {
 public:
  AffixReader(std::string_view text, std::string name, bool with_affixes, AffixFile& file)
      : lines_(text), name_(std::move(name)), with_affixes_(with_affixes), file_(file) {}

  void read() {
    // Hunspell reads these first, wherever they stand.
    const Lines start = lines_;
    while (next()) read_flag_syntax();
    lines_ = start;
    while (next()) read_directive();
    for (auto* classes : {&file_.prefixes, &file_.suffixes}) {
      for (auto& entry : *classes) finish(entry.second);
    }
    if (slips_ > 0) {
      file_.notices.emplace_back("passed over " + counted(slips_, "slip") + " in its .aff file" +
                                 (slips_ == 1 ? ": " : ", such as ") + first_slip_);
    }
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw Failure(name_ + ", line " + std::to_string(lines_.number()) + ": " + cause +
                  "; mend the file, or copy the .dic file elsewhere to read its stems without it");
  }

  void note_slip(const char* kind) {
    if (slips_++ == 0)
      first_slip_ =
          kind + (" in " + in_quotes(lines_.line())) + " (line " + std::to_string(lines_.number()) + ")";
  }

  bool next() {
    while (lines_.next()) {
      if (lines_.line().find_first_not_of(" \t") != std::string_view::npos && !lines_.line().starts_with('#'))
        return true;
    }
    return false;
  }

  void read_flag_syntax() {
    if (!lines_.line().starts_with("FLAG") && !lines_.line().starts_with("IGNORE")) return;
    const Fields fields = fields_of(lines_.line());
    if (fields[0] == "IGNORE") {
      const std::string_view points = text_of(fields[1]);
      for (const char *at = points.data(), *start = at; at < points.data() + points.size(); start = at) {
        next_point(at);
        file_.ignored.add({start, at}, {});
      }
    } else if (fields[1] == "long" || fields[1] == "num") {
      file_.flags.kind = fields[1] == "long" ? FlagSyntax::Kind::pair : FlagSyntax::Kind::number;
    } else if (fields[1] == "UTF-8") {
      file_.flags.by_bytes = false;
    } else {
      fail("FLAG takes long, num or UTF-8, not " + in_quotes(fields[1]));
    }
  }

  void read_directive() {
    static constexpr std::array<Named<Flag AffixFile::*>, 6> marks = {
        {{"FORBIDDENWORD", &AffixFile::forbidden},
         {"WARN", &AffixFile::warned},
         {"NEEDAFFIX", &AffixFile::needs_affix},
         {"PSEUDOROOT", &AffixFile::needs_affix},
         {"ONLYINCOMPOUND", &AffixFile::only_in_compound},
         {"CIRCUMFIX", &AffixFile::circumfix}}};
    const Fields fields = fields_of(lines_.line());
    const std::string_view name = fields[0];
    if (name == "PFX" || name == "SFX") return read_affixes(fields);
    if (const auto mark = value_named(marks, name)) file_.** mark = one_flag(fields[1]);
    if (name == "FORBIDWARN") file_.forbids_warned = true;
    if (name == "FULLSTRIP") file_.full_strip = true;
    if (name == "COMPLEXPREFIXES") file_.complex_prefixes = true;
    if (name == "AF") {
      read_rows(name, fields[1], 2, [&](const Fields& row) {
        file_.flags.aliases.push_back(checked(file_.flags.spelled_out(row[1]), row[1]));
      });
    }
    if (name != "OCONV") return;
    read_rows(name, fields[1], 3, [&](const Fields& row) {
      if (row[1].size() > 64) fail("OCONV replaces more than 64 bytes at once");
      file_.spelling.add(text_of(row[1]), text_of(row[2]));
      file_.spelling_shortens = file_.spelling_shortens || fewest_letters(row[2]) < fewest_letters(row[1]);
      file_.spelling_only_composes =
          file_.spelling_only_composes && to_nfc(text_of(row[1])) == text_of(row[2]);
    });
  }

  template <class Take>
  void read_rows(std::string_view name, std::string_view count, std::size_t width, Take take,
                 std::string_view flag = {}) {
    std::size_t rows = 0;
    if (std::from_chars(count.data(), count.data() + count.size(), rows).ec != std::errc()) {
      fail(in_quotes(lines_.line()) + " should give the number of lines that follow");
    }
    const std::size_t header = lines_.number();
    for (std::size_t done = 0; done < rows; ++done) {
      const Fields row = next() ? fields_of(lines_.line()) : Fields{};
      // Hunspell knows the row of an affix by its flag alone.
      const bool is_misnamed =
          row[0] != name && !flag.empty() && row[1] == flag && !row[3].empty() && !is_affix_header(row);
      if (is_misnamed) note_slip("a wrong first word");
      if (row[0] != name && !is_misnamed) {
        fail("line " + std::to_string(header) + " announces " + counted(rows, "line") + " of " +
             std::string(name) + ", but they end after " + with_commas(done));
      }
      if (row[width - 1].empty()) fail(in_quotes(lines_.line()) + " has too few fields");
      take(row);
    }
  }

  void read_affixes(const Fields& header) {
    if (header[2] != "Y" && header[2] != "N" && !is_affix_header(header))
      return note_slip("an unused row that no header counts");
    const Flag flag = one_flag(header[1]);
    const bool is_prefix = header[0] == "PFX";
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> places;
    read_rows(
        header[0], header[3], 4,
        [&](const Fields& row) {
          if (row[1] != header[1] && one_flag(row[1]) != flag)
            fail(in_quotes(lines_.line()) + " stands among the affixes of " + in_quotes(header[1]));
          const std::size_t slash = std::min(row[3].find('/'), row[3].size());
          const std::string_view named_flags = row[3].substr(std::min(slash + 1, row[3].size()));
          Flags continuation = checked(file_.flags.set_of(named_flags), named_flags);
          const auto [place, is_new] = places.try_emplace({row[2], row[4]});
          std::optional<Condition> condition = is_new ? Condition::parse(text_of(row[4])) : Condition();
          if (!condition) fail("the brackets of the condition " + in_quotes(row[4]) + " do not match");
          if (condition->has_spare_bracket()) note_slip("a spare ]");
          if (!with_affixes_) return;

          AffixClass& affixes = (is_prefix ? file_.prefixes : file_.suffixes)[flag];
          affixes.is_prefix = is_prefix;
          if (is_new) {
            place->second = affixes.groups.size();
            affixes.groups.push_back(
                {piece_of(row[2]), std::move(*condition), header[2].starts_with('Y'), {}});
          }
          affixes.groups[place->second].affixes.push_back(
              {piece_of(row[3].substr(0, slash)), std::move(continuation)});
        },
        header[1]);
  }

  void finish(AffixClass& affixes) const {
    for (AffixGroup& group : affixes.groups) {
      std::erase_if(group.affixes, [&](const Affix& affix) {
        return has_flag(affix.continuation, file_.only_in_compound) ||
               has_flag(affix.continuation, file_.forbidden);
      });
      for (Affix& affix : group.affixes) {
        affix.growth = fewest_letters(affix.text) - fewest_letters(group.strip);
        affix.needs_another = has_flag(affix.continuation, file_.needs_affix);
        affix.is_circumfix = has_flag(affix.continuation, file_.circumfix);
        affixes.least_growth = std::min(affixes.least_growth, affix.growth);
      }
      std::sort(group.affixes.begin(), group.affixes.end(), [](const Affix& a, const Affix& b) {
        return std::tie(a.growth, a.text) < std::tie(b.growth, b.text);
      });
    }
  }

  [[nodiscard]] std::string_view text_of(std::string_view field) const {
    if (!is_valid_utf8(field)) fail(in_quotes(field) + " is not UTF-8, although SET says so");
    return field;
  }

  [[nodiscard]] std::string piece_of(std::string_view field) const {
    std::string scratch;
    return field == "0" ? "" : std::string(file_.ignored.apply(text_of(field), scratch));
  }

  [[nodiscard]] Flags checked(std::optional<Flags> flags, std::string_view text) const {
    if (!flags) fail(in_quotes(text) + " are no flags of the kind that FLAG and AF declare");
    return std::move(*flags);
  }

  [[nodiscard]] Flag one_flag(std::string_view text) const {
    const Flags flags = checked(file_.flags.spelled_out(text), text);
    if (flags.empty()) fail(in_quotes(lines_.line()) + " lacks its flag");
    return flags[0];
  }

  Lines lines_;
  std::string name_;
  bool with_affixes_;
  AffixFile& file_;
  std::size_t slips_ = 0;
  std::string first_slip_;
};

std::string set_encoding(const std::filesystem::path& file, std::string_view text) {
  static constexpr std::array<Named<std::string_view>, 2> own_names = {
      {{"microsoft-cp1251", "windows-1251"}, {"ISCII-DEVANAGARI", "x-iscii-de"}}};
  const std::string set = declared(text, "SET");
  std::string encoding(value_named(own_names, set).value_or(set));
  if (encoding.empty() || is_known_encoding(encoding)) return encoding;
  Lines lines(text);
  while (lines.next() && fields_of(lines.line())[0] != "SET") continue;
  throw Failure(file.string() + ", line " + std::to_string(lines.number()) + ": the encoding " +
                in_quotes(set) + " is not known; " + option("encoding") + " names another");
}

}  // namespace

std::optional<std::filesystem::path> affix_path(const std::filesystem::path& dictionary) {
  std::filesystem::path path =
      dictionary.extension() == ".gz" ? dictionary.parent_path() / dictionary.stem() : dictionary;
  if (folded(printable(path.extension().native())) != ".dic") return std::nullopt;
  for (const char* ending : {".AFF", ".aff.gz"}) {
    std::error_code absent;
    const std::filesystem::path other = std::filesystem::path(path).replace_extension(ending);
    if (exists(other, absent)) return other;
  }
  return path.replace_extension(".aff");
}

std::string declared_language(const std::filesystem::path& dictionary) {
  const std::optional<std::filesystem::path> path = affix_path(dictionary);
  if (!path) return {};
  std::error_code absent;
  const std::string language = exists(*path, absent) ? declared(undecoded_text(*path), "LANG") : "";
  const std::string name = dictionary.filename();
  return language.empty() ? name.substr(0, name.find_first_of("._-")) : language;
}

AffixFile read_affix_file(const std::filesystem::path& file, const Decoding& decoding, bool with_affixes) {
  AffixFile read;
  std::string text = undecoded_text(file);
  read.encoding = decoding.encoding.empty() || decoding.is_companion ? set_encoding(file, text) : "";
  if (read.encoding.empty()) read.encoding = decoding.encoding;
  if (read.encoding.empty() || !Decoder(read.encoding).is_utf8()) {
    Notices ignored;
    text = read_hunspell_text(file, read.encoding, ignored);
    read.flags.by_bytes = false;
  }
  AffixReader(text, file, with_affixes, read).read();
  return read;
}

std::string read_hunspell_text(const std::filesystem::path& file, const std::string& encoding,
                               Notices& notices) {
  return TextSource(file, {.encoding = encoding, .keeps_broken_utf8 = true}, notices).read_rest();
}

}  // namespace wordgraph::detail
