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

// Up to a remark that starts with #. In DISC, which has a character for each phoneme, that is a vowel.
std::string_view without_comment(std::string_view text);

// Between slashes, or short symbols between spaces.
bool is_transcription(std::string_view text);

// That, or with letters of IPA.
bool is_spoken(std::string_view text);

}  // namespace wordgraph::detail
