#include "formats/layout_context.hpp"

#include "text/unicode.hpp"

namespace wordgraph::detail {

void LayoutContext::announce(const Comments& comments) const {
  if (!any_chars || comments.count == 0) return;
  notice("skipped " + counted(comments.count, "comment") + (comments.count == 1 ? ": " : ", such as ") +
         in_quotes(comments.first) + " (line " + std::to_string(comments.line) + ")" +
         (role == Role::list
              ? "; if such lines hold words, put a header above a table, or read a plain list with " +
                    option("pattern", ".+")
              : Message()));
}

bool LayoutContext::has_ending(const std::string& ending) const {
  const std::string lower = folded(printable(name));
  return lower.ends_with(ending) || lower.ends_with(ending + ".gz");
}

}  // namespace wordgraph::detail
