#include "formats/hunspell/dictionary.hpp"

#include <atomic>
#include <span>
#include <unordered_map>
#include <utility>

#include "formats/hunspell/forms.hpp"
#include "formats/hunspell/stems.hpp"
#include "formats/lines.hpp"
#include "support/cancel.hpp"
#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

struct Stem {
  std::string text;
  Flags flags;
  std::size_t line;
};

struct TextHash : std::hash<std::string_view> {
  using is_transparent = void;  // NOLINT(readability-identifier-naming)
};

class Dictionary {
 public:
  Dictionary(std::string_view text, const AffixFile& rules, const LayoutContext& context)
      : rules_(rules), context_(context) {
    read_stems(text);
    find_forbidden_stems();
  }

  [[nodiscard]] Entries stems() const {
    Entries entries;
    std::string spelled;
    for (const Stem& stem : stems_) {
      stop_if_cancelled();
      if (stands_alone(stem) && !is_forbidden(stem.text, nullptr))
        entries.add(rules_.spelling.apply(stem.text, spelled), stem.line);
    }
    const std::size_t left_out = stems_.size() - entries.origins.size();
    context_.notice(
        "a hunspell dictionary holds stems only" +
        (left_out == 0 ? "" : ", of which its .aff file marks " + with_commas(left_out) + " as no words") +
        "; " + option("expand") + " gives every form");
    return entries;
  }

  // Counts first, so that a refusal takes no memory.
  [[nodiscard]] Entries forms(const Expansion& wanted) {
    find_forbidden_forms(wanted);
    for_each_share(wanted, false,
                   [](std::size_t /*share*/, std::string_view /*form*/, std::size_t /*line*/) {});
    std::vector<Entries> parts(share_count());
    for_each_share(wanted, true, [&](std::size_t share, std::string_view form, std::size_t line) {
      parts[share].add(form, line);
    });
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

  void read_stems(std::string_view text) {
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
      stems_.push_back({std::string(rules_.ignored.apply(stem, scratch)), std::move(flags).value_or(Flags()),
                        lines.number()});
    }
    if (bad_flags == 0) return;
    context_.notice("passed over the flags of " + counted(bad_flags, "stem") + ", first on line " +
                    std::to_string(first_bad) + ", which are not of the kind that the .aff file declares");
  }

  // Of several entries with one spelling, hunspell asks the first whether it is forbidden, and the first that
  // may stand alone whether it has a warning.
  void find_forbidden_stems() {
    std::unordered_map<std::string_view, bool> was_seen;
    for (const Stem& stem : stems_) {
      if (is_barred(stem)) was_seen[stem.text] = false;
    }
    for (const Stem& stem : stems_) {
      stop_if_cancelled();
      const auto entry = was_seen.find(stem.text);
      if (entry == was_seen.end()) continue;
      const bool is_forbidding =
          !std::exchange(entry->second, true) && has_flag(stem.flags, rules_.forbidden);
      const bool is_whole =
          !has_flag(stem.flags, rules_.needs_affix) && !has_flag(stem.flags, rules_.only_in_compound);
      if (is_forbidding || (is_whole && is_warned(stem))) forbidden_.try_emplace(stem.text, nullptr);
      if (is_forbidding || is_whole) was_seen.erase(entry);
    }
  }

  void find_forbidden_forms(const Expansion& wanted) {
    const Stem* source = nullptr;
    std::size_t tries = 0;
    std::size_t bytes = 0;
    const auto note = [&](std::string_view form) {
      const auto [entry, is_new] = forbidden_.try_emplace(std::string(form), source);
      if (entry->second != nullptr && is_found_first(*source, *entry->second)) entry->second = source;
      bytes += is_new ? form.size() : 0;
      if (forbidden_.size() > stems_.size() + most_forbidden || bytes > max_list_bytes)
        refuse("has too many forbidden forms");
    };
    FormMaker maker(rules_, most_letters(wanted), note, [&](std::size_t more) {
      stop_if_cancelled();
      if (static_cast<double>(tries += more) > most_tries(wanted))
        refuse("has too many forms to try them all");
    });
    for (const Stem& stem : stems_) {
      source = &stem;
      if (is_barred(stem) && !has_flag(stem.flags, rules_.only_in_compound) &&
          stem.text.size() <= max_word_bytes)
        maker.affix(stem.text, stem.flags);
    }
  }

  // Hunspell judges a form by the first stem that it finds: it takes short affixes off before long ones.
  static bool is_found_first(const Stem& one, const Stem& other) {
    return std::pair(other.text.size(), one.line) < std::pair(one.text.size(), other.line);
  }

