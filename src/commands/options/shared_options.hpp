#pragma once

// The options that several commands or front ends have.

#include <wordgraph/analysis.hpp>
#include <wordgraph/research.hpp>

#include "commands/options/option.hpp"

namespace wordgraph::detail {

inline Option begin_option(std::optional<std::string>& field) {
  return Option::text("begin", "WORD", field, "Work on the list plus this word.");
}

inline Option encoding_option(std::string& field) {
  return Option::text("encoding", "NAME", field,
                      "The encoding of files that are not UTF-8, such as windows-1252 or cp949.");
}

inline Option targets_option(Source& field) {
  return Option::file("targets", OptionType::word_file, field, "More words, in any layout of a word list.")
      .repeatable();
}

inline Option target_column_option(std::string& field) {
  return Option::column("target-column", field, "The column that holds them, if the file is a table.");
}

inline Option ladders_option(bool& field) {
  return Option::flag("ladders", field, "Add a shortest ladder to each row.");
}

inline Option allow_offensive_option(bool& field) {
  return Option::flag("allow-offensive", field, "Show offensive and grim words like any others.");
}

inline Option threads_option(std::optional<std::size_t>& field) {
  return Option::whole("threads", field, "Use at most N threads; all cores by default.").at_least(1);
}

inline Option output_option(std::optional<std::string>& field) {
  return Option::text("output", "FILE", field,
                      "Write the result here. An earlier file is replaced only by a whole one.",
                      OptionType::output_file)
      .abbreviated('o');
}

inline void add_chance_options(std::vector<Option>& options, ChanceOptions& fields) {
  options.insert(
      options.end(),
      {Option::whole("order", fields.order,
                     "Each letter follows the N - 1 before it as in the list; 0 makes all equally likely."),
       Option::whole("seed", fields.seed, "A whole number that decides the draw.").shown_as("S")});
}

inline void add_measure_options(std::vector<Option>& options, MeasureOptions& fields) {
  options.insert(
      options.end(),
      {Option::whole(
           "sample", fields.sample,
           "Estimate mean steps, closeness and betweenness from N sources in each larger component.")
           .at_least(2),
       Option::whole("seed", fields.seed, "Decides the sample and the communities.").shown_as("S"),
       Option::real("resolution", fields.resolution, "Greater gives smaller communities.").at_least(0)});
}

}  // namespace wordgraph::detail
