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
// Up to the first broken byte.
std::size_t valid_utf8_size(std::string_view bytes);

bool is_known_encoding(const std::string& encoding);
// With U+FFFD for broken bytes.
std::string mended_utf8(std::string text);

// Converts a stream piece by piece. Broken bytes become U+FFFD, which no word may hold.
class Decoder {
 public:
  // Throws Error for a name that ICU does not know.
  explicit Decoder(const std::string& encoding);
  [[nodiscard]] bool is_utf8() const;
  // Whether it is UTF-16 or UTF-32 that was named without its byte order.
  [[nodiscard]] bool lacks_byte_order() const;
  std::string decode(std::string_view bytes, bool last);

 private:
  std::shared_ptr<UConverter> from_;
  std::shared_ptr<UConverter> to_;
};

std::optional<std::string> encoding_by_mark(std::string_view start);

// A word or name from the command line as UTF-8. Throws Error if it is not that, and `encoding` is empty.
std::string decoded_argument(std::string_view bytes, const std::string& encoding);

}  // namespace wordgraph::detail
