#pragma once

// Bytes to UTF-8, by ICU.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct UConverter;

namespace wordgraph::detail {

bool is_ascii(std::string_view bytes);
bool is_valid_utf8(std::string_view bytes);

// True unless the broken bytes outnumber the valid multi-byte sequences.
bool is_mostly_utf8(std::string_view bytes);

// Converts a stream piece by piece. Broken bytes become U+FFFD, which no word may hold.
class Decoder {
 public:
  // Throws Error for a name that ICU does not know.
  explicit Decoder(const std::string& encoding);
  [[nodiscard]] bool is_utf8() const;
  std::string decode(std::string_view bytes, bool last);

 private:
  std::shared_ptr<UConverter> converter_;
  std::u16string half_pair_;
};

std::optional<std::string> encoding_by_mark(std::string_view start);

// UTF-16 or UTF-32 that has no byte-order mark, told by the zero bytes of its line ends.
std::optional<std::string> unmarked_wide_encoding(std::string_view start);

// The likeliest encoding of text that is not Unicode. Never EBCDIC, and Windows-1252 when unsure.
std::string guess_legacy_encoding(std::string_view bytes);

// A word or name from the command line as UTF-8. If it is not that, an empty `encoding` is guessed.
std::string decoded_argument(std::string_view bytes, const std::string& encoding);

}  // namespace wordgraph::detail
