#include "formats/hunspell/dictionary.hpp"

#include <atomic>
#include <span>
#include <utility>

#include "formats/hunspell/forbidden_words.hpp"
#include "formats/hunspell/forms.hpp"
#include "formats/hunspell/stems.hpp"
#include "formats/lines.hpp"
#include "support/cancel.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

class Dictionary {
 public:
  Dictionary(std::string_view text, const AffixFile& rules, const Reading& reading)
      : rules_(rules), reading_(reading), stems_(read_stems(text)), forbidden_(stems_, rules) {}

  [[nodiscard]] Entries stems() const {
    Entries entries;
    std::string spelled;
    for (const Stem& stem : stems_) {
      stop_if_cancelled();
      if (stands_alone(stem) && !forbidden_.has(stem.text, nullptr))
        entries.add(rules_.spelling.apply(stem.text, spelled), stem.line);
    }
    const std::size_t left_out = stems_.size() - entries.origins.size();
    reading_.notice(
        "a hunspell dictionary holds stems only" +
        (left_out == 0 ? "" : ", of which its .aff file marks " + with_commas(left_out) + " as no words") +
        "; " + option("expand") + " gives every form");
    return entries;
  }

  // Counts first, so that a refusal mostly takes no memory.
  [[nodiscard]] Entries forms(const Expansion& wanted) {
    find_forbidden_forms(wanted);
    for_each_share(wanted, false, ProgressScope::part(0, 0.3),
                   [](std::size_t /*share*/, std::string_view /*form*/, std::size_t /*line*/) {});
    std::vector<Entries> parts(share_count());
    for_each_share(
        wanted, true, ProgressScope::part(0.3, 0.7),
        [&](std::size_t share, std::string_view form, std::size_t line) { parts[share].add(form, line); });
    Entries all;
    std::size_t size = 0;
    for (const Entries& part : parts) size += part.text.size();
    all.text.reserve(size);
    for (Entries& part : parts) {
      all.text += part.text;
      all.origins.insert(all.origins.end(), part.origins.begin(), part.origins.end());
      const Entries freed = std::move(part);
    }
    return all;
  }

 private:
  static constexpr std::size_t most_forbidden = 20'000'000;
  static constexpr std::size_t stems_per_share = 2048;

  [[nodiscard]] std::vector<Stem> read_stems(std::string_view text) const {
    std::vector<Stem> stems;
    std::string unescaped;
    std::string scratch;
    std::size_t bad_flags = 0;
    std::size_t first_bad = 0;
    bool first = true;
    for (Lines lines(text); lines.next();) {
      const StemLine line = split_stem_line(lines.line(), unescaped);
      const std::string valid = mended_utf8(std::string(line.stem));
      if (is_blank_or_comment(valid)) continue;
      const std::string_view stem = trimmed(valid);
      if (std::exchange(first, false) &&
          stem.substr(0, stem.find_first_of(" #")).find_first_not_of("0123456789") == std::string_view::npos)
        continue;
      std::optional<Flags> flags = rules_.flags.set_of(line.flags);
      if (!flags && bad_flags++ == 0) first_bad = lines.number();
      stems.push_back({std::string(rules_.ignored.apply(stem, scratch)), std::move(flags).value_or(Flags()),
                       lines.number()});
    }
    if (bad_flags == 0) return stems;
    reading_.notice("passed over the flags of " + counted(bad_flags, "stem") + ", first on line " +
                    std::to_string(first_bad) + ", which are not of the kind that the .aff file declares");
    return stems;
  }

  void find_forbidden_forms(const Expansion& wanted) {
    const Stem* source = nullptr;
    std::size_t forms = 0;
    std::size_t bytes = 0;
    std::size_t tries = 0;
    const auto forbid = [&](std::string_view form) {
      if (++forms > most_forbidden || (bytes += form.size()) > max_list_bytes)
        refuse(wanted, "has too many forbidden forms");
      forbidden_.add(form, *source);
    };
    FormMaker maker(rules_, most_letters(wanted), forbid, [&](std::size_t more) {
      stop_if_cancelled();
      if (static_cast<double>(tries += more) > most_tries(wanted))
        refuse(wanted, "has too many forms to try them all");
    });
    for (const Stem& stem : stems_) {
      source = &stem;
      if (forbidden_.bars(stem) && !has_flag(stem.flags, rules_.only_in_compound) &&
          stem.text.size() <= max_word_bytes)
        maker.affix(stem.text, stem.flags);
    }
  }

  [[nodiscard]] bool is_usable(const Stem& stem) const {
    return !forbidden_.bars(stem) && !has_flag(stem.flags, rules_.only_in_compound);
  }
  [[nodiscard]] bool stands_alone(const Stem& stem) const {
    return is_usable(stem) && !has_flag(stem.flags, rules_.needs_affix);
  }
  [[nodiscard]] std::size_t share_count() const {
    return (stems_.size() + stems_per_share - 1) / stems_per_share;
  }

