#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace wordgraph::detail {

// Writes all of `text`, waiting if need be. Returns false, with errno set, if that fails.
bool write_all(int descriptor, std::string_view text);

// A nameless file: it cannot fill up and block as a pipe does, and an interrupt leaves nothing behind.
class ScratchFile {
 public:
  ScratchFile();
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile();

  // Never that of a standard stream, even where the host has closed one; closed on exec.
  [[nodiscard]] int descriptor() const { return descriptor_; }
  [[nodiscard]] std::string contents() const;

 private:
  int descriptor_;
};

// Hands over a whole file, piece by piece.
void read_back(int descriptor, const std::function<void(std::string_view)>& take);

}  // namespace wordgraph::detail
