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

bool is_known_encoding(const std::string& encoding);
// With U+FFFD for broken bytes.
std::string mended_utf8(std::string text);

// Converts a stream piece by piece. Broken bytes become U+FFFD, which no word may hold.
class Decoder {
 public:
  // Throws Error for a name that ICU does not know.
  explicit Decoder(const std::string& encoding);
  [[nodiscard]] bool is_utf8() const;
  // 2 or 4 for UTF-16 or UTF-32 that was named without its byte order, and otherwise 0.
  [[nodiscard]] std::size_t unordered_width() const;
  std::string decode(std::string_view bytes, bool last);

 private:
  std::shared_ptr<UConverter> from_;
  std::shared_ptr<UConverter> to_;
};

std::optional<std::string> encoding_by_mark(std::string_view start);

// UTF-16 or UTF-32 without a byte-order mark, told by the zero bytes of its line ends and other ASCII.
// A `width` of 2 or 4 asks for the byte order alone.
std::optional<std::string> unmarked_wide_encoding(std::string_view start, std::size_t width = 0);

// ICU's guess for text that is not Unicode; Windows-1252 if it has none.
std::string guess_legacy_encoding(std::string_view bytes);

// A word or name from the command line as UTF-8. If it is not that, an empty `encoding` is guessed.
std::string decoded_argument(std::string_view bytes, const std::string& encoding);

}  // namespace wordgraph::detail
