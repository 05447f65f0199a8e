#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/message.hpp"

namespace wordgraph::detail {

enum class JsonExtent { whole_text, first_value };

// Thrown for bare text outside all brackets, which may be a program's.
struct TextAfterJson : Failure {
  using Failure::Failure;
};

// JSON as people paste it: Python's quotes, sets and tuples, bare words, comments and stray commas
// are accepted. Values are kept flat and in order, duplicate keys too, at 16 bytes each.
class JsonDocument {
 public:
  using Value = std::uint32_t;
  enum class Kind : std::uint8_t { string, number, literal, array, object };

  // The root is an array of the text's top-level values. Errors name `name` and the line.
  JsonDocument(std::string_view text, JsonExtent extent, const std::string& name, std::size_t first_line);

  static constexpr Value root = 0;
  static constexpr Value first = 1;  // Within it.
  [[nodiscard]] Kind kind(Value value) const { return nodes_[value].kind; }
  [[nodiscard]] bool is_nested(Value value) const { return kind(value) >= Kind::array; }
  // Empty for a nested value. A literal is null, true or false.
  [[nodiscard]] std::string_view text(Value value) const {
    return part(nodes_[value].key_end, nodes_[value].text_end);
  }
  // Empty outside an object. The root has none.
  [[nodiscard]] std::string_view key(Value value) const {
    return part(nodes_[value - 1].text_end, nodes_[value].key_end);
  }
  // As strict JSON, with numbers as they were written.
  [[nodiscard]] std::string dump(Value value) const;
  [[nodiscard]] std::vector<Value> children(Value value) const;
  [[nodiscard]] bool is_array_of_strings(Value value) const;
  // How many bytes of the text were read.
  [[nodiscard]] std::size_t consumed() const { return consumed_; }

 private:
  class Parser;
  struct Node {
    Kind kind;
    std::uint32_t key_end;
    std::uint32_t text_end;
    Value next;  // The first value that is not inside this one.
  };
  [[nodiscard]] std::string_view part(std::size_t start, std::size_t end) const {
    return {strings_.data() + start, end - start};
  }

  std::vector<Node> nodes_;
  std::string strings_;
  std::size_t consumed_ = 0;
};

}  // namespace wordgraph::detail
