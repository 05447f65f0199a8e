#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <string_view>

namespace wordgraph::detail {

// Writes all of `text`, waiting if need be. Returns false, with errno set, if that fails.
bool write_all(int descriptor, std::string_view text);

// Closes its descriptor, if that is one.
struct Descriptor {
  explicit Descriptor(int opened) : number(opened) {}
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor();

  int number;
};

// A nameless file: it cannot fill up and block as a pipe does, and an interrupt leaves nothing behind.
class ScratchFile {
 public:
  ScratchFile();

  // Never that of a standard stream, even where the host has closed one; closed on exec.
  [[nodiscard]] int descriptor() const { return file_.number; }
  [[nodiscard]] std::string contents() const;

 private:
  Descriptor file_{-1};
};

// Hands over a file from `start` on, piece by piece.
void read_back(int descriptor, off_t start, const std::function<void(std::string_view)>& take);

}  // namespace wordgraph::detail