  [[noreturn]] void refuse(const Expansion& wanted, const std::string& excess) const {
    const bool is_narrowed = wanted.lengths.count() < max_letters && !wanted.length_option_helps;
    throw Failure(
        reading_.input.name() + " " + excess +
        (is_narrowed ? ", even of the length of your words alone; " : "; ") +
        (wanted.length_option_helps ? "ask for short words with " + option("length") + ", " : Message()) +
        "raise " + option("max-words") + ", or drop " + option("expand") + " to read its stems");
  }

  [[nodiscard]] int most_letters(const Expansion& wanted) const {
    std::size_t most = max_letters;
    while (!rules_.spelling_shortens && most > 0 && !wanted.lengths[most]) --most;
    return static_cast<int>(most);
  }

  // Forms of other lengths are not counted, but they cannot be tried without end either.
  static double most_tries(const Expansion& wanted) {
    return 20 * static_cast<double>(std::max<std::size_t>(wanted.max_words, 20'000'000));
  }

  template <class Take>
  void for_each_share(const Expansion& wanted, bool spelled, const Progress& progress, Take take) const {
    const bool every_length = wanted.lengths.count() >= max_letters;
    // Measuring a form costs far more than making it. A count that needs that is taken from a sample, and
    // ends only far past the limit, which the second pass then applies exactly.
    const bool is_sampled = !spelled && !every_length;
    const double most_forms = is_sampled ? 1.2 * static_cast<double>(wanted.max_words) + 1e6
                                         : static_cast<double>(wanted.max_words);
    std::atomic<std::size_t> all_forms = 0;
    std::atomic<std::size_t> all_bytes = 0;
    std::atomic<std::size_t> all_tries = 0;
    ProgressMeter meter(progress, static_cast<double>(share_count()));
    parallel_tasks(share_count(), [&](std::size_t share) {
      const Stem* affixed = nullptr;
      std::size_t line = 0;
      std::size_t forms = 0;
      std::size_t bytes = 0;
      std::size_t tries = 0;
      const auto settle = [&](std::size_t more_tries) {
        if (static_cast<double>(all_forms += std::exchange(forms, 0)) > most_forms)
          refuse(wanted, "has more than " + counted(wanted.max_words, "form"));
        if ((all_bytes += std::exchange(bytes, 0)) > max_list_bytes)
          refuse(wanted, "has more than 2 GiB of forms");
        if (static_cast<double>(all_tries += std::exchange(tries, 0) + more_tries) > most_tries(wanted))
          refuse(wanted, "has too many forms to try them all");
      };
      std::string scratch;
      std::optional<FormMaker> maker;
      const FormMaker::Take keep = [&](std::string_view form) {
        if (form.empty() || forbidden_.has(form, affixed)) return;
        if (!rules_.spelling_only_composes && (spelled || !every_length))
          form = rules_.spelling.apply(form, scratch);
        if (!every_length && !has_wanted_length(form, wanted)) {
          tries += 4;
          return;
        }
        if (rules_.spelling_only_composes && spelled && !rules_.spelling.empty())
          form = scratch = to_nfc(form);
        take(share, form, line);
        forms += maker->weight();
        bytes += form.size() + 1;
      };
      maker.emplace(rules_, most_letters(wanted), keep, settle).thin_out(is_sampled ? 32 : 1);
      for (const Stem& stem :
           std::span(stems_)
               .subspan(share * stems_per_share)
               .first(std::min(stems_per_share, stems_.size() - share * stems_per_share))) {
        line = stem.line;
        affixed = nullptr;
        if (stands_alone(stem)) keep(stem.text);
        affixed = &stem;
        if (is_usable(stem) && stem.text.size() <= max_word_bytes) maker->affix(stem.text, stem.flags);
      }
      settle(0);
      meter.add(1);
    });
  }

  [[nodiscard]] bool has_wanted_length(std::string_view form, const Expansion& wanted) const {
    if (form.size() > max_word_bytes) return false;
    const std::size_t length = reading_.segmenter.count(to_nfc(form));
    return length <= max_letters && wanted.lengths[length];
  }

  const AffixFile& rules_;
  const Reading& reading_;
  std::vector<Stem> stems_;
  ForbiddenWords forbidden_;
};

}  // namespace

std::optional<AffixFile> affixes_beside(const Reading& reading, bool expands) {
  const std::optional<std::filesystem::path> path = affix_path(reading.input.file);
  std::error_code absent;
  if (!path || !exists(reading.input.file, absent)) return std::nullopt;
  if (exists(*path, absent)) return read_affix_file(*path, reading.decoding, expands);
  if (!expands || reading.decoding.is_companion) return std::nullopt;
  throw Failure(option("expand") + " needs the affixes in " + path->string() +
                ", which is missing; put it beside the .dic file");
}

Entries read_dictionary(const Reading& reading, const AffixFile& rules,
                        const std::optional<Expansion>& expansion) {
  for (const Message& notice : rules.notices) reading.notice(notice);
  Dictionary dictionary(read_hunspell_text(reading.input.file, rules.encoding, reading.notices), rules,
                        reading);
  Entries entries = expansion ? dictionary.forms(*expansion) : dictionary.stems();
  entries.is_dictionary = true;
  return entries;
}

}  // namespace wordgraph::detail
