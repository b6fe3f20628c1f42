#pragma once

#include <optional>

#include "activities/play/game.hpp"
#include "solve/computer.hpp"

namespace lm {

constexpr int kLargestGoal = 10;

enum class FirstMover { Student, Computer, Turns, Choice };

/// What a student may use besides the game.
struct Allowed {
  bool hints = false;
  bool undo = false;
  bool review = false;
  bool share = false;
  bool lab = false;

  bool operator==(const Allowed&) const = default;
};

/// What a coach has set for a game: the keys `opponent`, `first`, `goal` and `allow`.
struct Terms {
  std::optional<Level> opponent = Level::Easy;  ///< None is a friend at the same device.
  FirstMover first = FirstMover::Student;
  int goal = 0;  ///< Games to win or, with a friend, to finish. 0 is just playing.
  Allowed allowed;

  [[nodiscard]] Keys keys() const;
  /// "Beat Aggie twice", with no full stop. Empty where there is no goal.
  [[nodiscard]] Text nameGoal(const Ruleset& rules) const;
  /// Of a position that is set as a puzzle.
  static Terms ofPuzzle() { return {.opponent = Level::Perfect, .first = FirstMover::Choice, .goal = 1}; }
  /// "Nim: Beat Aggie twice"
  [[nodiscard]] Text nameTask(const Game& game) const;
  bool operator==(const Terms&) const = default;
};

/// Takes its keys out of the link. Those that are absent keep their value from `usual`.
Result<Terms> takeTerms(Keys& link, Terms usual = {});

}  // namespace lm
