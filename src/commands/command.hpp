#pragma once

// One definition of each command serves the program, its help and completions, and Python.

#include <memory>
#include <string_view>
#include <vector>

#include "commands/front_end.hpp"
#include "commands/options/shared_options.hpp"
#include "commands/results/sink.hpp"
#include "support/output.hpp"
#include "support/phrases.hpp"

namespace wordgraph::detail {

struct Outcome {
  // A row of the result, and the word or pair that it answers, by their places.
  struct Link {
    std::size_t asked;
    std::size_t row;
  };

  bool found = true;
  std::function<Message()> why_none{};  // It takes more searches, so only a front end that shows it asks.
  std::optional<std::vector<Link>> links{};  // Missing if the rows answer what was asked one for one.
};

// One call of a command. A front end sets its options, has it checked, and asks for rows or a file.
class Request : public Settings {
 public:
  using enum CellType;

  // Throws Error for options that contradict each other or those of the list, before any work.
  virtual void check(const ReadOptions& /*read*/, const BuildOptions& /*build*/) const {}
  virtual Outcome tabulate(FrontEnd& /*front*/, Sink& /*sink*/) const { return {.found = false}; }
  // In one of the command's `file_formats`. Writes nothing if it finds nothing.
  virtual Outcome write(FrontEnd& /*front*/, std::string_view /*format*/, Output& /*out*/) const {
    return {.found = false};
  }
  // Whether it takes no more than a search or two on a graph that is built.
  [[nodiscard]] virtual bool is_quick() const { return false; }
};

template <class Own>
std::unique_ptr<Request> new_request() {
  return std::make_unique<Own>();
}

struct Command {
  enum class Result { table, record, values, file };

  std::string_view name;
  std::string_view summary;
  std::string_view description;
  std::string_view example;
  std::unique_ptr<Request> (*make)();
  Columns columns{};  // All that a result may have, for help.
  Result result = Result::table;
  std::vector<std::string> file_formats{};
  std::string_view if_none = "no ladder";  // Stands before the reason for finding nothing.
  bool reads_list = true;
};

struct CommandGroup {
  std::string_view title;
  std::vector<Command> commands;
};

const std::vector<CommandGroup>& command_groups();
// Those of all groups, in order.
const std::vector<const Command*>& commands();
// Throws Error for an unknown name.
const Command& command_named(std::string_view name);

}  // namespace wordgraph::detail
