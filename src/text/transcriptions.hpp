#pragma once

#include <string_view>
#include <vector>

namespace wordgraph::detail {

// What stands beside a spelling.
struct Transcriptions {
  std::vector<std::string_view> all;  // "/ˈɹɛd/, /ˈɹid/" has two.
  bool has_remarks = false;           // Text that follows them outside their slashes or brackets.
  bool is_tangled = false;            // Other text comes before slashes or brackets.
};

Transcriptions transcriptions_in(std::string_view cell);

// Between slashes, or short symbols between spaces.
bool is_transcription(std::string_view text);

}  // namespace wordgraph::detail
