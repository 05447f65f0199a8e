// The reader's hot loop. One pass over an entry gathers its code points' traits; only an entry
// that needs trimming, NFC or grapheme rules is looked at again.
#include "words/entry_scan.hpp"

#include <boost/endian/conversion.hpp>

#include <algorithm>
#include <bit>
#include <utility>

#include "support/parallel.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::size_t chunk_size = 1U << 20U;

struct Chunk {
  std::string_view text;
  std::size_t first_entry = 0;
};

std::size_t count_line_ends(std::string_view text) {
  std::size_t count = 0;
  // Counting in a byte lets the compiler take 16 or more at once.
  for (std::size_t at = 0; at < text.size(); at += 240) {
    unsigned char ends = 0;
    for (const char byte : text.substr(at, 240))
      ends = static_cast<unsigned char>(ends + (byte == '\n' ? 1 : 0));
    count += ends;
  }
  return count;
}

// How many of the next 16 bytes are a to z before the first that is not. Most words of a Latin script
// end within them, and so cost no mispredicted branch.
std::size_t leading_a_to_z(const char* at) {
  const auto count_in = [](const char* start) {
    constexpr std::uint64_t ones = 0x0101010101010101U;
    const std::uint64_t bytes = boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(start));
    const std::uint64_t low = bytes & 0x7F * ones;
    const std::uint64_t others =
        (bytes | ~(low + (0x80 - 'a') * ones) | (low + (0x7F - 'z') * ones)) & 0x80 * ones;
    return static_cast<std::size_t>(std::countr_zero(others)) / 8;
  };
  const std::size_t first = count_in(at);
  return first + first / 8 * count_in(at + 8);
}

class ChunkScanner {
 public:
  ChunkScanner(const Entries& entries, const ListData& list, const LengthSet& lengths)
      : entries_(entries),
        list_(list),
        options_(list.options),
        segmenter_(list.segmenter),
        lengths_(lengths) {}

  Scan scan(const Chunk& chunk, std::size_t entry_count) {
    scan_.lower.resize(1);
    scan_.capitalised.resize(1);
    scan_.others.resize(1);
    if (notes_others_) scan_.others[0].reserve(entry_count);
    if (lengths_.count() > 8) scan_.lower[0].reserve(entry_count, chunk.text.size());
    const std::uint8_t needs_care =
        !segmenter_.is_plain() || counts_letters_late(list_)
            ? trait::known
            : trait::unusable | trait::unstable | trait::attaches | trait::contextual | trait::trimmable;
    std::size_t index = chunk.first_entry;
    for (const char *at = chunk.text.data(), *end = at + chunk.text.size(); at < end; ++at, ++index) {
      const char* const start = at;
      std::uint8_t traits = 0;
      std::size_t points = 0;
      for (bool tried = false; at < end && *at != '\n'; ++points) {
        traits |= traits_of(next_point(at));
        if (std::exchange(tried, true) || end - at < 16) continue;
        const std::size_t plain = leading_a_to_z(at);
        at += plain;
        points += plain;
      }
      const std::string_view entry(start, at);
      if ((traits & needs_care) != 0) {
        take_with_care(entry, index);
      } else if (!is_ignored(entry) && is_word(entry, traits, index)) {
        keep(entry, entry, traits, points, index);
      }
    }
    return std::move(scan_);
  }

 private:
  [[nodiscard]] bool is_ignored(std::string_view entry) const {
    return entry.empty() || (entry[0] == '#' && entries_.plain);
  }

  bool is_word(std::string_view entry, std::uint8_t traits, std::size_t index) {
    if ((traits & trait::not_word) == 0) return true;
    if ((traits & trait::unusable) == 0 &&
        (options_.any_chars || (segmenter_.has_digraphs() && segmenter_.is_word(entry))))
      return true;
    ((traits & trait::unusable) != 0 ? scan_.unusable : scan_.not_words).note(entry, index);
    return false;
  }

  void take_with_care(std::string_view entry, std::size_t index) {
    entry = trimmed(entry);
    if (is_ignored(entry)) return;
    const std::uint8_t traits = traits_of(entry);
    if (!is_word(entry, traits, index)) return;
    // ICU reorders a run of marks in quadratic time.
    if (entry.size() > max_word_bytes) return scan_.too_long.note(entry, index);
    std::string_view word = entry;
    if ((traits & trait::unstable) != 0) word = composed_ = to_nfc(entry);
    keep(entry, word, traits,
         counts_letters_late(list_) ? segmenter_.count(normalize_query(list_, word)) : segmenter_.count(word),
         index);
  }

  void keep(std::string_view entry, std::string_view word, std::uint8_t traits, std::size_t length,
            std::size_t index) {
    if (length == 0) return scan_.not_words.note(entry, index);
    if (length > max_letters) return scan_.too_long.note(entry, index);
    const bool capitalised = (traits & trait::capital) != 0 && options_.letter_case != Case::keep;
    if (capitalised) {
      scan_.capitals.note(entry, index);
    } else {
      ++scan_.lower_count;
    }
    if (!lengths_[length]) {
      if (notes_others_) {
        scan_.others[0].push_back({static_cast<std::uint32_t>(entry.data() - entries_.text.data()),
                                   static_cast<std::uint16_t>(entry.size()), traits});
      }
      return;
    }
    (capitalised ? scan_.capitalised : scan_.lower)[0].add(
        word, length, static_cast<std::uint32_t>(index),
        entries_.frequencies.empty() ? no_frequency : entries_.frequencies[index]);
  }

  const Entries& entries_;
  const ListData& list_;
  const ReadOptions& options_;
  const Segmenter& segmenter_;
  const LengthSet& lengths_;
  bool notes_others_ = options_.letter_case == Case::automatic && lengths_.count() < max_letters;
  Scan scan_;
  std::string composed_;
};

void add_tally(Tally& total, const Tally& part) {
  if (total.count == 0) {
    total = part;
  } else {
    total.count += part.count;
  }
}

}  // namespace

Scan scan_entries(const Entries& entries, const ListData& list, const LengthSet& lengths) {
  Scan total;
  std::vector<Chunk> chunks;
  for (std::string_view rest = entries.text; !rest.empty();) {
    const std::string_view text = rest.substr(0, std::min(rest.find('\n', chunk_size), rest.size()) + 1);
    chunks.push_back({text, total.entries});
    total.entries += count_line_ends(text) + (text.back() == '\n' ? 0 : 1);
    rest.remove_prefix(text.size());
  }
  std::vector<Scan> parts(chunks.size());
  parallel_tasks(chunks.size(), [&](std::size_t index) {
    const std::size_t end = index + 1 < chunks.size() ? chunks[index + 1].first_entry : total.entries;
    parts[index] = ChunkScanner(entries, list, lengths).scan(chunks[index], end - chunks[index].first_entry);
  });
  for (Scan& part : parts) {
    total.lower.push_back(std::move(part.lower[0]));
    total.capitalised.push_back(std::move(part.capitalised[0]));
    total.others.push_back(std::move(part.others[0]));
    total.lower_count += part.lower_count;
    for (const auto tally : {&Scan::capitals, &Scan::not_words, &Scan::unusable, &Scan::too_long}) {
      add_tally(total.*tally, part.*tally);
    }
  }
  return total;
}

}  // namespace wordgraph::detail
