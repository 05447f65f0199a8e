#pragma once

// Tables with a column for each measure.

#include <span>
#include <string>
#include <vector>

#include "analysis/measures.hpp"
#include "commands/front_end.hpp"
#include "commands/results/sink.hpp"

namespace wordgraph::detail {

// Every measure.
Columns measure_columns();

// Those that follow the usual ones of a table, for this list.
std::vector<std::string> added_columns(const WordList& list);

// Says that a figure is an estimate, or that it could be one where the exact one would take minutes.
void announce_sampling(FrontEnd& front, const Components& all, std::span<const std::uint32_t> components,
                       std::string_view figure, double exact_cost, std::size_t sample);

// Unless the names were asked for, a list of sounds adds those that describe them.
void tabulate_measures(FrontEnd& front, const Subjects& subjects, std::vector<std::string> names,
                       bool were_asked_for, MeasureOptions options, Sink& sink);

}  // namespace wordgraph::detail
