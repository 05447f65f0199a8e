#pragma once

#include "commands/options/option.hpp"

namespace wordgraph::detail {

// The options that choose and read the list, and those of its graph.
class ListSettings : public Settings {
 public:
  ListSettings();

  Source words;

  [[nodiscard]] ReadOptions read_options() const;
  [[nodiscard]] BuildOptions build_options() const;
  // By `how`: those options, which a front end may have narrowed. `request` is the only command that will use
  // it.
  [[nodiscard]] WordList read(const ReadOptions& how, const Settings* request = nullptr) const;
  // Throws an Error that names the filters that were given.
  void refuse_if_empty(const WordList& list) const;

 private:
  ReadOptions read_;
  BuildOptions build_;
  Source exclude_;
  Source only_;
  Source frequencies_;
  std::vector<std::string> avoid_;
  std::vector<std::string> moves_;
  bool keeps_all_variants_ = false;
};

}  // namespace wordgraph::detail
