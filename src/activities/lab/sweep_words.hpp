#pragma once

#include <string_view>

#include "activities/lab/explain.hpp"
#include "solve/research/sweep.hpp"

namespace lm {

constexpr Phrase kPlotAcross = phrase("First player’s share before the change");
constexpr Phrase kPlotUp = phrase("Share after the change");

/// What the Lab calls one of sweepQuestions().
struct QuestionWords {
  std::string_view id;
  Phrase label;
  Phrase heading;
};
QuestionWords wordsOf(const SweepQuestion& question);

Text nameChange(Change change);
/// Its colour as 0xRRGGBB.
uint32_t inkOf(Change change);
/// Of a dot of the plot that stands for this many games.
float dotRadius(int64_t games);

/// The percentages that both axes of the plot run over.
struct PlotRange {
  explicit PlotRange(const SweepTally& tally);

  /// From 0 to 1.
  [[nodiscard]] float along(int percent) const {
    return static_cast<float>(percent - least) / static_cast<float>(most - least);
  }
  [[nodiscard]] int labelEvery() const { return most - least > 60 ? 20 : 10; }
  static Text label(int percent) { return say("{percent}%", {{"percent", percent}}); }

  int least = 40;
  int most = 80;
};

/// What became of one game: "The share falls from 5/8 to 1/2."
Text describeResult(const SweepResult& result, bool observed);

/// The smallest game so far that answers the question with yes, or null.
const SweepResult* answerTo(const SweepQuestion& question, const SweepTally& tally);

/// What the games so far show, and what they do not. `question` may be null.
Explanation describeOutcome(const Sweep& sweep, const SweepQuestion* question);

}  // namespace lm
