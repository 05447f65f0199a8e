#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/chance/letter_model.hpp"
#include "support/draw.hpp"

namespace wordgraph::detail {

// Words of one length, back to back.
struct DrawnWords {
  std::size_t length;
  std::vector<std::uint32_t> letters{};

  [[nodiscard]] std::size_t size() const { return letters.size() / length; }
  Spelling operator[](std::size_t index) const { return {letters.data() + index * length, length}; }
};

// Draws a model's words at a given length, with the chances that they have among those of that length.
class WordDraw {
 public:
  // For each number of letters that follow a place, which letters may stand there.
  using Allowed = std::vector<std::vector<char>>;

  // For lengths up to `longest`, and any letters unless some are named. The model must outlive it.
  WordDraw(const LetterModel& model, std::size_t longest, Allowed allowed = {});

  // Distinct words, each drawn among those that are left. Fewer only if the model has no more, or if it draws
  // the same few again and again among too many to list.
  [[nodiscard]] DrawnWords draw(std::size_t length, std::size_t count, Draw& luck) const;

 private:
  using Step = LetterModel::Step;

  // The step's weight, if so many letters must follow it.
  [[nodiscard]] double weight(const Step& step, std::size_t left) const {
    return step.chance * endings_[left][step.next] * allowed_[left][step.letter];
  }
  // With repeats.
  DrawnWords draw_some(std::size_t length, std::size_t count, std::vector<char>& passed, Draw& luck) const;
  // Calls visit(word, the logarithm of its weight) for each of a length.
  template <class Visit>
  void for_each_word(std::size_t length, std::vector<char>& passed, Visit visit) const;

  const LetterModel& model_;
  Allowed allowed_;
  // For each number of letters and state, the chance that a word ends just so many on, times `scales_` up to
  // there.
  std::vector<std::vector<double>> endings_;
  std::vector<double> scales_{1};
  std::vector<double> word_counts_{0};  // By length.
};

}  // namespace wordgraph::detail
