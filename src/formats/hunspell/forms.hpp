#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>

#include "formats/hunspell/affix_file.hpp"

namespace wordgraph::detail {

// Lists the forms of a stem: with a prefix, up to two suffixes or both, and never a compound. No library
// does this; hunspell only tests a given word.
class FormMaker {
 public:
  using Take = std::function<void(std::string_view form)>;

  // Hears now and then how many more affixes were tried, fitting or not, and may throw.
  using Spend = std::function<void(std::size_t tries)>;

  // Leaves out forms that surely have more than `most_letters`.
  FormMaker(const AffixFile& rules, int most_letters, Take take, Spend spend);

  // Some forms may come twice. The bare stem does not come.
  void affix(std::string_view stem, const Flags& flags);

 private:
  using Classes = std::unordered_map<Flag, AffixClass>;

  struct Form {
    std::string_view text;
    int letters;
  };

  // What has been added at the end that takes two affixes.
  struct Chain {
    const Affix* inner = nullptr;
    const Affix* outer = nullptr;
    bool combines = true;
  };

  template <class Visit>
  void for_each_affixed(const Form& form, const AffixClass& affixes, int slack, std::string& scratch,
                        Visit visit);
  void add_chains(const Form& stem, Flag flag);
  void finish(const Form& form, const Chain& chain);
  void add_lone(const Form& form, const Chain& chain, Flag flag);

  const AffixFile& rules_;
  const Classes& chained_;  // Suffixes, as a rule,
  const Classes& lone_;     // and prefixes.
  int most_letters_;
  int chained_slack_ = 0;  // The most letters that one more affix may take away.
  int lone_slack_ = 0;
  Take take_;
  Spend spend_;
  std::size_t tries_ = 0;

  const Flags* stem_flags_ = nullptr;
  Flag enabled_ = no_flag;  // The inner affix's flag, if only a lone affix allows it.
  std::array<std::string, 3> scratch_;
};

}  // namespace wordgraph::detail
