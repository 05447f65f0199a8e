#pragma once

// What goes from the engine to the page: events as JSON, and the bytes of results.

#include <nlohmann/json.hpp>

#include <string_view>

#include "support/message.hpp"
#include "support/output.hpp"

namespace wordgraph::detail::web {

using Json = nlohmann::ordered_json;

// Excel takes a file without it for a legacy encoding.
inline constexpr const char* byte_order_mark = "\uFEFF";

void send_event(std::string_view name, const Json& content);

// Sends what is written to it under this name. Throws Error past the size that a page can hold.
Output output_named(const char* name);

// Its parts, each with its `text`. One that mentions an option has that `option`, its `value` and any
// caption.
Json as_json(const Message& message);

}  // namespace wordgraph::detail::web
