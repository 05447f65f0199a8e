#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "support/message.hpp"
#include "text/byte_source.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail {

constexpr std::size_t max_list_bytes = (std::size_t{1} << 31U) - 1;

struct Decoding {
  std::string encoding{};  // If empty, UTF-8. A byte-order mark overrules it.
  // --encoding is given once for all files. One that goes with the list follows it only if it is not UTF-8.
  bool is_companion = false;
  bool keeps_broken_utf8 = false;  // Where UTF-8 was named.
};

// A file as valid UTF-8 with LF line ends. Broken bytes become U+FFFD under a named encoding, and are
// otherwise an error.
class TextSource {
 public:
  // Its notices do not name the file.
  TextSource(const std::filesystem::path& file, Decoding decoding, Notices& notices);

  [[nodiscard]] bool ended() const { return ended_; }

  // The text of about `size` more bytes, which may end inside a line.
  std::string read_block(std::size_t size);
  // Everything that is left, up to the size limit. `line_ends` gets each line's own end, unless all are LF.
  std::string read_rest(std::vector<std::string_view>* line_ends = nullptr);

 private:
  std::string read_decoded(std::size_t size);
  std::string decode(std::string bytes);
  void follow_named_encoding(std::string_view bytes);
  void unify_line_ends(std::string& text, std::vector<std::string_view>* line_ends);
  [[noreturn]] void refuse_broken_bytes(std::string_view bytes);
  [[noreturn]] void fail_as_too_large() const;

  ByteSource bytes_;
  Decoding decoding_;
  Notices& notices_;
  std::optional<Decoder> decoder_;  // Unset for UTF-8, and while a companion has been all ASCII.
  std::string undecoded_;           // The start of a character that the last block cut.
  std::size_t lines_before_ = 0;
  bool is_settled_ = false;
  bool started_ = false;
  bool ended_ = false;
  bool after_carriage_return_ = false;
};

}  // namespace wordgraph::detail
