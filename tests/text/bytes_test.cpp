#include "support/helpers.hpp"

namespace wordgraph::test {
namespace {

using namespace std::string_literals;

TEST(Bytes, UnderANamedEncodingBrokenBytesCostOnlyTheirLines) {
  const WordList list = read("été\nco\xFF"s + "ld\nwarm\nend\xC3", "a.txt", {.encoding = "utf-8"});
  EXPECT_EQ(words_of(list), (Words{"warm", "été"}));
  EXPECT_TRUE(mentions(all_notices(list), "2 entries with broken bytes"));
  EXPECT_EQ(words_of(read("warm\ncold\x80\n", "a.txt", {.encoding = "us-ascii"})), Words{"warm"});
}

TEST(Bytes, NoEncodingIsGuessed) {
  for (const auto& [encoding, words] : std::vector<std::pair<const char*, Words>>{
           {"windows-1252", {"café", "cold"}},
           {"windows-1252", {"cœur", "größe", "señor", "été"}},
           {"windows-949",
            {"가게", "가수", "고기", "나라", "다리", "똠방", "모자", "사과", "사자", "수도", "시간", "의자",
             "이야기"}},
           {"windows-1251",
            {"дорога", "история", "который", "молоко", "новости", "погода", "просто", "работа"}},
           {"ISO-8859-2",
            {"dziecko", "miasto", "niebo", "pieniądze", "przyjaźń", "przyszłość", "wiadomość", "świeżość"}},
           {"UTF-16LE", {"cold", "été"}},
           {"UTF-16BE", {"모자", "사과"}}}) {
    std::string text;
    for (const std::string& word : words) text.append(word).append("\r\n");
    const std::string bytes = encoded(text, encoding);
    EXPECT_TRUE(mentions(error_of([&] { read(bytes); }), "--encoding")) << encoding;
    EXPECT_EQ(words_of(read(bytes, "a.txt", {.encoding = encoding})), words);
  }
  for (const char* end : {"\n", "\r", "\r\n"})
    EXPECT_TRUE(
        mentions(error_of([&] { read("été"s + end + end + "caf\xE9" + end); }), "line 3: 'caf\uFFFD'"));
  EXPECT_TRUE(mentions(error_of([] { read("caf\xE9\n"); }), "--encoding windows-1252"));
}

TEST(Bytes, AFileBesideTheListFollowsItsEncodingUnlessItIsUtf8) {
  for (const char* text : {"été\n", "\xE9t\xE9\n"})
    EXPECT_EQ(
        words_of(read("\xE9t\xE9\ncold\n", "a.txt", {.encoding = "latin1", .exclude = {file_of(text)}})),
        Words{"cold"});
}

TEST(Bytes, ANamedEncodingIsObeyedButAMarkWins) {
  EXPECT_EQ(words_of(read(encoded("똠방\n", "windows-949"), "a.txt", {.encoding = "EUC-KR"})), Words{"똠방"});
  EXPECT_EQ(words_of(read("\uFEFFété\n", "a.txt", {.encoding = "latin1"})), Words{"été"});
  EXPECT_TRUE(
      mentions(all_notices(read("été\ncold\n", "a.txt", {.encoding = "latin1"})), "looks like UTF-8"));
  EXPECT_TRUE(mentions(error_of([] { read("a\n", "a.txt", {.encoding = "klingon"}); }), "klingon"));
}

TEST(Bytes, AWideEncodingNeedsItsByteOrder) {
  const std::string bytes = encoded("사과", "UTF-16LE");
  EXPECT_TRUE(
      mentions(error_of([&] { read(bytes, "a.txt", {.encoding = "utf-16"}); }), "--encoding utf-16le"));
  EXPECT_EQ(words_of(read("\xFF\xFE" + bytes, "a.txt", {.encoding = "utf-16"})), Words{"사과"});
}

TEST(Bytes, GzipMembersAreJoinedAndDamageIsRefused) {
  const std::string packed = gzipped("cold\n");
  EXPECT_EQ(words_of(read(packed + gzipped("warm\n") + "\0\0"s)), (Words{"cold", "warm"}));
  EXPECT_TRUE(mentions(error_of([&] { read(packed.substr(0, packed.size() - 3)); }), "cut short"));
  EXPECT_EQ(words_of(read(packed + "trailing")), Words{"cold"});
  std::string flipped = packed;
  flipped.end()[-6] ^= 1;
  EXPECT_TRUE(mentions(error_of([&] { read(flipped); }), "damaged"));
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
