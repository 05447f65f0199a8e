#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "support/message.hpp"

namespace wordgraph::detail {

enum class JsonExtent { whole_text, first_value };

// Thrown for bare text outside all brackets, which may be a program's.
class TextAfterJson : public Failure {
 public:
  using Failure::Failure;
};

struct StrictJson {
  std::string text;      // An array of the top-level values, line for line.
  std::size_t consumed;  // How many bytes of the original that took.
};

// Rewrites the JSON-like text that people paste as strict JSON. Errors name `name` and the line.
StrictJson strict_json(std::string_view text, JsonExtent extent, const std::string& name,
                       std::size_t first_line);

}  // namespace wordgraph::detail
