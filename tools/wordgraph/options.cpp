#include "options.hpp"

namespace wordgraph::detail::cli {

const std::vector<OptionSpec>& general_options() {
  static const std::vector<OptionSpec> all = {
      {"output",
       "FILE",
       "Write the result here. An earlier file is replaced only by a whole one.",
       {},
       false,
       'o'},
      {"bom", "", "Start TSV and CSV with a byte-order mark, which Excel needs."},
      {"threads", "N", "Use at most N threads; all cores by default."},
      {"quiet", "", "Show no notices and no progress.", {}, false, 'q'},
      {"help", "", "Show this help.", {}, false, 'h'},
      {"version", "", "Show the version."},
  };
  return all;
}

std::vector<OptionSpec> own_options(const Command& command) {
  std::vector<OptionSpec> own = command.options;
  if (command.write == nullptr)
    own.push_back({"format", "NAME", "The form of the result; text by default.", names_in(format_names)});
  return own;
}

std::vector<OptionSpec> all_options(const Command& command) {
  std::vector<OptionSpec> all = own_options(command);
  if (command.reads_list) all.insert(all.end(), list_options().begin(), list_options().end());
  all.insert(all.end(), general_options().begin(), general_options().end());
  return all;
}

}  // namespace wordgraph::detail::cli
