#include "words/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/unistr.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <cstdint>

#include <wordgraph/error.hpp>

#include "support/phrases.hpp"

namespace wordgraph::detail {
namespace {

// ICU's own "cp949" is IBM's code page, and its "euc-kr" lacks 8,822 syllables.
std::string icu_name(const std::string& encoding) {
  for (const char* korean : {"cp949", "949", "euc-kr", "uhc", "ks_c_5601-1987"}) {
    if (ucnv_compareNames(encoding.c_str(), korean) == 0) return "windows-949";
  }
  if (ucnv_compareNames(encoding.c_str(), "utf-8-sig") == 0) return "UTF-8";
  return encoding;
}

// By default ICU turns a broken single byte into U+001A, which would be trimmed off a word.
void mark_broken_bytes(const void* /*context*/, UConverterToUnicodeArgs* arguments, const char* /*bytes*/,
                       std::int32_t /*size*/, UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  const UChar mark = 0xFFFD;
  *status = U_ZERO_ERROR;
  ucnv_cbToUWriteUChars(arguments, &mark, 1, 0, status);
}

// Whether `byte` is wrong after the three before it. No branches, so that a loop of it vectorises.
inline std::uint8_t breaks_utf8(std::uint8_t third, std::uint8_t second, std::uint8_t last,
                                std::uint8_t byte) {
  const auto bit = [](bool value) { return static_cast<std::uint8_t>(value); };
  const std::uint8_t must_continue = bit(last >= 0xC0) | bit(second >= 0xE0) | bit(third >= 0xF0);
  const std::uint8_t overlong = bit((byte & 0xFEU) == 0xC0) | (bit(last == 0xE0) & bit(byte < 0xA0)) |
                                (bit(last == 0xF0) & bit(byte < 0x90));
  const std::uint8_t no_scalar =
      bit(byte > 0xF4) | (bit(last == 0xED) & bit(byte > 0x9F)) | (bit(last == 0xF4) & bit(byte > 0x8F));
  return (must_continue ^ bit((byte & 0xC0U) == 0x80)) | overlong | no_scalar;
}

}  // namespace

bool is_ascii(std::string_view bytes) {
  constexpr std::size_t stretch = 4096;
  for (std::size_t at = 0; at < bytes.size(); at += stretch) {
    unsigned char all = 0;
    for (const char byte : bytes.substr(at, stretch)) all |= static_cast<unsigned char>(byte);
    if (all >= 0x80) return false;
  }
  return true;
}

bool is_valid_utf8(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  const std::size_t size = bytes.size();
  std::uint8_t broken = 0;
  for (std::size_t i = 3; i < size; ++i)
    broken |= breaks_utf8(data[i - 3], data[i - 2], data[i - 1], data[i]);
  // Indexes before the start wrap around, so both ends read as zeros.
  const auto at = [&](std::size_t i) -> std::uint8_t { return i < size ? data[i] : 0; };
  for (const std::size_t i : {std::size_t{0}, std::size_t{1}, std::size_t{2}, size}) {
    broken |= breaks_utf8(at(i - 3), at(i - 2), at(i - 1), at(i));
  }
  return broken == 0;
}

bool is_mostly_utf8(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  std::size_t broken = 0;
  std::size_t valid = 0;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t start = at;
    UChar32 point = 0;
    U8_NEXT(data, at, bytes.size(), point);
    if (point < 0) broken += at - start;
    if (point >= 0x80) ++valid;
  }
  return broken <= valid;
}

Decoder::Decoder(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  converter_.reset(ucnv_open(icu_name(encoding).c_str(), &status), ucnv_close);
  if (U_FAILURE(status)) {
    throw Error("--encoding " + in_quotes(encoding) +
                " is not known; use a name such as utf-8, utf-16le, windows-1252, iso-8859-2 or cp949");
  }
  ucnv_setToUCallBack(converter_.get(), mark_broken_bytes, nullptr, nullptr, nullptr, &status);
}

bool Decoder::is_utf8() const {
  return ucnv_getType(converter_.get()) == UCNV_UTF8;
}

std::string Decoder::decode(std::string_view bytes, bool last) {
  std::string text;
  std::u16string units(std::min<std::size_t>(bytes.size() + 16, 1U << 15U), u'\0');
  const char* source = bytes.empty() ? "" : bytes.data();
  const char* const end = source + bytes.size();
  for (UErrorCode status = U_BUFFER_OVERFLOW_ERROR; status == U_BUFFER_OVERFLOW_ERROR;) {
    status = U_ZERO_ERROR;
    UChar* target = units.data() + half_pair_.copy(units.data(), 1);
    ucnv_toUnicode(converter_.get(), &target, units.data() + units.size(), &source, end, nullptr,
                   static_cast<UBool>(last), &status);
    const bool more = status == U_BUFFER_OVERFLOW_ERROR;
    if (U_FAILURE(status) && !more)
      throw Error(std::string("cannot decode the text: ") + u_errorName(status));
    half_pair_.clear();
    if ((more || !last) && target != units.data() && U16_IS_LEAD(target[-1])) half_pair_ = *--target;
    icu::UnicodeString(0, units.data(), static_cast<std::int32_t>(target - units.data())).toUTF8String(text);
  }
  return text;
}

std::string decoded_argument(std::string_view bytes, const std::string& encoding) {
  if (is_valid_utf8(bytes)) return std::string(bytes);
  return Decoder(encoding.empty() ? guess_legacy_encoding(bytes) : encoding).decode(bytes, true);
}

std::optional<std::string> encoding_by_mark(std::string_view start) {
  using namespace std::string_view_literals;
  if (start.starts_with("\xEF\xBB\xBF")) return "UTF-8";
  if (start.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (start.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (start.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (start.starts_with("\xFE\xFF")) return "UTF-16BE";
  return std::nullopt;
}

}  // namespace wordgraph::detail
