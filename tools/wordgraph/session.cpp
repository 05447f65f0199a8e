#include "session.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include <wordgraph/error.hpp>

namespace wordgraph::cli {
namespace {

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void read_length_range(std::string_view range, ReadOptions& options) {
  const std::size_t dash = range.find('-');
  const auto least = parse_whole_number(range.substr(0, dash));
  const auto most = dash == std::string_view::npos ? least : parse_whole_number(range.substr(dash + 1));
  if (!least || !most || *least == 0 || *least > *most) {
    throw Error("--length takes a length such as 5 or a range such as 3-6, not '" + std::string(range) + "'");
  }
  options.min_length = *least;
  options.max_length = *most;
}

ReadOptions read_options(const Arguments& arguments) {
  ReadOptions options;
  options.letter_case = arguments.choice<Case>("case").value_or(options.letter_case);
  options.letters = arguments.choice<Letters>("letters").value_or(options.letters);
  options.any_chars = arguments.has("any-chars");
  options.encoding = arguments.text("encoding").value_or("");
  options.column = arguments.text("column").value_or("");
  if (const auto range = arguments.text("length")) read_length_range(*range, options);
  for (const std::string& file : arguments.all("exclude")) options.exclude.emplace_back(file);
  options.avoid = arguments.all("avoid");
  options.top = arguments.number("top", 1);
  options.min_frequency = arguments.real("min-frequency");
  return options;
}

BuildOptions build_options(const Arguments& arguments) {
  BuildOptions options;
  options.begin = arguments.text("begin");
  if (arguments.has("moves")) options.moves.clear();
  for (const std::size_t move : arguments.choices("moves")) options.moves.push_back(static_cast<Move>(move));
  options.max_edges = arguments.number("max-edges").value_or(options.max_edges);
  return options;
}

}  // namespace

Session::Session(const Command& command, const std::vector<std::string>& words)
    : arguments(command, words),
      out(arguments.has("help") || arguments.has("version") ? std::nullopt : arguments.text("output"),
          arguments.input_files()),
      style{out.is_terminal() && environment("NO_COLOR").empty() && environment("TERM") != "dumb"},
      read_(read_options(arguments)),
      build_(build_options(arguments)) {
  const std::vector<std::string> inputs = arguments.input_files();
  if (std::count(inputs.begin(), inputs.end(), "-") > 1) {
    throw Error("standard input ('-') can be read only once; save one of the inputs as a file");
  }
  const std::string path = arguments.text("output").value_or("");
  for (const std::string name : {"tsv", "csv", "json"}) {
    if (path.ends_with('.' + name) && !arguments.has("format") && command.name != "export") {
      notice(std::string(path).append(" gets the text format; add --format ").append(name));
    }
  }
  if (const auto threads = arguments.number("threads", 1)) threads_.emplace(*threads);
}

WordList Session::read_list() {
  const std::vector<std::string> files = arguments.all("words");
  // No line is drawn over someone who is typing the list.
  const bool typed = std::find(files.begin(), files.end(), "-") != files.end() && isatty(STDIN_FILENO) != 0;
  WordList list = [&] {
    const ProgressBar bar = typed ? ProgressBar(false, {}) : progress("reading");
    return files.empty() ? builtin_words(read_) : read_word_files({files.begin(), files.end()}, read_);
  }();
  notices(list.notices());
  return list;
}

const WordGraph& Session::build(const WordList& list) {
  {
    const ProgressBar bar = progress("building the graph");
    graph_ = build_graph(list, build_);
  }
  if (build_.begin) explain_if_removed(*build_.begin);
  return *graph_;
}

const WordGraph& Session::whole_graph(const std::optional<std::string>& begin) {
  if (begin) build_.begin = begin;
  const WordList list = read_list();
  if (list.size() == 0) {
    std::vector<std::string> filters;
    for (const char* name : {"length", "exclude", "avoid", "top", "min-frequency"}) {
      if (arguments.has(name)) filters.push_back(std::string("--") + name);
    }
    throw Error("no word of the list is left after " + joined(filters, " and ") + "; ask for less");
  }
  return build(list);
}

const WordGraph& Session::graph_for(const std::vector<std::string>& words,
                                    const std::optional<std::string>& begin) {
  build_.begin = begin;
  if (std::find(build_.moves.begin(), build_.moves.end(), Move::insert_delete) == build_.moves.end()) {
    read_.lengths_of = words;
  }
  return build(read_list());
}

void Session::notice(std::string_view text) {
  if (arguments.has("quiet")) return;
  // On a terminal, a notice follows the rows that it is about.
  if (out.is_terminal()) out.flush();
  std::fprintf(stderr, "note: %.*s\n", static_cast<int>(text.size()), text.data());
}

void Session::notices(const std::vector<std::string>& texts) {
  for (const std::string& text : texts) notice(text);
}

void Session::explain_if_removed(std::string_view word) {
  if (!graph_ || explanations_left_ == 0 || inquiries_left_ == 0) return;
  --inquiries_left_;
  if (!graph_->list().was_removed(word)) return;
  --explanations_left_;
  notice(graph_->list().why_missing(word));
}

void Session::need_commonness(std::string_view option) {
  if (!graph_ || graph_->list().is_ranked()) return;
  notice(std::string("the list is alphabetical and has no frequencies, so for ")
             .append(option)
             .append(" its first words pass for its commonest"));
}

ProgressBar Session::progress(std::string label, std::string afterwards) const {
  const bool shown = !arguments.has("quiet") && isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb";
  return {shown, std::move(label), std::move(afterwards)};
}

}  // namespace wordgraph::cli
