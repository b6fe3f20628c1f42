#pragma once

#include <span>
#include <string_view>

#include "text/text.hpp"

// Twelve meetings, from the Marble Challenge to research. tests/activities/unit_claims_test.cpp checks their words.
namespace lm::unit {

constexpr int kWeeks = 12;

/// A stretch of a meeting. What a room may see on the projector gives no secret away.
struct Stretch {
  int minutes = 0;
  Phrase title;
  Phrase todo;
  Phrase easier;
  Phrase harder;
  Phrase linkName;
  std::string_view link;
  Phrase aboutTracks;
};

/// A question and its answer, or a mistake and what shows it up.
struct Cue {
  Phrase words;
  Phrase reply;
};

struct Week {
  Phrase title;
  Phrase aim;
  std::span<const Stretch> plan;
  std::span<const Cue> questions;
  std::span<const Cue> mistakes;
  std::span<const int> lessons;  ///< Its worksheet is about these.
  Phrase workInWords;
  std::string_view pairGame;  ///< Rules. Empty for a week with none.
  std::string_view work;      ///< The tasks of an assignment.
};

/// From 1 to kWeeks.
const Week& weekOf(int number);
/// "Week 2: Other amounts"
Text nameWeek(int number);

}  // namespace lm::unit
