#include "words/layouts/entries.hpp"
#include "words/layouts/lines.hpp"
#include "words/list_data.hpp"
#include "words/read_queries.hpp"

namespace wordgraph {

Targets detail::read_targets_from(const WordList& list, ByteSource bytes) {
  const ReadOptions& options = Access::data(list).options;
  Targets targets;
  TextSource source(std::move(bytes), options.encoding, Role::companion, targets.notices);
  const Entries entries = read_layout(source.read_rest(), {source.name(), options.column, Role::companion,
                                                           options.any_chars, true, targets.notices});
  for (Lines lines(entries.text); entries.plain ? lines.next_filled() : lines.next();) {
    targets.words.push_back(list.normalize(lines.line()));
  }
  if (targets.words.empty()) targets.notices.push_back(source.name() + ": holds no target");
  return targets;
}

Targets read_targets(const WordList& list, const std::filesystem::path& file) {
  return detail::read_targets_from(list, detail::ByteSource(file));
}

}  // namespace wordgraph
