#include "text/file_kind.hpp"

#include <algorithm>
#include <array>

#include "support/message.hpp"

namespace wordgraph::detail {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view bytes;
  std::string_view kind;
  std::string_view way_out;
  std::size_t offset = 0;
};

constexpr std::string_view save_as_text = "save the words as CSV or plain text";
constexpr std::string_view unpack = "unpack it first (only gzip is read directly)";

constexpr std::array signatures = {
    Signature{"PK\x03\x04", "a spreadsheet, office document or ZIP archive",
              "save the words as CSV or plain text, or unpack it"},
    Signature{"\xD0\xCF\x11\xE0", "an Excel spreadsheet or Word document", save_as_text},
    Signature{"%PDF-", "a PDF document", save_as_text},
    Signature{"{\\rtf", "an RTF document", save_as_text},
    Signature{"<?xml", "an XML document", save_as_text},
    Signature{"<!DOCTYPE", "a web page", save_as_text},
    Signature{"<!doctype", "a web page", save_as_text},
    Signature{"<html>", "a web page", save_as_text},
    Signature{"<html ", "a web page", save_as_text},
    Signature{"SQLite format 3\0"sv, "an SQLite database", save_as_text},
    Signature{"\x89PNG", "a PNG image", save_as_text},
    Signature{"\xFF\xD8\xFF", "a JPEG image", save_as_text},
    Signature{"1AY&SY", "a bzip2 archive", unpack, 4},
    Signature{"\xFD"
              "7zXZ",
              "an xz archive", unpack},
    Signature{"\x28\xB5\x2F\xFD", "a Zstandard archive", unpack},
    Signature{"7z\xBC\xAF", "a 7-Zip archive", unpack},
    Signature{"ustar\0"sv, "a tar archive", unpack, 257},
    Signature{"ustar  \0"sv, "a tar archive", unpack, 257},
};

}  // namespace

void refuse_known_formats(const std::string& name, std::string_view start) {
  for (const Signature& signature : signatures) {
    if (start.size() > signature.offset && start.substr(signature.offset).starts_with(signature.bytes)) {
      throw Failure(name + " is " + std::string(signature.kind) + ", not text; " +
                    std::string(signature.way_out));
    }
  }
}

void refuse_binary(const std::string& name, std::string_view text) {
  const std::string_view start = text.substr(0, 1U << 16U);
  const auto controls =
      static_cast<std::size_t>(std::count_if(start.begin(), start.end(), [](unsigned char c) {
        return c < ' ' && (c < '\t' || c > '\r') && c != 0x1A;
      }));
  if (controls > 3 && controls * 20 > start.size()) {
    throw Failure(name + " is a binary file, not text; " + std::string(save_as_text) +
                  ", or name its encoding with " + option("encoding"));
  }
}

}  // namespace wordgraph::detail
