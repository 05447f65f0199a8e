#include "text/encoding.hpp"

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>
#include <unicode/ucsdet.h>
#include <unicode/ustring.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <span>

#include "support/message.hpp"
#include "support/named.hpp"
#include "support/parallel.hpp"
#include "support/phrases.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"

namespace wordgraph::detail {
namespace {

// What files hold that the detector calls by the narrower name.
constexpr std::array<Named<std::string_view>, 4> supersets = {{{"ISO-8859-1", "windows-1252"},
                                                               {"ISO-8859-8-I", "ISO-8859-8"},
                                                               {"KOI8-R", "KOI8-U"},
                                                               {"EUC-KR", "windows-949"}}};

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

std::size_t Decoder::unordered_width() const {
  const UConverterType type = ucnv_getType(from_.get());
  return type == UCNV_UTF16 ? 2 : type == UCNV_UTF32 ? 4 : 0;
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

// ICU's detector knows unmarked UTF-16 only in the Latin script.
std::optional<std::string> unmarked_wide_encoding(std::string_view start, std::size_t width) {
  start = start.substr(0, 1U << 15U);
  if (start.find('\0') == std::string_view::npos) return std::nullopt;
  std::optional<std::string> best;
  std::size_t most_plain = width == 0 ? 1 : 0;
  for (const auto& [encoding, unit] :
       {std::pair("UTF-32LE", 4U), {"UTF-32BE", 4U}, {"UTF-16LE", 2U}, {"UTF-16BE", 2U}}) {
    if (width != 0 && width != unit) continue;
    const std::string text = Decoder(encoding).decode(start, false);
    std::size_t points = 0;
    std::size_t plain = 0;
    std::size_t unusable = 0;
    for (const char *at = text.data(), *end = at + text.size(); at < end; ++points) {
      const char32_t point = next_point(at);
      if ((traits_of(point) & (trait::unusable | trait::trimmable)) == trait::unusable) ++unusable;
      if (point < 0x80) ++plain;
    }
    const bool is_text = width != 0 || (100 * unusable <= points && 40 * plain >= points);
    if (is_text && plain > most_plain) {
      best = encoding;
      most_plain = plain;
    }
  }
  return best;
}

std::string guess_legacy_encoding(std::string_view bytes) {
  // The detector reads 8,000 bytes, and those at the start of a sorted list all begin alike.
  std::string sample;
  const std::size_t stride = bytes.size() / 800;
  for (std::size_t at = 0; at < bytes.size();) {
    const std::string_view line = bytes.substr(at, std::min(bytes.find('\n', at), at + 8000) - at);
    at += line.size() + 1;
    if (is_ascii(line)) continue;
    sample.append(line).push_back('\n');
    if (stride > line.size()) at = std::min(bytes.find('\n', at + stride - line.size()), bytes.size()) + 1;
  }
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), sample.data(), piece(sample).length(), &status);
  std::int32_t count = 0;
  const UCharsetMatch** const matches = ucsdet_detectAll(detector.getAlias(), &count, &status);
  for (const UCharsetMatch* match : std::span(matches, static_cast<std::size_t>(count))) {
    const std::string_view name = ucsdet_getName(match, &status);
    if (!name.starts_with("UTF")) return std::string(value_named(supersets, name).value_or(name));
  }
  return "windows-1252";
}

std::string decoded_argument(std::string_view bytes, const std::string& encoding) {
  if (is_valid_utf8(bytes)) return std::string(bytes);
  return Decoder(encoding.empty() ? guess_legacy_encoding(bytes) : encoding).decode(bytes, true);
}

}  // namespace wordgraph::detail
