#include "formats/layout_context.hpp"

#include "text/unicode.hpp"

namespace wordgraph::detail {

bool LayoutContext::has_ending(const std::string& ending) const {
  const std::string lower = folded(printable(name));
  return lower.ends_with(ending) || lower.ends_with(ending + ".gz");
}

}  // namespace wordgraph::detail
