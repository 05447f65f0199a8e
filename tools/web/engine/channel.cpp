#include "channel.hpp"

extern "C" void wordgraph_send(const char* kind, const char* bytes, std::size_t size);

namespace wordgraph::detail::web {

void send_event(std::string_view name, const Json& content) {
  const std::string text =
      Json{{"name", name}, {"content", content}}.dump(-1, ' ', false, Json::error_handler_t::replace);
  wordgraph_send("event", text.data(), text.size());
}

Output output_named(const char* name) {
  constexpr std::size_t most_megabytes = 200;
  return Output([name, sent = std::size_t{0}](std::string_view piece) mutable {
    sent += piece.size();
    if (sent > most_megabytes * 1'000'000) {
      throw Failure(
          "the result is larger than the " + std::to_string(most_megabytes) +
          " MB that this page holds; ask for less, or give the command below to the wordgraph program");
    }
    wordgraph_send(name, piece.data(), piece.size());
  });
}

Json as_json(const Message& message) {
  Json parts = Json::array();
  for (const auto& [name, text, caption] : message.parts()) {
    parts.push_back(name.empty() ? Json{{"text", text}}
                                 : Json{{"text", caption}, {"option", name}, {"value", text}});
  }
  return parts;
}

}  // namespace wordgraph::detail::web