  [[nodiscard]] bool is_warned(const Stem& stem) const {
    return rules_.forbids_warned && has_flag(stem.flags, rules_.warned);
  }
  [[nodiscard]] bool is_barred(const Stem& stem) const {
    return has_flag(stem.flags, rules_.forbidden) || is_warned(stem);
  }
  [[nodiscard]] bool is_usable(const Stem& stem) const {
    return !is_barred(stem) && !has_flag(stem.flags, rules_.only_in_compound);
  }
  [[nodiscard]] bool stands_alone(const Stem& stem) const {
    return is_usable(stem) && !has_flag(stem.flags, rules_.needs_affix);
  }
  // `stem` is null where the form is an entry itself.
  [[nodiscard]] bool is_forbidden(std::string_view form, const Stem* stem) const {
    const auto found = forbidden_.empty() ? forbidden_.end() : forbidden_.find(form);
    return found != forbidden_.end() &&
           (found->second == nullptr || (stem != nullptr && is_found_first(*found->second, *stem)));
  }
  [[nodiscard]] std::size_t share_count() const {
    return (stems_.size() + stems_per_share - 1) / stems_per_share;
  }

  [[noreturn]] void refuse(const std::string& excess) const {
    throw Failure(context_.name + " " + excess + "; ask for short words with " + option("length") +
                  ", raise " + option("max-words") + ", or drop " + option("expand") + " to read its stems");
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
  void for_each_share(const Expansion& wanted, bool spelled, Take take) const {
    const bool every_length = wanted.lengths.count() >= max_letters;
    std::atomic<std::size_t> all_forms = 0;
    std::atomic<std::size_t> all_bytes = 0;
    std::atomic<std::size_t> all_tries = 0;
    parallel_tasks(share_count(), [&](std::size_t share) {
      const Stem* affixed = nullptr;
      std::size_t line = 0;
      std::size_t forms = 0;
      std::size_t bytes = 0;
      std::size_t tries = 0;
      const auto settle = [&](std::size_t more_tries) {
        if ((all_forms += std::exchange(forms, 0)) > wanted.max_words)
          refuse("has more than " + counted(wanted.max_words, "form"));
        if ((all_bytes += std::exchange(bytes, 0)) > max_list_bytes) refuse("has more than 2 GiB of forms");
        if (static_cast<double>(all_tries += std::exchange(tries, 0) + more_tries) > most_tries(wanted))
          refuse("has too many forms to try them all");
      };
      std::string scratch;
      const FormMaker::Take keep = [&](std::string_view form) {
        if (form.empty() || is_forbidden(form, affixed)) return;
        if (spelled || !every_length) form = rules_.spelling.apply(form, scratch);
        if (!every_length && !has_wanted_length(form, wanted)) {
          tries += 4;
          return;
        }
        take(share, form, line);
        ++forms;
        bytes += form.size() + 1;
      };
      FormMaker maker(rules_, most_letters(wanted), keep, settle);
      for (const Stem& stem :
           std::span(stems_)
               .subspan(share * stems_per_share)
               .first(std::min(stems_per_share, stems_.size() - share * stems_per_share))) {
        line = stem.line;
        affixed = nullptr;
        if (stands_alone(stem)) keep(stem.text);
        affixed = &stem;
        if (is_usable(stem) && stem.text.size() <= max_word_bytes) maker.affix(stem.text, stem.flags);
      }
      settle(0);
    });
  }

  static bool has_wanted_length(std::string_view form, const Expansion& wanted) {
    if (form.size() > max_word_bytes) return false;
    const std::size_t length = wanted.segmenter.count(to_nfc(form));
    return length <= max_letters && wanted.lengths[length];
  }

  const AffixFile& rules_;
  const LayoutContext& context_;
  std::vector<Stem> stems_;
  // Each with the stem whose affixes give it, or null for an entry.
  std::unordered_map<std::string, const Stem*, TextHash, std::equal_to<>> forbidden_;
};

}  // namespace

Entries read_dictionary(const std::filesystem::path& file, const AffixFile& rules,
                        const LayoutContext& context) {
  for (const Message& notice : rules.notices) context.notice(notice);
  Dictionary dictionary(read_hunspell_text(file, rules.encoding, context.notices), rules, context);
  Entries entries = context.expansion ? dictionary.forms(*context.expansion) : dictionary.stems();
  entries.before.clear();
  return entries;
}

}  // namespace wordgraph::detail
