#include <utility>

#include <wordgraph/ladders.hpp>

#include "commands/command.hpp"
#include "formats/problems_file.hpp"

namespace wordgraph::detail {
namespace {

constexpr std::array<Named<Rules>, 3> rules_names = {{{"classic", Rules::classic},
                                                      {"leetcode-127", Rules::leetcode_127},
                                                      {"leetcode-433", Rules::leetcode_433}}};

class SolveRequest : public Request {
 public:
  SolveRequest() {
    options = {Option::file("file", OptionType::case_file, cases_).operand(),
               Option::choice("rules", rules_, rules_names,
                              "How to count: steps; words for LeetCode 127; steps or -1 for LeetCode 433."),
               encoding_option(encoding_)};
  }

  Outcome tabulate(FrontEnd& front, Sink& sink) const override {
    Notices notices;
    sink.start({.form = Shape::Form::values, .columns = {{"steps", integer}}}, {});
    const ProblemKeys keys = read_problems_file(cases_.inputs.at(0).file, encoding_, notices,
                                                [&](const Problem& problem, const std::string& where) {
                                                  front.notices(std::exchange(notices, {}));
                                                  int answer = 0;
                                                  try {
                                                    answer = solve(problem, rules_);
                                                  } catch (const Failure& failure) {
                                                    throw Failure(where + ": " + failure.message());
                                                  }
                                                  sink.add({answer});
                                                });
    sink.finish();
    if (is_given(rules_) || keys == ProblemKeys::own) return {};
    front.notice(keys == ProblemKeys::leetcode_127
                     ? "these answers count steps; LeetCode 127 counts words, as " +
                           option("rules", "leetcode-127") + " does"
                     : "these answers are 0 without a ladder; LeetCode 433 expects -1, as " +
                           option("rules", "leetcode-433") + " gives");
    return {};
  }

 private:
  Source cases_;
  Rules rules_ = Rules::classic;
  std::string encoding_;
};

}  // namespace

Command solve_command() {
  return {
      .name = "solve",
      .summary = "Answer the classic coding problem, case by case.",
      .description =
          R"(Reads FILE or standard input: JSON objects with "begin", "target" and "words", or two quoted words )"
          "and an array in any text. Gives one integer for each case: the steps, or 0 when there is no "
          "ladder. Words are never lower-cased or skipped.",
      .example = R"(echo '"hit" "cog" ["hot","dot","dog","cog"]' | wordgraph solve)",
      .make = new_request<SolveRequest>,
      .result = Command::Result::values,
      .reads_list = false};
}

}  // namespace wordgraph::detail
