#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

struct gzFile_s;

namespace wordgraph::detail {

inline std::string source_name(const std::filesystem::path& file) {
  return file == "-" ? "standard input" : file.string();
}

// The bytes of a file or of standard input ("-"), unpacked if they are gzip.
class ByteSource {
 public:
  explicit ByteSource(const std::filesystem::path& file);

  [[nodiscard]] const std::string& name() const { return name_; }
  // The size on disk of a regular file, and otherwise 0.
  [[nodiscard]] std::size_t stored_size() const { return stored_size_; }

  // Appends `count` bytes to `out`. Returns false if the source ended first.
  bool read(std::string& out, std::size_t count);

 private:
  void check() const;

  std::string name_;
  std::shared_ptr<gzFile_s> file_;
  std::size_t stored_size_ = 0;
};

}  // namespace wordgraph::detail
