#include "graph/moves/move_rule.hpp"

#include <algorithm>
#include <array>

#include "graph/moves/move_names.hpp"

namespace wordgraph {
namespace detail {
namespace {

// A move stands before one that it is part of.
const std::array rules = {&substitute_rule, &insert_delete_rule, &swap_rule, &anagram_rule};

}  // namespace

const std::vector<Named<Move>>& move_names() {
  static const std::vector<Named<Move>> names = [] {
    std::vector<Named<Move>> all;
    all.reserve(rules.size());
    for (const MoveRule* rule : rules) all.push_back({rule->name, rule->move});
    return all;
  }();
  return names;
}

MoveSet MoveSet::every_move() {
  std::vector<Move> moves;
  moves.reserve(rules.size());
  for (const MoveRule* rule : rules) moves.push_back(rule->move);
  return MoveSet(moves);
}

MoveSet::MoveSet(const std::vector<Move>& moves) {
  const auto chosen = [&](Move move) { return std::find(moves.begin(), moves.end(), move) != moves.end(); };
  for (const MoveRule* rule : rules) {
    if (!chosen(rule->move)) continue;
    all_.push_back(rule);
    if (!rule->part_of || !chosen(*rule->part_of)) distinct_.push_back(rule);
  }
  if (all_.empty()) throw Failure(option("moves") + " needs at least one move, such as substitute");
}

bool MoveSet::changes_length() const {
  return std::any_of(all_.begin(), all_.end(), [](const MoveRule* rule) { return rule->changes_length; });
}

const MoveRule* MoveSet::joining(Spelling first, Spelling second) const {
  const auto found = std::find_if(all_.begin(), all_.end(),
                                  [&](const MoveRule* rule) { return rule->joins(first, second); });
  return found == all_.end() ? nullptr : *found;
}

}  // namespace detail

std::string_view to_string(Move move) {
  return name_of(detail::move_names(), move);
}

}  // namespace wordgraph
