#pragma once

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>

struct z_stream_s;

namespace wordgraph::detail {

// The bytes of a file, of standard input ("-") or of a buffer, unpacked if they are gzip.
class ByteSource {
 public:
  explicit ByteSource(const std::filesystem::path& file);
  ByteSource(std::string name, std::string bytes);

  [[nodiscard]] const std::string& name() const { return name_; }
  // The size of a plain file before it is read; 0 when it is not known.
  [[nodiscard]] std::size_t known_size() const { return inflater_ ? 0 : file_size_; }

  // Appends `count` bytes to `out`. Returns false if the source ended first.
  bool read(std::string& out, std::size_t count);

 private:
  void look_for_gzip();
  std::size_t read_stored(char* out, std::size_t count);
  std::size_t read_unpacked(char* out, std::size_t count);
  bool refill();

  std::string name_;
  std::shared_ptr<std::FILE> file_;
  std::size_t file_size_ = 0;
  std::string held_;  // Stored bytes that were read ahead.
  std::size_t held_used_ = 0;
  std::shared_ptr<z_stream_s> inflater_;
  bool between_members_ = false;
};

}  // namespace wordgraph::detail
