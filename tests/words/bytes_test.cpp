#include <unicode/utf8.h>

#include <random>

#include "support/helpers.hpp"
#include "words/encoding.hpp"

namespace wordgraph::test {
namespace {

using namespace std::string_literals;

TEST(Bytes, ValidationAgreesWithIcu) {
  const std::string telling = "a\x7F\x80\x8F\x90\x9F\xA0\xBF\xC0\xC2\xDF\xE0\xED\xEF\xF0\xF4\xF5";
  std::mt19937 random(1);
  for (int trial = 0; trial < 100'000; ++trial) {
    std::string bytes(random() % 6, ' ');
    for (char& byte : bytes) byte = telling[random() % telling.size()];
    UChar32 point = 0;
    for (std::size_t at = 0; at < bytes.size() && point >= 0;) {
      U8_NEXT(reinterpret_cast<const std::uint8_t*>(bytes.data()), at, bytes.size(), point);
    }
    ASSERT_EQ(detail::is_valid_utf8(bytes), point >= 0) << testing::PrintToString(bytes);
  }
}

TEST(Bytes, BrokenBytesCostOnlyTheirLines) {
  const WordList list = read("été\nco\xFF"s + "ld\nwarm\nend\xC3");
  EXPECT_EQ(words_of(list), (Words{"warm", "été"}));
  EXPECT_TRUE(mentions(all_notices(list), "2 entries with broken bytes"));
  EXPECT_EQ(words_of(read("warm\ncold\x80\n", "a.txt", {.encoding = "us-ascii"})), Words{"warm"});
}

TEST(Bytes, LegacyEncodingsAreDetectedAndNamed) {
  for (const auto& [encoding, words] :
       std::vector<std::pair<const char*, Words>>{{"windows-1252", {"café", "cold"}},
                                                  {"windows-1252", {"cœur", "größe", "señor", "été"}},
                                                  {"windows-949", {"모자", "사과", "사자"}},
                                                  {"windows-949", {"똠방", "사과"}},
                                                  {"windows-1251", {"дом", "книга", "кот", "молоко"}},
                                                  {"windows-1250", {"łąka", "środa", "żółw", "żółć"}},
                                                  {"UTF-16LE", {"cold", "été"}},
                                                  {"UTF-16BE", {"모자", "사과"}}}) {
    std::string text;
    for (const std::string& word : words) text.append(word).append("\r\n");
    const WordList list = read(encoded(text, encoding));
    EXPECT_EQ(words_of(list), words);
    EXPECT_TRUE(mentions(all_notices(list), encoding));
  }
}

TEST(Bytes, ANamedEncodingIsObeyedButAMarkWins) {
  EXPECT_EQ(words_of(read(encoded("똠방\n", "windows-949"), "a.txt", {.encoding = "EUC-KR"})), Words{"똠방"});
  EXPECT_EQ(words_of(read("\uFEFFété\n", "a.txt", {.encoding = "latin1"})), Words{"été"});
  EXPECT_TRUE(
      mentions(all_notices(read("été\ncold\n", "a.txt", {.encoding = "latin1"})), "looks like UTF-8"));
  EXPECT_TRUE(mentions(error_of([] { read("a\n", "a.txt", {.encoding = "klingon"}); }), "klingon"));
}

TEST(Bytes, GzipMembersAreJoinedAndDamageIsRefused) {
  const std::string packed = gzipped("cold\n");
  EXPECT_EQ(words_of(read(packed + gzipped("warm\n") + "\0\0"s)), (Words{"cold", "warm"}));
  EXPECT_TRUE(mentions(error_of([&] { read(packed.substr(0, packed.size() - 3)); }), "cut short"));
  EXPECT_TRUE(mentions(error_of([&] { read(packed + "trailing"); }), "damaged"));
}

TEST(Bytes, OtherFilesAreRefusedByKind) {
  EXPECT_TRUE(mentions(error_of([] { read("PK\x03\x04rest"); }), "spreadsheet"));
  EXPECT_TRUE(mentions(error_of([] { read("%PDF-1.7\nobj\n"); }), "PDF"));
  EXPECT_TRUE(mentions(error_of([] { read("word\n"s + std::string(100, '\0')); }), "binary"));
  EXPECT_TRUE(mentions(error_of([] { read("# nothing\n", "empty.txt"); }), "empty.txt holds no usable word"));
  EXPECT_TRUE(mentions(error_of([] { read_words(file_of("").parent_path()); }), "directory"));
  const std::filesystem::path huge = file_of("word\n");
  std::filesystem::resize_file(huge, (std::uintmax_t{1} << 31U) + 1);
  EXPECT_TRUE(mentions(error_of([&] { read_words(huge); }), "2 GiB"));
}

}  // namespace
}  // namespace wordgraph::test
