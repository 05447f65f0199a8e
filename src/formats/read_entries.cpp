#include "formats/read_entries.hpp"

#include "formats/layouts.hpp"

namespace wordgraph::detail {
namespace {

Entries read_layout(std::string text, const LayoutContext& context) {
  for (const auto reader :
       {read_json_layout, read_hunspell_layout, read_one_line_layout, read_table_layout}) {
    if (auto entries = reader(text, context)) return std::move(*entries);
  }
  return {.text = std::move(text), .plain = true};
}

}  // namespace

FileEntries read_entries(const std::filesystem::path& file, const LayoutOptions& options) {
  FileEntries read;
  TextSource source(file, options.encoding, options.role, read.notices);
  read.name = source.name();
  read.entries = read_layout(source.read_rest(), {options, read.name, read.notices});
  return read;
}

}  // namespace wordgraph::detail
