#pragma once

#include <exception>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

namespace wordgraph::cli {

// The reader of a pipe has all that it wants.
struct PipeClosed : std::exception {};

// Standard output, or a file that appears only once it is whole. A failed write throws.
class Output : public std::streambuf {
 public:
  Output() = default;
  // Refuses a path that is one of `inputs`.
  Output(const std::optional<std::string>& path, const std::vector<std::string>& inputs);
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  ~Output() override;

  Output& operator<<(std::string_view text) {
    buffer_.append(text);
    if (buffer_.size() >= flush_size) flush();
    return *this;
  }

  [[nodiscard]] bool is_terminal() const;
  [[nodiscard]] bool is_untouched() const { return untouched_ && buffer_.empty(); }
  void flush();
  void commit();

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override;
  int_type overflow(int_type c) override;

 private:
  static constexpr std::size_t flush_size = 1U << 16U;
  void open_beside(const std::string& path);
  void write_all(std::string_view text);
  [[noreturn]] void fail() const;

  int descriptor_ = 1;
  std::string name_ = "standard output";
  std::string destination_;  // Set while a temporary file stands in for it.
  std::string buffer_;
  bool untouched_ = true;
};

// Makes interrupts and fatal errors remove the temporary file, and broken pipes and size limits
// show up as failed writes.
void install_signal_handlers();

}  // namespace wordgraph::cli
