#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include <wordgraph/error.hpp>

namespace wordgraph::detail {

// A sentence for the user, with nothing in it that a terminal would obey. The options that it names
// stay data, so that each front end can spell them its own way.
class Message {
 public:
  using OptionSpelling = std::function<std::string(std::string_view name, std::string_view value)>;

  struct Part {
    std::string option;     // Empty for prose.
    std::string text;       // The prose, or the option's value.
    std::string caption{};  // If there is one, it is read in place of the option.
  };

  // NOLINTBEGIN(google-explicit-constructor): messages are written as sums of plain text.
  Message() = default;
  Message(std::string_view prose);
  Message(const std::string& prose);
  Message(const char* prose);
  // NOLINTEND(google-explicit-constructor)

  // Inline, these would make up much of the compiler's work, since a message is a sum of many.
  Message(const Message& other);
  Message(Message&& other) noexcept;
  Message& operator=(const Message& other);
  Message& operator=(Message&& other) noexcept;
  ~Message();

  [[nodiscard]] bool empty() const { return parts_.empty(); }
  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  // With options as a shell takes them: --column 'first name'.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] std::string text(const OptionSpelling& spell) const;

  Message& operator+=(const Message& more);
  friend Message operator+(Message first, const Message& second);
  friend Message option(std::string_view name, std::string_view value, std::string_view caption);
  friend Message routine(Message fact, const Message& cure);
  friend void add_notices(std::vector<Message>& notices, const std::string& name,
                          const std::vector<Message>& noticed);

 private:
  std::vector<Part> parts_;
  std::size_t routine_parts_ = 0;  // Those before the cure.
};

// Mentions an option by its long name, alone or with the value to give it. In a list of values, each has a
// caption, which reads as prose and can be clicked in the page.
Message option(std::string_view name, std::string_view value = {}, std::string_view caption = {});

// A notice that most files of its kind get, with the options that would change it.
Message routine(Message fact, const Message& cure);

using Notices = std::vector<Message>;

// Adds what the readers of a file noticed, each under that file's name. Several routine notices become one,
// so that the others are seen.
void add_notices(Notices& notices, const std::string& name, const Notices& noticed);
std::vector<std::string> texts(const Notices& notices);

// The Error that the library throws: it keeps its message as data.
class Failure : public Error {
 public:
  explicit Failure(const Message& message);
  [[nodiscard]] const Message& message() const { return message_; }

 private:
  Message message_;
};

// Throws "cannot `action`" with the cause that errno names.
[[noreturn]] void fail_to(const std::string& action);

}  // namespace wordgraph::detail
