#pragma once

#include <sys/stat.h>

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/scratch_file.hpp"

namespace wordgraph::detail {

// The reader of a pipe has all that it wants.
struct PipeClosed : std::exception {};

// For a front end that a signal may end at any moment.
struct SignalGuards {
  // While the result lives, such a signal waits.
  std::function<std::shared_ptr<void>()> hold = [] { return nullptr; };
  // The file that it is to remove; empty for none.
  std::function<void(const std::string&)> remove_on_signal = [](const std::string& /*file*/) {};
};

// Where the result goes: a stream, or a file that changes only once the result is whole. A failed
// write throws.
class Destination {
 public:
  // Without a path, standard output. Refuses one that is among `inputs`, under any name.
  explicit Destination(const std::optional<std::string>& path = {},
                       const std::vector<std::string>& inputs = {}, SignalGuards guards = {});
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

  SignalGuards guards_;
  int descriptor_ = 1;
  std::optional<Descriptor> opened_;  // Holds it, unless it is borrowed.
  std::string name_ = "standard output";
  std::string file_;                    // Empty for a stream.
  std::string stand_in_;                // A file beside it that will take its name,
  std::optional<ScratchFile> scratch_;  // or one elsewhere that will be copied into it.
  bool untouched_ = true;
};

// All at once, through a Destination.
void save_text(const std::string& file, std::string_view text, const std::vector<std::string>& inputs = {});

// The format that a file's ending names: that ending in lower case, or its usual form. It may be unknown.
std::string format_named_by(const std::string& file);

// Throws Error if two of the inputs are one stream, which only the first would get.
void refuse_shared_streams(const std::vector<std::string>& inputs);

}  // namespace wordgraph::detail
