#include "words/layouts/layouts.hpp"

#include <boost/algorithm/string/predicate.hpp>

#include <locale>

namespace wordgraph::detail {

bool has_ending(const std::string& name, const std::string& ending) {
  return boost::iends_with(name, ending, std::locale::classic()) ||
         boost::iends_with(name, ending + ".gz", std::locale::classic());
}

Entries read_layout(std::string text, const LayoutContext& context) {
  for (const auto reader :
       {read_json_layout, read_hunspell_layout, read_one_line_layout, read_table_layout}) {
    if (auto entries = reader(text, context)) return std::move(*entries);
  }
  return {.text = std::move(text), .plain = true};
}

}  // namespace wordgraph::detail
