#include "text/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>

#include "support/message.hpp"
#include "support/parallel.hpp"
#include "support/phrases.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"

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

bool passes_icu(std::string_view bytes) {
  if (is_ascii(bytes)) return true;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, bytes.data(), piece(bytes).length(), &status);
  return status == U_BUFFER_OVERFLOW_ERROR;
}

std::shared_ptr<UConverter> open_converter(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  std::shared_ptr<UConverter> converter(ucnv_open(icu_name(encoding).c_str(), &status), ucnv_close);
  if (U_FAILURE(status)) {
    throw Failure(option("encoding") + " " + in_quotes(encoding) +
                  " is not known; use a name such as utf-8, utf-16le, windows-1252, iso-8859-2 or cp949");
  }
  ucnv_setToUCallBack(converter.get(), mark_broken_bytes, nullptr, nullptr, nullptr, &status);
  return converter;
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
  constexpr std::size_t share = 1U << 20U;
  if (bytes.size() > 2 * share) {
    const auto start_of = [&](std::size_t part) {
      std::size_t at = std::min(part * share, bytes.size());
      for (int tail = 0; tail < 3 && at > 0 && at < bytes.size() && is_continuation(bytes[at]); ++tail) ++at;
      return at;
    };
    std::atomic<bool> valid = true;
    parallel_tasks(bytes.size() / share + 1, [&](std::size_t part) {
      const std::size_t start = start_of(part);
      if (valid && !passes_icu(bytes.substr(start, start_of(part + 1) - start))) valid = false;
    });
    return valid;
  }
  return passes_icu(bytes);
}

std::size_t valid_utf8_size(std::string_view bytes) {
  const auto* data = reinterpret_cast<const std::uint8_t*>(bytes.data());
  for (std::size_t at = 0; at < bytes.size();) {
    const std::size_t start = at;
    UChar32 point = 0;
    U8_NEXT(data, at, bytes.size(), point);
    if (point < 0) return start;
  }
  return bytes.size();
}

bool is_known_encoding(const std::string& encoding) {
  UErrorCode status = U_ZERO_ERROR;
  ucnv_close(ucnv_open(icu_name(encoding).c_str(), &status));
  return U_SUCCESS(status) != 0;
}

std::string mended_utf8(std::string text) {
  return is_valid_utf8(text) ? std::move(text) : Decoder("UTF-8").decode(text, true);
}

Decoder::Decoder(const std::string& encoding)
    : from_(open_converter(encoding)), to_(open_converter("UTF-8")) {}

bool Decoder::is_utf8() const {
  return ucnv_getType(from_.get()) == UCNV_UTF8;
}

bool Decoder::lacks_byte_order() const {
  return ucnv_getType(from_.get()) == UCNV_UTF16 || ucnv_getType(from_.get()) == UCNV_UTF32;
}

std::string Decoder::decode(std::string_view bytes, bool last) {
  std::string text;
  std::array<UChar, 4096> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
  const char* source = bytes.empty() ? "" : bytes.data();
  const char* const end = source + bytes.size();
  UErrorCode status = U_BUFFER_OVERFLOW_ERROR;
  while (status == U_BUFFER_OVERFLOW_ERROR) {
    status = U_ZERO_ERROR;
    const std::size_t done = text.size();
    text.resize(done + std::min<std::size_t>(2 * bytes.size() + 16, 1U << 18U));
    char* target = text.data() + done;
    ucnv_convertEx(to_.get(), from_.get(), &target, text.data() + text.size(), &source, end, pivot.data(),
                   &pivot_read, &pivot_written, pivot.data() + pivot.size(), 0, static_cast<UBool>(last),
                   &status);
    text.resize(static_cast<std::size_t>(target - text.data()));
  }
  check_icu(status);
  return text;
}

std::optional<std::string> encoding_by_mark(std::string_view start) {
  UErrorCode status = U_ZERO_ERROR;
  const char* const name =
      ucnv_detectUnicodeSignature(start.data(), piece(start.substr(0, 5)).length(), nullptr, &status);
  return name == nullptr ? std::nullopt : std::optional<std::string>(name);
}

std::string decoded_argument(std::string_view bytes, const std::string& encoding) {
  if (is_valid_utf8(bytes)) return std::string(bytes);
  if (!encoding.empty()) return Decoder(encoding).decode(bytes, true);
  throw Failure(in_quotes(bytes) + " is not UTF-8; " + option("encoding") + " names its encoding");
}

}  // namespace wordgraph::detail
