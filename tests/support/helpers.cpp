#include "support/helpers.hpp"

#include <unicode/unistr.h>
#include <zlib.h>

#include <cstdlib>
#include <fstream>

namespace wordgraph::test {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "wordgraph-test-XXXXXX";
    path = mkdtemp(pattern.data());
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code unheeded;
    std::filesystem::remove_all(path, unheeded);
  }
  std::filesystem::path path;
  int files = 0;
};

}  // namespace

std::filesystem::path file_of(const std::string& bytes, const std::string& name) {
  static ScratchFolder scratch;
  std::filesystem::path path = scratch.path / std::to_string(scratch.files++) / name;
  std::filesystem::create_directory(path.parent_path());
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

std::string encoded(const std::string& text, const char* encoding) {
  const auto units = icu::UnicodeString::fromUTF8(text);
  std::string bytes(4 * text.size() + 8, '\0');
  bytes.resize(static_cast<std::size_t>(
      units.extract(0, units.length(), bytes.data(), static_cast<std::uint32_t>(bytes.size()), encoding)));
  return bytes;
}

std::string gzipped(const std::string& bytes) {
  const std::filesystem::path path = file_of("");
  gzFile packer = gzopen(path.c_str(), "wb");
  gzwrite(packer, bytes.data(), static_cast<unsigned>(bytes.size()));
  gzclose(packer);
  std::string packed(static_cast<std::size_t>(std::filesystem::file_size(path)), '\0');
  std::ifstream(path, std::ios::binary).read(packed.data(), static_cast<std::streamsize>(packed.size()));
  return packed;
}

Words words_of(const WordList& list) {
  Words words;
  for (std::size_t index = 0; index < list.size(); ++index) words.emplace_back(list[index]);
  return words;
}

WordList read(const std::string& bytes, const std::string& name, const ReadOptions& options) {
  return read_words(file_of(bytes, name), options);
}

WordGraph graph_of(const Words& words, const BuildOptions& options) {
  return build_graph(make_words(words), options);
}

std::vector<Ladder> listed(const ShortestLadders& ladders) {
  std::vector<Ladder> all;
  ladders.for_each([&](const Ladder& ladder) {
    all.push_back(ladder);
    return true;
  });
  return all;
}

std::string all_notices(const WordList& list) {
  std::string all;
  for (const std::string& notice : list.notices()) all.append(notice).append("\n");
  return all;
}

testing::AssertionResult mentions(const std::string& text, const std::string& part) {
  if (text.find(part) != std::string::npos) return testing::AssertionSuccess();
  return testing::AssertionFailure() << '"' << text << "\" does not mention \"" << part << '"';
}

std::string error_of(const std::function<void()>& call) {
  try {
    call();
  } catch (const Error& error) {
    return error.what();
  }
  return "(nothing was thrown)";
}

}  // namespace wordgraph::test
