#include "support/output.hpp"

#include <array>
#include <cmath>
#include <cstdint>
#include <ostream>

#include "support/message.hpp"

namespace wordgraph::detail {

Output& Output::operator<<(double number) {
  if (number == std::floor(number) && std::abs(number) < 1e18)
    return *this << static_cast<std::int64_t>(number);
  std::array<char, 32> digits{};
  const char* const end =
      std::to_chars(digits.data(), digits.data() + digits.size(), number, std::chars_format::general, 12).ptr;
  return *this << std::string_view(digits.data(), end);
}

Output& Output::operator<<(Escaped escaped) {
  std::size_t start = 0;
  for (std::size_t at = 0; at < escaped.text.size(); ++at) {
    // Every special character of every format is ASCII below 'a'.
    if (static_cast<unsigned char>(escaped.text[at]) >= 'a') continue;
    const std::string_view replacement = escaped.replacement(escaped.text[at]);
    if (replacement.empty()) continue;
    *this << escaped.text.substr(start, at - start) << replacement;
    start = at + 1;
  }
  return *this << escaped.text.substr(start);
}

Output& Output::overflow(std::string_view text) {
  flush();
  if (text.size() <= buffer_.size()) return *this << text;
  drain_(text);
  return *this;
}

void Output::flush() {
  if (used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
}

std::string text_written_by(const std::function<void(Output&)>& write) {
  std::string text;
  Output out([&](std::string_view piece) { text += piece; });
  write(out);
  out.flush();
  return text;
}

Output output_to(std::ostream& stream) {
  return Output([&stream](std::string_view piece) {
    if (!stream.write(piece.data(), static_cast<std::streamsize>(piece.size())))
      throw Failure("cannot write to the stream");
  });
}

}  // namespace wordgraph::detail
