#include "export/graphviz.hpp"

#include <array>
#include <charconv>
#include <map>
#include <system_error>

#include <wordgraph/error.hpp>

#include "export/subprocess.hpp"

namespace wordgraph::detail {

std::string render(std::string_view dot, GraphFormat format) {
  std::vector<std::string> arguments{"dot", format == GraphFormat::svg ? "-Tsvg" : "-Tpdf"};
  if (format == GraphFormat::png) arguments = {"dot", "-Tpng", "-Gdpi=144"};
  ProgramResult result = run_program(arguments, dot);
  if (result.start_error != 0) {
    throw Error("cannot start Graphviz's 'dot': " + std::generic_category().message(result.start_error) +
                "; install the package graphviz, or write --format dot");
  }
  // Graphviz can report success after a failed write.
  const std::string_view ending = format == GraphFormat::svg   ? "</svg>"
                                  : format == GraphFormat::png ? "IEND"
                                                               : "%%EOF";
  const std::size_t tail = result.output.size() - std::min<std::size_t>(result.output.size(), 32);
  if (!result.succeeded || result.output.find(ending, tail) == std::string::npos) {
    const std::string said = result.errors.substr(0, std::min<std::size_t>(result.errors.find('\n'), 300));
    throw Error("Graphviz's 'dot' failed" + (said.empty() ? "" : ": " + said) +
                "; --format dot writes the file that it was given");
  }
  return std::move(result.output);
}

Notices check_fonts(const Selection& selection) {
  constexpr char32_t first_rare = 0x530;  // Any Latin font has what comes before Armenian.
  constexpr std::size_t most_checks = 3;
  std::map<char32_t, std::pair<char32_t, WordId>> samples;  // One for each block of 4,096.
  for (const WordId id : selection.words) {
    const char* at = selection.graph.word(id).data();
    const char32_t point = next_point(at);
    if (point >= first_rare && samples.size() < most_checks) samples.try_emplace(point >> 12U, point, id);
  }
  for (const auto& [block, sample] : samples) {
    std::array<char, 8> digits{};
    char* const end =
        std::to_chars(digits.data(), digits.data() + digits.size(), std::uint32_t{sample.first}, 16).ptr;
    const ProgramResult fonts =
        run_program({"fc-list", ":charset=" + std::string(digits.data(), end), "family"}, {});
    if (fonts.succeeded && fonts.output.empty()) {
      return {
          "no installed font can draw " + in_quotes(selection.graph.word(sample.second)) +
          ", so it may show as boxes; install fonts-noto-cjk or fonts-noto-core, or name one with --font"};
    }
  }
  return {};
}

}  // namespace wordgraph::detail
