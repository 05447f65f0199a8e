#include "graph/moves/move_rule.hpp"

#include <boost/algorithm/string/replace.hpp>

#include <algorithm>
#include <numeric>
#include <stdexcept>

namespace wordgraph {
namespace detail {

// NOLINTNEXTLINE(readability-redundant-declaration): not where the files of this folder are compiled apart.
extern const MoveRule substitute_rule, insert_delete_rule, swap_rule, anagram_rule;

namespace {

// A switch, so that the compiler tells of a move without a rule.
const MoveRule* find_rule(Move move) {
  switch (move) {
    case Move::substitute:
      return &substitute_rule;
    case Move::insert_delete:
      return &insert_delete_rule;
    case Move::swap:
      return &swap_rule;
    case Move::anagram:
      return &anagram_rule;
  }
  return nullptr;
}

std::string worded(std::string_view wording, std::string_view letter) {
  return boost::replace_all_copy(std::string(wording), "{letter}", letter);
}

}  // namespace

std::string MoveRule::advice(std::string_view letter, bool is_longer) const {
  return worded(is_longer ? wording.advice_if_longer : wording.advice, letter);
}

const MoveRule& rule_of(Move move) {
  if (const MoveRule* rule = find_rule(move)) return *rule;
  throw std::out_of_range("wordgraph: there is no such Move");
}

const std::vector<Named<Move>>& move_names() {
  static const std::vector<Named<Move>> names = [] {
    std::vector<Named<Move>> all;
    while (const MoveRule* rule = find_rule(static_cast<Move>(all.size())))
      all.push_back({rule->name, rule->move});
    return all;
  }();
  return names;
}

MoveSet MoveSet::every_move() {
  std::vector<Move> moves;
  for (const Named<Move>& named : move_names()) moves.push_back(named.value);
  return MoveSet(moves);
}

MoveSet::MoveSet(const std::vector<Move>& moves) {
  const auto chosen = [&](Move move) { return std::find(moves.begin(), moves.end(), move) != moves.end(); };
  for (const auto& [name, move] : move_names()) {
    if (!chosen(move)) continue;
    const MoveRule* const rule = &rule_of(move);
    const bool is_part = rule->part_of && chosen(*rule->part_of);
    all_.insert(is_part ? std::find(all_.begin(), all_.end(), &rule_of(*rule->part_of)) : all_.end(), rule);
    if (!is_part) distinct_.push_back(rule);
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

std::optional<int> MoveSet::fewest_between(Spelling first, Spelling second) const {
  const auto allows = [&](Edit edit) {
    return std::any_of(all_.begin(), all_.end(), [&](const MoveRule* rule) { return rule->edit == edit; });
  };
  if (allows(Edit::other)) return std::nullopt;
  if (!allows(Edit::insertion_or_deletion))
    return std::inner_product(first.begin(), first.end(), second.begin(), 0, std::plus(),
                              std::not_equal_to());
  // Wagner and Fischer's table of edit distances, a row at a time.
  const int replacement = allows(Edit::replacement) ? 1 : 2;
  std::vector<int> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const std::uint32_t letter : first) {
    int diagonal = row[0]++;
    for (std::size_t at = 1; at < row.size(); ++at) {
      const int replacing = diagonal + (letter == second[at - 1] ? 0 : replacement);
      diagonal = std::exchange(row[at], std::min({replacing, row[at] + 1, row[at - 1] + 1}));
    }
  }
  return row.back();
}

std::string MoveSet::rules(std::string_view letter) const {
  std::vector<std::string> ways;
  for (const MoveRule* rule : all_) ways.push_back(worded(rule->wording.rule, letter));
  return alternatives(ways);
}

}  // namespace detail

std::string_view to_string(Move move) {
  return name_of(detail::move_names(), move);
}

}  // namespace wordgraph
