#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include <wordgraph/graph.hpp>

#include "graph/buckets.hpp"
#include "graph/spelling.hpp"

namespace wordgraph::detail {

// One kind of move. A new one needs a value in Move, a file like those beside this one, and a place
// in the table in move_rule.cpp.
struct MoveRule {
  Move move;
  std::string_view name;
  bool changes_length;  // By one letter.
  // A move that yields all of this one's edges too. No other two moves may share an edge.
  std::optional<Move> part_of;

  // The definition.
  bool (*joins)(Spelling first, Spelling second);
  // Appends hashes of which any two joined words share at least one.
  void (*keys)(Spelling word, std::vector<std::uint64_t>& out);
  // Yields, once each, the edges within `group` and those to `shorter`, the words of one letter less.
  void (*find_edges)(const LengthGroup& group, const LengthGroup& shorter, Buckets& buckets);
};

extern const MoveRule substitute_rule;
extern const MoveRule insert_delete_rule;
extern const MoveRule swap_rule;
extern const MoveRule anagram_rule;

// The moves of one graph.
class MoveSet {
 public:
  explicit MoveSet(const std::vector<Move>& moves);
  static MoveSet every_move();

  [[nodiscard]] bool changes_length() const;
  // Those that together yield every edge once.
  [[nodiscard]] const std::vector<const MoveRule*>& distinct() const { return distinct_; }
  // The narrowest move that joins the two; null if none does.
  [[nodiscard]] const MoveRule* joining(Spelling first, Spelling second) const;

 private:
  std::vector<const MoveRule*> all_;
  std::vector<const MoveRule*> distinct_;
};

}  // namespace wordgraph::detail
