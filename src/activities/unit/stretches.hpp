#pragma once

#include "activities/unit/weeks.hpp"

// The stretches that most meetings have.
namespace lm::unit {

constexpr Stretch opener(Phrase todo, std::string_view link, int minutes = 7) {
  return {minutes, phrase("The class against the computer"), todo, {}, {}, phrase("Projector"), link};
}

/// The game is the first task behind the week's one link.
constexpr Stretch inPairs(Phrase todo, Phrase easier, Phrase harder, int minutes = 10) {
  return {.minutes = minutes,
          .title = phrase("Play in pairs"),
          .todo = todo,
          .easier = easier,
          .harder = harder,
          .aboutTracks = phrase("The link’s game is fixed, so the two tracks use counters or paper.")};
}

constexpr Stretch together(Phrase todo) { return {8, phrase("Work it out together"), todo}; }

constexpr Stretch ownWork(Phrase easier, Phrase harder) {
  return {15, phrase("The week’s work"),
          phrase("Children go on to the next task, or do the worksheet if they have no device. Each hands in a card "
                 "before leaving, finished or not, since some devices forget everything at sign-out."),
          easier, harder};
}

constexpr Stretch rematch(std::string_view link) {
  return {5,
          phrase("The rematch"),
          phrase("The class decides who starts. A different child gives each move, with a reason."),
          {},
          {},
          phrase("Projector"),
          link};
}

std::span<const Week> laterWeeks();

}  // namespace lm::unit
