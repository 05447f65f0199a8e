#include "text/text_source.hpp"

#include <algorithm>
#include <utility>

#include "support/phrases.hpp"
#include "text/file_kind.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::string_view byte_order_mark = "\uFEFF";

// Where the last character starts, if it is not ASCII and so may be incomplete.
std::size_t safe_end(std::string_view bytes) {
  std::size_t end = bytes.size();
  while (end > 0 && bytes.size() - end < 3 && is_continuation(bytes[end - 1])) --end;
  return end > 0 && static_cast<unsigned char>(bytes[end - 1]) >= 0xC0 ? end - 1 : bytes.size();
}

}  // namespace

TextSource::TextSource(const std::filesystem::path& file, Decoding decoding, Notices& notices)
    : bytes_(file),
      decoding_(std::move(decoding)),
      notices_(notices),
      is_settled_(decoding_.encoding.empty()) {}

void TextSource::follow_named_encoding(std::string_view bytes) {
  const std::string& named = decoding_.encoding;
  Decoder decoder(named);
  const bool is_utf8 =
      !decoder.is_utf8() && bytes.find('\0') == std::string_view::npos && is_valid_utf8(bytes);
  is_settled_ = !is_utf8 || !decoding_.is_companion || !is_ascii(bytes);
  if (decoder.is_utf8() || (is_utf8 && decoding_.is_companion)) return;
  if (decoder.lacks_byte_order()) {
    throw Failure(bytes_.name() + " does not show its byte order; give " + option("encoding", named + "le") +
                  ", as Windows writes it, or " + option("encoding", named + "be"));
  }
  if (is_utf8 && !is_ascii(bytes))
    notices_.push_back("looks like UTF-8, but was read by " + option("encoding", named));
  decoder_ = std::move(decoder);
}

void TextSource::refuse_broken_bytes(std::string_view bytes) {
  std::string before(bytes.substr(0, valid_utf8_size(bytes)));
  const std::string_view rest = bytes.substr(bytes.find_last_of("\r\n", before.size()) + 1);
  unify_line_ends(before, nullptr);
  const auto line = lines_before_ + 1 + static_cast<std::size_t>(std::ranges::count(before, '\n'));
  Message others;
  for (const auto& [name, use] : {std::pair("windows-1250", "Central European"),
                                  {"windows-1251", "Cyrillic"},
                                  {"windows-1253", "Greek"},
                                  {"windows-1254", "Turkish"},
                                  {"cp949", "Korean"}})
    others += option("encoding", name, name) + " for " + use + ", ";
  throw Failure(bytes_.name() + ", line " + std::to_string(line) + ": " +
                in_quotes(rest.substr(0, rest.find_first_of("\r\n"))) +
                " is not UTF-8; name the encoding, as in " + option("encoding", "windows-1252") +
                " for Excel's plain CSV in Western languages, " + others + "or " +
                option("encoding", "utf-8") + " to pass over broken bytes");
}

std::string TextSource::decode(std::string bytes) {
  if (!is_settled_) follow_named_encoding(bytes);
  if (decoder_) return decoder_->decode(bytes, ended_);
  if ((decoding_.keeps_broken_utf8 && !decoding_.encoding.empty()) || is_valid_utf8(bytes)) return bytes;
  if (decoding_.encoding.empty()) refuse_broken_bytes(bytes);
  return mended_utf8(std::move(bytes));
}

void TextSource::unify_line_ends(std::string& text, std::vector<std::string_view>* line_ends) {
  if (!after_carriage_return_ && text.find('\r') == std::string::npos) return;
  std::size_t kept = 0;
  for (const char byte : text) {
    const bool ends_pair = byte == '\n' && after_carriage_return_;
    after_carriage_return_ = byte == '\r';
    text[kept] = after_carriage_return_ ? '\n' : byte;
    if (!ends_pair) ++kept;
    if (line_ends == nullptr) continue;
    if (ends_pair) line_ends->pop_back();
    if (byte == '\r' || byte == '\n')
      line_ends->emplace_back(ends_pair ? "\r\n" : byte == '\r' ? "\r" : "\n");
  }
  text.resize(kept);
}

std::string TextSource::read_decoded(std::size_t size) {
  std::string bytes = std::exchange(undecoded_, {});
  const bool first = !std::exchange(started_, true);
  if (first) {
    // An endless or huge binary source is refused by its first bytes.
    ended_ = !bytes_.read(bytes, std::min<std::size_t>(size, 1U << 16U));
    refuse_known_formats(bytes_.name(), bytes);
    if (const std::optional<std::string> marked = encoding_by_mark(bytes)) {
      if (marked != "UTF-8") decoder_.emplace(*marked);
      is_settled_ = true;
    } else if (decoding_.encoding.empty()) {
      refuse_binary(bytes_.name(), bytes);
    }
    size -= bytes.size();
  }
  if (!ended_) ended_ = !bytes_.read(bytes, size);
  if (bytes.size() > max_list_bytes) fail_as_too_large();
  if (!ended_) {
    undecoded_ = bytes.substr(safe_end(bytes));
    bytes.resize(bytes.size() - undecoded_.size());
  }
  std::string text = decode(std::move(bytes));
  if (first) {
    refuse_binary(bytes_.name(), text);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
  }
  if (text.size() > max_list_bytes) fail_as_too_large();
  return text;
}

std::string TextSource::read_block(std::size_t size) {
  std::string text = read_decoded(size);
  unify_line_ends(text, nullptr);
  lines_before_ += static_cast<std::size_t>(std::ranges::count(text, '\n'));
  return text;
}

std::string TextSource::read_rest(std::vector<std::string_view>* line_ends) {
  if (bytes_.stored_size() > max_list_bytes) fail_as_too_large();
  std::string text = read_decoded(max_list_bytes + 1);
  unify_line_ends(text, line_ends);
  return text;
}

void TextSource::fail_as_too_large() const {
  throw Failure(bytes_.name() +
                " holds more than 2 GiB of text, the limit for a list; split it by word length");
}

}  // namespace wordgraph::detail
