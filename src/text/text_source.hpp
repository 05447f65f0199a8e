#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "support/message.hpp"
#include "text/byte_source.hpp"
#include "text/encoding.hpp"

namespace wordgraph::detail {

constexpr std::size_t max_list_bytes = (std::size_t{1} << 31U) - 1;

// --encoding and --column are given once for all files. They bind a word list; a companion file
// (exclusions, targets) follows them only where it does not speak for itself.
enum class Role { list, companion };

// A file as valid UTF-8 with LF line ends.
class TextSource {
 public:
  // Its notices do not name the file.
  TextSource(const std::filesystem::path& file, std::string encoding, Role role, Notices& notices);

  [[nodiscard]] const std::string& name() const { return bytes_.name(); }
  [[nodiscard]] bool ended() const { return ended_; }

  // Where UTF-8 was named, leaves its broken bytes in the text.
  void keep_broken_utf8() { keeps_broken_ = !named_encoding_.empty(); }

  // The text of about `size` more bytes, which may end inside a line.
  std::string read_block(std::size_t size);
  // Everything that is left, up to the size limit.
  std::string read_rest();

 private:
  std::string decode(std::string bytes);
  void settle_at_start(std::string_view bytes);
  void follow_named_encoding(std::string_view bytes);
  void settle_by_content(std::string_view bytes, bool valid_utf8);
  void unify_line_ends(std::string& text);
  [[noreturn]] void fail_as_too_large() const;

  ByteSource bytes_;
  std::string named_encoding_;
  Role role_;
  Notices& notices_;
  std::optional<Decoder> decoder_;  // Unset while all bytes so far are ASCII.
  std::string undecoded_;           // The start of a character that the last block cut.
  bool keeps_broken_ = false;
  bool started_ = false;
  bool ended_ = false;
  bool after_carriage_return_ = false;
};

}  // namespace wordgraph::detail
