#pragma once

#include <sys/stat.h>

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch_file.hpp"

namespace wordgraph::detail::cli {

// The reader of a pipe has all that it wants.
struct PipeClosed : std::exception {};

// Where the result goes: a stream, or a file that changes only once the result is whole. A failed
// write throws.
class Destination {
 public:
  // Standard output.
  Destination() = default;
  // Refuses a path that is one of `inputs`.
  Destination(const std::optional<std::string>& path, const std::vector<std::string>& inputs);
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;
  ~Destination();

  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool is_untouched() const { return untouched_; }
  void write(std::string_view text);
  void commit();

 private:
  bool open_beside(const struct stat* existing);
  void copy_into_place() const;
  void remove_stand_in();
  [[noreturn]] void fail() const;

  int descriptor_ = 1;
  std::string name_ = "standard output";
  std::string file_;                    // Empty for a stream.
  std::string stand_in_;                // A file beside it that will take its name,
  std::optional<ScratchFile> scratch_;  // or one elsewhere that will be copied into it.
  bool untouched_ = true;
};

// Throws Error if two of the inputs are one stream, which only the first would get.
void refuse_shared_streams(const std::vector<std::string>& inputs);

}  // namespace wordgraph::detail::cli
